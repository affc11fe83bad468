import { Misuse } from '../../../../core/base/problems.ts';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { numberOption, onlyOptions, wordOption } from '../../../../core/sim/options.ts';
import { LESSONS } from '../../content/puzzle/lessons.ts';
import { GRADES, type Grade } from '../../content/puzzle/table.ts';
import { DEFAULTS } from '../options.ts';
import type { Options } from './types.ts';

export function options(asked: AskedOptions): Options {
  const stray = Object.keys(DEFAULTS).find((name) => name !== 'mode' && asked[name] !== undefined);
  if (stray)
    throw new Misuse(
      `--${stray} is for Classic and Fair. A puzzle takes its size and hazards from --grade.`,
    );
  onlyOptions(asked, ['mode', 'grade', 'lesson']);
  const mode = wordOption('mode', asked.mode ?? 'puzzle', ['puzzle']);
  const { grade = null, lesson = null } = asked;
  if (lesson === null)
    return { mode, grade: wordOption('grade', grade ?? 'normal', GRADES), lesson };
  if (grade !== null)
    throw new Misuse('A lesson has no grade. Give --lesson or --grade, and not both.');
  return { mode, grade, lesson: numberOption('lesson', lesson, 1, LESSONS.length) };
}

export function labelOf({ grade, lesson }: Options): string {
  return grade ? `puzzle, ${grade}` : `puzzle, lesson ${lesson}`;
}

/** Another of the same grade, or the next lesson. After the last comes an easy puzzle. */
export function optionsAfter(grade: Grade | null, lesson = LESSONS.length): Options {
  return lesson < LESSONS.length
    ? { mode: 'puzzle', grade: null, lesson: lesson + 1 }
    : { mode: 'puzzle', grade: grade ?? 'easy', lesson: null };
}
