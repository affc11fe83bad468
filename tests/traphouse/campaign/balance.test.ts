// Small samples of the figures in docs/balance.md.

import { expect, it } from 'vitest';
import { Playback, readReplay, writeReplay } from '../../../src/core/replay/replay.ts';
import { game } from '../../../src/games/traphouse/campaign.ts';
import { descend } from '../../support/descent-policies.ts';
import { range, reloaded } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

it('is not won by the naive bot', () => {
  for (const seed of range(sample(6, 2), 101))
    expect(descend('naive', seed).result().status).toBe('lost');
});

it.skipIf(sample(false, true))('is won mainly by traps, and that run replays', () => {
  const kills = [];
  const note = ({ events }) => kills.push(...events.filter(({ kind }) => kind === 'killed'));
  const run = descend('trapper', 1, { character: 'bodkin' }, note);
  expect(reloaded(run).result().status).toBe('won');
  expect(kills.filter(({ isByTrap }) => isByTrap).length / kills.length).toBeGreaterThan(0.6);
  const playback = new Playback(game, readReplay(writeReplay(run)));
  playback.finish();
  expect(playback.run.check()).toBe(run.check());
});
