/**
 * The text of a file, however a common editor saved it. A byte-order mark is left for the reader.
 * No library call reads the same: chardet takes Windows' "niño" for Polish, and @exodus/bytes must
 * be told the encoding of a file with no mark.
 */
export function decoded(bytes: Uint8Array): string {
  // Notepad and PowerShell can save as UTF-16, which they mark in the first two bytes.
  const mark = bytes.length % 2 === 0 ? (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0) : 0;
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8', ignoreBOM: true }).decode(
      bytes,
    );
  } catch {
    // What is not UTF-8 is most likely from an older Windows editor.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
