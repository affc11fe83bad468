import type { Breathe } from '../core/records/reviewing.ts';

/** Short enough to leave a game its frame. A browser may add 4 ms to each pause. */
const SLICE_MS = 6;

/** For long work in the page: it pauses after each slice of time, so that the page can answer. */
export function breathing(): Breathe {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    return new Promise<void>((resolve) => setTimeout(resolve)).then(() => {
      since = performance.now();
    });
  };
}
