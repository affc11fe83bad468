const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** For drawing on a canvas, which no style sheet can keep still. */
export function wantsStillness(): boolean {
  return reduced.matches;
}
