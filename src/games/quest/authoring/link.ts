import { Misuse } from '../../../core/problems.ts';
import { WORLD_BYTES } from './limits.ts';

/** Fed a little at a time, so that a bomb is stopped before it has been unpacked. */
const SIP_BYTES = 1024;

async function through(
  bytes: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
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
    if (size <= WORLD_BYTES) continue;
    await reader.cancel();
    throw new Misuse('Its world is larger than the limit of 2 MB.');
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** A world's text, deflated and in URL-safe base 64. Links that have been shared depend on this form. */
export async function linkOfText(text: string): Promise<string> {
  const packed = await through(new TextEncoder().encode(text), new CompressionStream('deflate'));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

export async function textOfLink(link: string): Promise<string> {
  if (link.length > 2 * WORLD_BYTES)
    throw new Misuse('Its world is larger than the limit of 2 MB.');
  try {
    const packed = Uint8Array.from(atob(link.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
      letter.charCodeAt(0),
    );
    return new TextDecoder().decode(await through(packed, new DecompressionStream('deflate')));
  } catch (error) {
    throw error instanceof Misuse
      ? error
      : new Misuse('It is damaged or cut short. Ask for it again.');
  }
}
