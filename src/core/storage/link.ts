import { CUT_SHORT, Misuse } from '../base/problems.ts';

/** Fed a little at a time, so that a bomb is stopped before it has been unpacked. */
const SIP_BYTES = 1024;
const STRAY_MARKS = 8;

function tooLarge(mostBytes: number): Misuse {
  return new Misuse(`What it holds is larger than the limit of ${mostBytes / 1024 / 1024} MB.`);
}

async function through(
  bytes: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
  mostBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  let offset = 0;
  const sips = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, offset + SIP_BYTES));
      offset += SIP_BYTES;
    },
  });
  const reader = sips.pipeThrough(stream).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    parts.push(part.value);
    if (size <= mostBytes) continue;
    await reader.cancel();
    throw tooLarge(mostBytes);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** A text, deflated and in URL-safe base 64. Links that have been shared depend on this form. */
export async function linkOfText(text: string, mostBytes: number): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  const packed = await through(bytes, new CompressionStream('deflate'), mostBytes);
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

async function unpacked(link: string, mostBytes: number): Promise<string> {
  const base64 = link.replaceAll('-', '+').replaceAll('_', '/');
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new TextDecoder().decode(
    await through(packed, new DecompressionStream('deflate'), mostBytes),
  );
}

/** It may come with a sentence's last marks, or without its own. Its checksum tells which is right. */
export async function textOfLink(link: string, mostBytes: number): Promise<string> {
  if (link.length > 2 * mostBytes) throw tooLarge(mostBytes);
  const bare = link.slice(0, -STRAY_MARKS) + link.slice(-STRAY_MARKS).replace(/[^\w-]+$/, '');
  for (const lost of ['', '_', '-']) {
    try {
      return await unpacked(bare + lost, mostBytes);
    } catch (error) {
      if (error instanceof Misuse) throw error;
    }
  }
  throw new Misuse(CUT_SHORT);
}
