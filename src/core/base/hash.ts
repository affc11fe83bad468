/** Stirs a whole number into a 32-bit hash. Stored checks depend on it, so it can never change. */
export function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ value, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 13)) + 0x9e3779b9) | 0;
}

export function mixText(hash: number, text: string): number {
  let mixed = mix(hash, text.length);
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mixed;
}

/** A name for some content, in base 36, with 32 bits for each of its `parts`. */
export function fingerprint(text: string, parts = 2): string {
  return Array.from({ length: parts }, (_, salt) =>
    (mixText(salt + 1, text) >>> 0).toString(36).padStart(7, '0'),
  ).join('');
}
