import type { Settings } from '../../core/contract.ts';
import { Misuse, Problem, quote } from '../../core/problems.ts';
import { WORLD_BYTES } from './authoring/limits.ts';
import { engine } from './engine.ts';
import type { Options } from './rules/types.ts';
import { shippedWorld, WORLD_IDS } from './shelf.ts';

/** A world is given by its id, as the text of its file, or as the name of a file that can be read. */
async function prepare(
  settings: Settings,
  readFile?: (path: string) => string | undefined,
): Promise<Settings> {
  const { link, ...rest } = settings;
  if (typeof link === 'string') {
    const { textOfLink } = await import('../../core/link.ts');
    return prepare({ ...rest, world: `${await textOfLink(link, WORLD_BYTES)}\n` });
  }
  const { world = WORLD_IDS[0] ?? '' } = settings;
  if (typeof world !== 'string') return settings;
  const shipped = await shippedWorld(world);
  if (shipped) return { ...settings, world: shipped };
  const isText = /[\n{]/.test(world) && !readFile;
  const text = isText ? world : readFile?.(world);
  if (text === undefined) {
    const advice = `Give a world file${WORLD_IDS.length > 0 ? `, or one of: ${WORLD_IDS.join(', ')}` : ''}.`;
    throw new (readFile ? Problem : Misuse)(`There is no world ${quote(world)}. ${advice}`);
  }
  const { playableWorld } = await import('./authoring/inspect.ts');
  return { ...settings, world: playableWorld(text, isText ? null : world) };
}

/** A world that does not ship, or that ships differently now, goes whole into the link. */
async function challenge({ world }: Options): Promise<Settings> {
  const text = JSON.stringify(world);
  for (const id of WORLD_IDS) {
    if (JSON.stringify(await shippedWorld(id)) === text) return { world: id };
  }
  const { linkOfText } = await import('../../core/link.ts');
  return { link: await linkOfText(text, WORLD_BYTES) };
}

export const game: typeof engine = { ...engine, prepare, challenge };
