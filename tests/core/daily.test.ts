import { expect, it } from 'vitest';
import { beginRun } from '../../src/core/records/begin.ts';
import { streakOn } from '../../src/core/records/daily.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { game } from '../../src/games/wizert/index.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { range } from '../support/runs.ts';
import { winningLines } from '../support/wizert.ts';

const on = (...days) => days.map((day) => ({ seed: `daily-${day}` }));

it('counts a streak through every kind of month and year', () => {
  const days = range(1500).map((day) =>
    new Date(Date.UTC(2096, 10, 1 + day)).toISOString().slice(0, 10),
  );
  expect(streakOn(days.at(-1), on(...days))).toBe(1500);
  expect(streakOn(days.at(-1), on(...days.toSpliced(1400, 1)))).toBe(99);
});

it('keeps a streak alive until today is over', () => {
  expect(streakOn('2027-03-01', on('2027-02-27', '2027-02-28'))).toBe(2);
  expect(streakOn('2027-03-02', on('2027-02-27', '2027-02-28'))).toBe(0);
});

it.each([
  ['daily-2027-03-01', 1],
  ['daily-2027-02-28', 0],
  ['daily-2027-03-02', 0],
  ['any other seed', 2],
])('on 1 March, two tries at %s set %i scores', async (seed, count) => {
  const profile = memoryProfile();
  for (const _ of range(2)) {
    const { slot } = await beginRun(profile, game, {
      edition: 1,
      seed,
      options: { mode: 'classic' },
    });
    const typed = new TypedPlay(slot);
    for (const line of winningLines(seed)) await typed.send(line);
  }
  expect(await scoreLedger(profile.store).read()).toHaveLength(count);
});

it("calls today's seed with other settings practice, and leaves the first try unspent", async () => {
  const profile = memoryProfile();
  for (const [mode, practice] of [
    ['rabid', true],
    ['classic', false],
  ]) {
    const { slot } = await beginRun(profile, game, {
      edition: 1,
      seed: 'daily-2027-03-01',
      options: { mode },
    });
    await slot.save();
    expect(slot.run.start.practice).toBe(practice);
  }
});

it('counts no day on which the try was given up', () => {
  expect(streakOn('2027-03-01', [{ seed: 'daily-2027-03-01', givenUp: true }])).toBe(0);
});
