import { Misuse } from '../../../../core/base/problems.ts';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { numberOption, onlyOptions, wordOption } from '../../../../core/sim/options.ts';
import { twistsOption } from '../../../../kit/twists.ts';
import { LESSONS } from '../../content/puzzle/lessons.ts';
import { GRADES } from '../../content/puzzle/table.ts';
import { TWISTS } from '../../content/puzzle/twists.ts';
import { DEFAULTS } from '../options.ts';
import type { Options } from './types.ts';
import type { View } from './view-types.ts';

export function options(asked: AskedOptions): Options {
  const stray = Object.keys(DEFAULTS).find((name) => name !== 'mode' && asked[name] !== undefined);
  if (stray)
    throw new Misuse(
      `--${stray} is for Classic and Fair. A puzzle takes its size and hazards from --grade.`,
    );
  onlyOptions(asked, ['mode', 'grade', 'lesson', 'twists']);
  const mode = wordOption('mode', asked.mode ?? 'puzzle', ['puzzle']);
  const { grade = null, lesson = null } = asked;
  const twisted = twistsOption(asked.twists, TWISTS);
  if (lesson === null)
    return { mode, grade: wordOption('grade', grade ?? 'normal', GRADES), lesson, ...twisted };
  if (grade !== null)
    throw new Misuse('A lesson has no grade. Give --lesson or --grade, and not both.');
  if (twisted.twists) throw new Misuse('A lesson takes no twists. Give --twists with a --grade.');
  return { mode, grade, lesson: numberOption('lesson', lesson, 1, LESSONS.length) };
}

/** Another of the same grade and twists, or the next lesson. After the last comes an easy puzzle. */
export function optionsAfter({ grade, lesson, twists }: View): Options {
  const twisted = twistsOption(
    twists.map(({ id }) => id),
    TWISTS,
  );
  return lesson && lesson.number < lesson.of
    ? { mode: 'puzzle', grade: null, lesson: lesson.number + 1 }
    : { mode: 'puzzle', grade: grade ?? 'easy', lesson: null, ...twisted };
}
