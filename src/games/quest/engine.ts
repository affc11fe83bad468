import type { Game, Settings } from '../../core/contract.ts';
import { Misuse, quote } from '../../core/problems.ts';
import { onlySettings } from '../../core/settings.ts';
import { format } from './rules/format.ts';
import { refuse, start, step } from './rules/step.ts';
import type { Options, Quest, Tuning } from './rules/types.ts';
import { result, spoil, view } from './rules/view.ts';
import { readingOf } from './rules/world/read.ts';
import { drawing } from './text/draw.ts';
import { type Memory, memory } from './text/memory.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, interrupts, recap, suggest, tell, welcome } from './text/tell.ts';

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

/** The game, for a world that is already in hand. */
export const engine: Game<Quest & { memory: Memory }> = {
  id: 'quest',
  options,
  kindOf: ({ world }) => readingOf(world).world.title,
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
