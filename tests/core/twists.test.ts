import { describe, expect, it } from 'vitest';
import { loadMode, MODES } from '../../src/catalog.ts';
import { checkedDay, DAY_MS, isDaily } from '../../src/core/records/daily.ts';
import { tableIdOf } from '../../src/core/records/tables.ts';
import { billingOf } from '../../src/progress/dailies.ts';
import { range } from '../support/runs.ts';

const DAYS = range(100).map((index) =>
  new Date(Date.parse('2027-01-01') + index * DAY_MS).toISOString().slice(0, 10),
);

describe.each(MODES.filter(({ mode }) => mode))('$manifest.id', async (mode) => {
  const game = await loadMode(mode);
  const { twists } = game.custom;

  it('has two of twelve twists a day, with no pair again in 66 days and no twist in under five', async () => {
    const billings = await Promise.all(DAYS.map((day) => billingOf(mode, day)));
    const ids = billings.map((billing) => billing.twists.map(({ id }) => id));
    expect(new Set(ids.flat()).size).toBe(12);
    for (const [index, { seed, asked, choices }] of billings.entries()) {
      expect(ids[index]).toHaveLength(2);
      expect(choices).toHaveLength(1);
      expect(isDaily(game, { seed, options: game.options(asked) })).toBe(true);
      expect(ids.slice(index + 1, index + 66)).not.toContainEqual(ids[index]);
      for (const id of ids[index]) expect(ids.slice(index + 1, index + 5).flat()).not.toContain(id);
    }
    expect(new Set(billings.map(({ choices }) => choices[0].name)).size).toBe(4);
  });

  it('gives a mix of twists one score table of its own, however it is typed', () => {
    const [a, b] = twists.map(({ id }) => id);
    const tableOf = (asked) => tableIdOf(game, game.options({ mode: mode.mode, twists: asked }));
    expect(tableOf(` ${b.toUpperCase()}, ${a},${b}`)).toEqual(tableOf(`${a},${b}`));
    expect(tableOf('')).toEqual(tableOf(undefined));
    expect(new Set([a, b, `${a},${b}`, ''].map((each) => JSON.stringify(tableOf(each)))).size).toBe(
      4,
    );
    expect(() => tableOf('nonesuch')).toThrow(`Choose from: ${a}, ${b}`);
  });
});

it('takes a real day that is not still to come', () => {
  for (const day of ['2024-02-29', '2026-12-31', '2027-01-01'])
    expect(checkedDay(` ${day}`, '2027-01-01')).toBe(day);
  for (const day of [
    '2027-01-02',
    '2026-02-29',
    '2026-13-01',
    '2026-04-31',
    '2026-00-10',
    '1/1/2026',
    '',
  ])
    expect(() => checkedDay(day, '2027-01-01')).toThrow('Give a date such as 2027-01-01');
});
