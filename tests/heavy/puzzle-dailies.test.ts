import { expect, it } from 'vitest';
import { dailyAsked } from '../../src/core/records/daily.ts';
import { game } from '../../src/games/labyrinth/puzzle.ts';
import { expectTrueToTheEnd } from '../labyrinth/truth.ts';
import { begin, range } from '../support/runs.ts';

const DAYS = range(66, 1).map((date) =>
  new Date(Date.UTC(2027, 0, date)).toISOString().slice(0, 10),
);

it('gives each pair of twists a day', () => {
  expect(new Set(DAYS.map((day) => game.daily(day).twists)).size).toBe(66);
});

it.each(DAYS)('makes a puzzle on %s that true hints win', async (day) => {
  const { seed, asked } = await dailyAsked(game, {}, day);
  expectTrueToTheEnd(begin(game, seed, asked), false);
});
