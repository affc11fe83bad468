import { signal } from '@preact/signals';
import { type Export, exportAll } from '../../archive/export.ts';
import { importAll } from '../../archive/import.ts';
import {
  cutShort,
  formOf,
  HEAD_BYTES,
  type Incoming,
  incomingArchive,
  incomingDocument,
} from '../../archive/incoming.ts';
import type { Progress } from '../../archive/items.ts';
import { decoded } from '../../core/base/decode.ts';
import { DOCUMENT_BYTES } from '../../core/base/limits.ts';
import { messageOf, quote, Unreadable } from '../../core/base/problems.ts';
import { parseObject, TOO_LARGE } from '../../core/storage/document.ts';
import type { Profile } from '../../core/storage/store.ts';
import { download } from '../../ui/download.ts';
import { watchReplay } from '../../ui/handed-replay.ts';
import { loadPreferences } from '../../ui/preferences.ts';

/** Fed a little at a time, so that a bomb is stopped before it has been unpacked. */
const SIP_BYTES = 65_536;

/** Counts the imports that have ended, so that a list which was opened during one is read again. */
export const imports = signal(0);

async function blobOf({ bytes, isArchive }: Export): Promise<Blob> {
  const chunks = bytes[Symbol.asyncIterator]();
  let failure: unknown;
  const stream = new ReadableStream<BufferSource>({
    async pull(controller): Promise<void> {
      // A `Response` would hide the cause, so it is kept here.
      const next = await chunks.next().catch((error: unknown) => {
        failure = error;
      });
      if (!next || next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  const blob = await new Response(
    isArchive ? stream.pipeThrough(new CompressionStream('gzip')) : stream,
  ).blob();
  if (failure) throw failure;
  return blob;
}

export async function exportFile(profile: Profile, onProgress: Progress): Promise<string[]> {
  try {
    const exported = await exportAll(profile, onProgress);
    const name = `catacade-${profile.host.today()}.${exported.isArchive ? 'jsonl.gz' : 'json'}`;
    download(name, await blobOf(exported));
    return [`Exported everything to ${name}.`, ...exported.report()];
  } catch (error) {
    return [`Nothing could be exported (${messageOf(error)}).`];
  }
}

async function* archiveBytes(file: Blob, isPacked: boolean): AsyncGenerator<Uint8Array> {
  let offset = 0;
  const sips = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller): Promise<void> {
      const sip = await file.slice(offset, offset + SIP_BYTES).arrayBuffer();
      offset += SIP_BYTES;
      if (sip.byteLength > 0) controller.enqueue(new Uint8Array(sip));
      else controller.close();
    },
  });
  const reader = (isPacked ? sips.pipeThrough(new DecompressionStream('gzip')) : sips).getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
  } catch (error) {
    throw error instanceof TypeError ? cutShort() : error;
  }
}

/** Undefined for a replay, which goes to the viewer. */
async function incomingFrom(file: File): Promise<Incoming | undefined> {
  const form = formOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  if (form !== 'document') return incomingArchive(() => archiveBytes(file, form === 'packed'));
  if (file.size > DOCUMENT_BYTES) throw new Unreadable(TOO_LARGE);
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  const document = parseObject(text);
  if (document.kind !== 'replay') return incomingDocument(document);
  watchReplay(text);
  return undefined;
}

/** Either button takes either kind of file, since a player cannot tell them apart by name. */
export async function openFile(
  profile: Profile,
  file: File,
  onProgress: Progress,
): Promise<string[]> {
  try {
    const incoming = await incomingFrom(file);
    if (!incoming) return [];
    const report = await importAll(profile, incoming, onProgress);
    await loadPreferences(profile.store);
    imports.value++;
    return [`Imported ${quote(file.name)}.`, ...report];
  } catch (error) {
    return error instanceof Unreadable
      ? [`${quote(file.name)} ${error.message}. Nothing was changed.`]
      : [
          `The import stopped (${messageOf(error)}). Nothing here was lost, and it is safe to try again.`,
        ];
  }
}
