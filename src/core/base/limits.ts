export const LINE_CHARACTERS = 1000;
export const SEED_CHARACTERS = 200;
export const NAME_CHARACTERS = 24;
export const DOCUMENT_BYTES = 64 * 1024 * 1024;

/** Counts code points, so that an emoji is one character, and stops early on a huge text. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}
