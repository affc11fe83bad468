import type { AskedOptions, Custom, Game } from '../../core/sim/contract.ts';
import { capitalised } from '../../kit/prose.ts';
import { turnOn } from '../../kit/rota.ts';
import { twistsLabel, twistsOfDay } from '../../kit/twists.ts';
import { EDITIONS, GRADES, type Grade } from './content/puzzle/table.ts';
import { TWISTS } from './content/puzzle/twists.ts';
import { format } from './rules/puzzle/format.ts';
import { options } from './rules/puzzle/options.ts';
import { refuse } from './rules/puzzle/refuse.ts';
import { spoil } from './rules/puzzle/spoil.ts';
import { start, step } from './rules/puzzle/step.ts';
import { tailor } from './rules/puzzle/tailor.ts';
import type { Options } from './rules/puzzle/types.ts';
import { result, view } from './rules/puzzle/view.ts';
import type { Puzzle } from './rules/puzzle/view-types.ts';
import { drawing } from './text/puzzle/draw.ts';
import { choices, menu } from './text/puzzle/menu.ts';
import { question } from './text/puzzle/questions.ts';
import { read } from './text/puzzle/read.ts';
import { explain, recap, suggest, tell, welcome } from './text/puzzle/tell.ts';

/** From Monday to Sunday. */
const ROTA: readonly Grade[] = ['easy', 'normal', 'normal', 'hard', 'hard', 'fiendish', 'fiendish'];
const A_MONDAY = '2024-01-01';

function daily(day: string): AskedOptions {
  return { mode: 'puzzle', grade: turnOn(day, ROTA, A_MONDAY), ...twistsOfDay(day, TWISTS) };
}

const custom: Custom = {
  choices: [
    {
      setting: 'grade',
      label: 'Grade',
      values: GRADES.map((value) => ({ value, name: capitalised(value) })),
    },
  ],
  twists: TWISTS,
};

function labelOf({ grade, lesson, ...twisted }: Options): string {
  return grade ? `puzzle, ${grade}${twistsLabel(twisted, TWISTS)}` : `puzzle, lesson ${lesson}`;
}

export const game: Game<Puzzle> = {
  id: 'labyrinth',
  daily,
  custom,
  loadReview: async () => (await import('./review/puzzle/index.ts')).review,
  options,
  labelOf,
  isTimed: true,
  rules: {
    editions: { puzzle: EDITIONS },
    tailor,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    result,
    spoil,
  },
  format,
  words: {
    memory: () => null,
    read,
    question,
    welcome,
    recap,
    tell,
    suggest,
    explain,
    choices,
    menu,
  },
  drawing,
};
