import { decoded } from '../../../core/base/decode.ts';
import { Problem } from '../../../core/base/problems.ts';
import { WORLD_BYTES } from '../authoring/limits.ts';

export async function textOfWorldFile(file: File): Promise<string> {
  // UTF-16 takes two bytes a letter.
  if (file.size > 2 * WORLD_BYTES)
    throw new Problem(`${file.name} is larger than the limit of 2 MB.`);
  return decoded(new Uint8Array(await file.arrayBuffer())).replace(/^\ufeff/, '');
}
