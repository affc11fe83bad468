export const LINE_CHARACTERS = 1000;
export const SEED_CHARACTERS = 200;
export const NAME_CHARACTERS = 24;
export const DOCUMENT_BYTES = 64 * 1024 * 1024;
/** More than the longest recording that a run can have. */
export const RECORDING_BYTES = 6 * DOCUMENT_BYTES;

/** Counts code points, so that an emoji is one character, and stops early on a huge text. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}

/** At most `limit` characters, and then an ellipsis. It never parts a letter from its accents. */
export function shortened(text: string, limit: number): string {
  const kept = new RegExp(`^(?:\\P{M}\\p{M}{0,8}){0,${limit}}`, 'u').exec(text)?.[0] ?? '';
  return kept.length < text.length ? `${kept}…` : text;
}

/** As much of a typed name as may be kept. */
export function clippedName(name: string): string {
  return [...name].slice(0, NAME_CHARACTERS).join('');
}
