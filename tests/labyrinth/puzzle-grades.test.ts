import { beforeAll, describe, expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { EDITIONS } from '../../src/games/labyrinth/content/puzzle/table.ts';
import { game } from '../../src/games/labyrinth/puzzle.ts';
import { generate } from '../../src/games/labyrinth/rules/puzzle/generate.ts';
import { hintWords, marksIn } from '../../src/games/labyrinth/text/puzzle/proofs.ts';
import { followHints, LAZY, spoilt, winsBy } from '../support/puzzle.ts';
import { gradeOf } from '../support/puzzle-solver.ts';
import { begin, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

/** `npm run grades` takes the whole sample, which is too long for every change. */
const IS_WHOLE = process.env.SAMPLES === 'grades';

const namedIn = (lines) => lines.flatMap(({ text }) => text.match(/\(\d+,\d+\)/g) ?? []);

describe.each([
  ['easy', IS_WHOLE ? 500 : sample(100, 10)],
  ['normal', IS_WHOLE ? 500 : sample(200, 10)],
  ['hard', IS_WHOLE ? 500 : sample(30, 2)],
  ['fiendish', IS_WHOLE ? 100 : sample(10, 1)],
])('%s', (grade, count) => {
  const runs = [];
  beforeAll(() => {
    runs.push(...range(count, 5001).map((seed) => begin(game, seed, { grade })));
  });

  it('is given the same grade by plain enumeration', () => {
    expect(runs.map((run) => gradeOf(spoilt(run)))).toEqual(Array(count).fill(grade));
  });

  it('is won by its hints, which say only what is true, and mark every cell that they name', () => {
    for (const run of runs) {
      const { cells } = spoilt(run);
      const play = typist(run.copy());
      followHints(play, ({ view }) => {
        for (const { cave, hazard, holds } of view.hint.proof.flatMap(({ facts }) => facts))
          expect(cells[cave[0] * view.cols + cave[1]][hazard]).toBe(holds);
        for (const stage of [1, 2, 3]) {
          const hint = { ...view.hint, stage };
          const marked = marksIn({ hint, loss: null }).map(({ place }) => `(${place})`);
          expect(marked).toEqual(expect.arrayContaining(namedIn(hintWords(hint))));
          expect(JSON.stringify(hintWords(hint))).not.toMatch(/undefined| \.| ,| at \./);
        }
      });
      expect(play.frame.status).toBe('won');
    }
  });

  it.runIf(grade !== 'easy' && count >= 100)('is seldom won without deduction', () => {
    const wins = Object.values(LAZY).map(
      (policy) => runs.filter((run) => winsBy(policy, run)).length,
    );
    console.log(`The best lazy policy wins ${Math.max(...wins)} of ${count} ${grade} puzzles.`);
    expect(Math.max(...wins) / count).toBeLessThan(0.05);
  });
});

it('gives up on a count, and never hands out an easier puzzle', () => {
  const { grades, ...rest } = EDITIONS[1];
  const tuning = { ...rest, mostMazes: 2, grades: { hard: { ...grades.easy, halts: [9, 9] } } };
  expect(() => generate('hard', tuning, Dice.seeded('1'))).toThrow('This seed gave no hard puzzle');
});

it.each([
  [1, /^The (faint|strong) stench .* holds an Otyugh/],
  [2, /cannot be two Otyughs 2 steps away/],
  [3, /is only faint/],
  [4, /^The breeze .* is a pit/],
  [5, /needs two that are 2 steps away/],
  [6, /is now faint/],
  [7, /is the only one for each/],
  [8, /the strong one needs two/],
])('lesson %i is won with no guess, by its own idea', (lesson, idea) => {
  const run = begin(game, 1, { lesson });
  expect(gradeOf(spoilt(run))).toBe(lesson < 7 ? 'easy' : 'normal');
  const [play, said] = [typist(run), []];
  followHints(play, ({ text }) => said.push(...text, ...play.send('hint').text));
  const again = typist(begin(game, 1, { lesson }));
  for (const line of run.recording.inputs) said.push(...again.send(line).text);
  expect(again.frame.status).toBe('won');
  expect(said).toContainEqual(expect.stringMatching(idea));
});
