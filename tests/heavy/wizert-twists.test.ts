import { expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { bots } from '../../src/games/wizert/bots/deep/index.ts';
import { KITS } from '../../src/games/wizert/content/deep/kits.ts';
import { TWISTS } from '../../src/games/wizert/content/deep/twists.ts';
import { game } from '../../src/games/wizert/deep.ts';
import { findingsOf } from '../support/feats.ts';
import { begin, range, reloaded } from '../support/runs.ts';
import { fireless, played, skilled } from '../wizert/deep/stunts.ts';

/** It wins seed 1 under all the rest. */
const WINNING_SEEDS = { drover: 2 };

it.each(TWISTS)('the skilled bot wins the Deep under $name', ({ id }) => {
  expect(played(skilled, WINNING_SEEDS[id] ?? 1, { twists: id }).result().status).toBe('won');
});

it.each(KITS.slice(1))('the skilled bot wins the Deep as the $name', ({ id }) => {
  expect(played(skilled, WINNING_SEEDS[id] ?? 1, { kit: id }).result().status).toBe('won');
});

it.each(KITS)('with every twist, the $name plays to an end, and can always be saved', ({ id }) => {
  const twists = TWISTS.map((twist) => twist.id).join();
  const plays = [['skilled', 0, 1], ...range(6).map((seed) => ['random', seed, seed])];
  for (const [strategy, tier, seed] of plays) {
    const run = begin(game, seed, { kit: id, tier, twists });
    letBotPlay(run, bots, strategy, {}, () => {
      if (run.turn % 5 === 0) expect(reloaded(run).view()).toEqual(run.view());
    });
    expect(run.isFinished).toBe(true);
  }
});

it('three twists are too few for Tied in Knots, and Chinks earns no Fortissimo', async () => {
  const { feats } = await findingsOf(played(skilled, 1, { twists: 'winks,tongue,chinks' }));
  expect(feats).toContain('dawn-chorus');
  expect(feats.filter((id) => id === 'in-knots' || id === 'fortissimo')).toEqual([]);
});

it('a kit with no Fireball earns no Smokeless Fuel', async () => {
  const { feats } = await findingsOf(played(fireless, 1, { kit: 'quack' }));
  expect(feats).toContain('dawn-chorus');
  expect(feats).not.toContain('smokeless-fuel');
});
