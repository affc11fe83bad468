import type { Game } from '../../core/sim/contract.ts';
import { format } from './rules/format.ts';
import { options } from './rules/options.ts';
import { refuse } from './rules/refuse.ts';
import { spoil } from './rules/spoil.ts';
import { start, step } from './rules/step.ts';
import { tailor } from './rules/tailor.ts';
import type { Quest } from './rules/types.ts';
import { outline, result, view } from './rules/view.ts';
import { readingOf } from './rules/world/read.ts';
import { drawing } from './text/draw.ts';
import { heard, memory, type Recollection } from './text/memory.ts';
import { choices, menu } from './text/menu.ts';
import { explain, interrupts, recap, suggest, tell, welcome } from './text/tell.ts';

export type Engine = Game<Quest & { memory: Recollection }>;

/** The game, around its parser. That is a quarter of its size, so the page fetches it later. */
export function assembled(parser: Pick<Engine['words'], 'read' | 'load'>): Engine {
  return {
    id: 'quest',
    options,
    labelOf: ({ world }) => readingOf(world).world.title,
    scoredAs: { 2: 1 },
    rules: {
      editions: {
        story: {
          1: { world: null, addedVerbs: {} },
          2: { world: null, addedVerbs: {}, hintsServeGoal: true, mapsWholeNames: true },
        },
      },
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
      ...parser,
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
}
