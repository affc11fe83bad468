import type { Game, Settings } from '../../core/contract.ts';
import { Misuse, Problem, quote } from '../../core/problems.ts';
import { onlySettings } from '../../core/settings.ts';
import { format } from './rules/format.ts';
import { refuse, start, step } from './rules/step.ts';
import type { Options, Quest, Tuning } from './rules/types.ts';
import { result, spoil, view } from './rules/view.ts';
import { readingOf } from './rules/world/read.ts';
import { shippedWorld, WORLD_IDS } from './shelf.ts';
import { drawing } from './text/draw.ts';
import { type Memory, memory } from './text/memory.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, interrupts, recap, suggest, tell, welcome } from './text/tell.ts';

/** A world is given by its id, as the text of its file, or as the name of a file that can be read. */
async function prepare(
  settings: Settings,
  readFile?: (path: string) => string | undefined,
): Promise<Settings> {
  const { link, ...rest } = settings;
  if (typeof link === 'string') {
    const { textOfLink } = await import('./authoring/link.ts');
    return prepare({ ...rest, world: `${await textOfLink(link)}\n` });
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

function options(settings: Settings): Options {
  onlySettings(settings, ['world']);
  const { world } = settings;
  if (typeof world !== 'object' || world === null)
    throw new Misuse(`The world cannot be ${quote(world)}.`);
  const [mistake] = readingOf(world).mistakes;
  if (mistake) throw new Misuse(`The world has a mistake in it. ${mistake.message}`);
  return { world };
}

function tailor(_edition: Tuning, { world }: Options): Tuning {
  return { world: readingOf(world).world };
}

export const game: Game<Quest & { memory: Memory }> = {
  id: 'quest',
  prepare,
  options,
  rules: {
    editions: { 1: { world: null } },
    tailor,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    result,
    spoil,
  },
  format: { ...format },
  words: { memory, read, welcome, recap, tell, suggest, interrupts, explain, choices, menu },
  drawing,
};
