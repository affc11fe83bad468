import { dayNumber } from '../../core/records/daily.ts';
import type { Game } from '../../core/sim/contract.ts';
import { capitalised } from '../../kit/prose.ts';
import { twistsOfDay } from '../../kit/twists.ts';
import { EDITIONS, GRADES, type Grade } from './content/puzzle/table.ts';
import { TWISTS } from './content/puzzle/twists.ts';
import { format } from './rules/puzzle/format.ts';
import { labelOf, options } from './rules/puzzle/options.ts';
import { refuse } from './rules/puzzle/refuse.ts';
import { start, step } from './rules/puzzle/step.ts';
import { tailor } from './rules/puzzle/tailor.ts';
import type { Puzzle } from './rules/puzzle/types.ts';
import { result, spoil, view } from './rules/puzzle/view.ts';
import { drawing } from './text/puzzle/draw.ts';
import { choices, menu, question } from './text/puzzle/menu.ts';
import { read } from './text/puzzle/read.ts';
import { explain, recap, suggest, tell, welcome } from './text/puzzle/tell.ts';

/** From Monday to Sunday. */
const WEEK: readonly Grade[] = ['easy', 'normal', 'normal', 'hard', 'hard', 'fiendish', 'fiendish'];
const A_MONDAY = '2024-01-01';

export const game: Game<Puzzle> = {
  id: 'labyrinth',
  daily: (day) => ({
    mode: 'puzzle',
    grade: WEEK.at((dayNumber(day) - dayNumber(A_MONDAY)) % WEEK.length),
    ...twistsOfDay(day, TWISTS),
  }),
  custom: {
    choices: [
      {
        setting: 'grade',
        label: 'Grade',
        values: GRADES.map((value) => ({ value, name: capitalised(value) })),
      },
    ],
    twists: TWISTS,
  },
  isTimed: true,
  options,
  labelOf,
  loadReview: async () => (await import('./review/puzzle/index.ts')).review,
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
