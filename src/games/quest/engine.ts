import type { Game } from '../../core/sim/contract.ts';
import { format } from './rules/format.ts';
import { options, tailor } from './rules/options.ts';
import { refuse } from './rules/refuse.ts';
import { spoil } from './rules/spoil.ts';
import { start, step } from './rules/step.ts';
import type { Quest } from './rules/types.ts';
import { outline, result, view } from './rules/view.ts';
import { readingOf } from './rules/world/read.ts';
import { drawing } from './text/draw.ts';
import { heard, type Memory, memory } from './text/memory.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, interrupts, recap, suggest, tell, welcome } from './text/tell.ts';

/** The game, for a world that is already in hand. */
export const engine: Game<Quest & { memory: Memory }> = {
  id: 'quest',
  options,
  labelOf: ({ world }) => readingOf(world).world.title,
  rules: {
    editions: { story: { 1: { world: null, addedVerbs: {} } } },
    tailor,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    outline,
    result,
    spoil,
  },
  // A copy, since the type of the original is tied to a game that has no memory.
  format: { ...format },
  words: {
    undoes: true,
    memory,
    read,
    welcome,
    recap,
    tell,
    suggest,
    interrupts,
    heard,
    explain,
    choices,
    menu,
  },
  drawing,
};
