// How a world is asked for.

import { Misuse, Problem, quote } from '../../core/base/problems.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { WORLD_BYTES } from './authoring/limits.ts';
import type { Options } from './rules/types.ts';
import { shippedIdOf, shippedWorld, WORLD_IDS } from './shelf.ts';

/** A world is given by its id, as the text of its file, or as the name of a file that can be read. */
export async function prepare(
  asked: AskedOptions,
  readFile?: (path: string) => string | undefined,
): Promise<AskedOptions> {
  const { link, ...rest } = asked;
  if (typeof link === 'string') {
    const { textOfLink } = await import('../../core/storage/link.ts');
    return prepare({ ...rest, world: `${await textOfLink(link, WORLD_BYTES)}\n` });
  }
  const { world = WORLD_IDS[0] ?? '' } = asked;
  if (typeof world !== 'string') return asked;
  const shipped = await shippedWorld(world);
  if (shipped) return { ...asked, world: shipped };
  const isText = /[\n{]/.test(world) && !readFile;
  const text = isText ? world : readFile?.(world);
  if (text === undefined) {
    const advice = `Give a world file${WORLD_IDS.length > 0 ? `, or one of: ${WORLD_IDS.join(', ')}` : ''}.`;
    throw new (readFile ? Problem : Misuse)(`There is no world ${quote(world)}. ${advice}`);
  }
  const { worldInFile } = await import('./authoring/inspect.ts');
  return { ...asked, world: await worldInFile(text, isText ? null : world) };
}

/** A world that does not ship goes whole into the link. */
export async function challenge({ world }: Options): Promise<AskedOptions> {
  const id = await shippedIdOf(world);
  if (id !== undefined) return { world: id };
  const { linkOfText } = await import('../../core/storage/link.ts');
  return { link: await linkOfText(JSON.stringify(world), WORLD_BYTES) };
}
