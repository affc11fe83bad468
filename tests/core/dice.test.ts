import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { checkedSeed, nextSeed } from '../../src/core/sim/seed.ts';
import { range } from '../support/runs.ts';

it('spreads the first roll of neighbouring seeds evenly', () => {
  const counts = range(10).map(() => 0);
  for (const seed of range(10_000)) counts[Dice.seeded(String(seed)).between(0, 9)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

it('goes on from its saved words', () => {
  const dice = Dice.seeded('any text, even ✨');
  dice.fraction();
  const copy = new Dice(dice.words());
  expect(range(20).map(() => copy.between(1, 1000))).toEqual(
    range(20).map(() => dice.between(1, 1000)),
  );
});

it('takes a seed of 200 characters, however wide they are, and no more', () => {
  expect(checkedSeed('🎲'.repeat(200))).toHaveLength(400);
  expect(() => checkedSeed('x'.repeat(201))).toThrow('at most 200');
});

it('derives a short, new seed for each run that follows', () => {
  const seeds = ['x'.repeat(200)];
  for (const _ of range(1000)) seeds.push(nextSeed(seeds.at(-1)));
  expect(new Set(seeds).size).toBe(1001);
  expect(seeds.at(-1)).toMatch(/^\w{8}$/);
});
