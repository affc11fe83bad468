import { DOCUMENT_BYTES } from '../core/base/limits.ts';
import { Unreadable } from '../core/base/problems.ts';
import { adoptDocument, parseObject, readDocument, validated } from '../core/storage/document.ts';
import type { Fields } from '../core/storage/kinds.ts';
import type { Store } from '../core/storage/store.ts';
import { keysOf } from '../kit/lookup.ts';
import { ARCHIVE, EXPORT, type Item, LINES } from './items.ts';

/** A file to import. It is gone through twice: to check it, and then to merge it. */
export interface Incoming {
  items(): Iterable<Item> | AsyncIterable<Item>;
  /** How many saves it holds, once the first item has been taken. */
  saves(): number;
  /** Where a lone save's world is. */
  readonly worlds?: Pick<Store, 'read'>;
}

/** This many bytes tell what a file is. */
export const HEAD_BYTES = 64;

const NEWLINE = 10;

/** Some browsers unpack a download by themselves, so an archive may come either way. */
export function formOf(head: Uint8Array): 'packed' | 'unpacked' | 'document' {
  if (head[0] === 0x1f && head[1] === 0x8b) return 'packed';
  return /^\{"format":\d+,"kind":"archive"/.test(String.fromCharCode(...head))
    ? 'unpacked'
    : 'document';
}

/** A JSON export, or one save with the lines of its recording. */
export function incomingDocument(
  document: Fields,
  chunks: readonly string[] = [],
  worlds?: Incoming['worlds'],
): Incoming {
  if (document.kind === 'save') {
    const items = [...chunks.map((piece) => ({ piece })), { save: document, recording: null }];
    return { items: () => items, saves: () => 1, worlds };
  }
  const { runs, unread, scores, settings, drafts } = adoptDocument(document, 'export', EXPORT);
  return {
    items: () => [...runs, ...unread, { scores }, { settings }, { drafts }],
    saves: () => runs.length,
  };
}

export function cutShort(): Unreadable {
  return new Unreadable('is damaged: it is cut short, or has been changed');
}

async function* linesIn(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let line = '';
  let size = 0;
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      size += end - start;
      if (size > DOCUMENT_BYTES + 1)
        throw new Unreadable('holds something past the limit of 64 MB', 'foreign');
      line += decoder.decode(chunk.subarray(start, end), { stream: true });
      start = end;
      if (chunk[end - 1] !== NEWLINE) continue;
      yield line.slice(0, -1);
      [line, size] = ['', 0];
    }
  }
  if (line !== '') yield line;
}

function itemIn(line: string): Item {
  const fields = parseObject(line);
  const name = keysOf(LINES).find((each) => each in fields);
  if (!name) throw cutShort();
  return validated<Item>(LINES[name], fields);
}

/** `open` gives the unpacked bytes from their start, and throws `Unreadable` if they are corrupt. */
export function incomingArchive(open: () => AsyncIterable<Uint8Array>): Incoming {
  let saves = 0;
  async function* items(): AsyncGenerator<Item> {
    let count = 0;
    let last: Item | undefined;
    for await (const line of linesIn(open())) {
      if (count++ === 0) saves = readDocument(line, 'archive', ARCHIVE).saves;
      else {
        last = itemIn(line);
        yield last;
      }
    }
    if (!last || !('lines' in last) || last.lines !== count - 1) throw cutShort();
  }
  return { items, saves: () => saves };
}
