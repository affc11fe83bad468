import { exportAll } from '../../src/archive/export.ts';
import { importAll } from '../../src/archive/import.ts';
import { incomingArchive, incomingDocument } from '../../src/archive/incoming.ts';
import { parseObject } from '../../src/core/storage/document.ts';

/** An export as text. With a small `most`, it is an archive before it is packed. */
export async function exported(profile, most?) {
  const { isArchive, bytes, report } = await exportAll(profile, undefined, most);
  const chunks = [];
  for await (const chunk of bytes) chunks.push(chunk);
  return { isArchive, text: String(Buffer.concat(chunks)), report: report() };
}

export async function importText(profile, text) {
  return importAll(profile, incomingDocument(parseObject(text)));
}

/** In small pieces, which part lines and characters alike. */
export function importArchive(profile, text) {
  const bytes = Buffer.from(text);
  return importAll(
    profile,
    incomingArchive(async function* () {
      for (let at = 0; at < bytes.length; at += 999) yield bytes.subarray(at, at + 999);
    }),
  );
}

export async function carry(from, to) {
  return (await importText(to, (await exported(from)).text)).join(' ');
}
