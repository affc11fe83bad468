// Small samples of the figures in docs/balance.md.

import { expect, it } from 'vitest';
import { Playback, readReplay, writeReplay } from '../../../src/core/replay/replay.ts';
import { Dice } from '../../../src/core/sim/dice.ts';
import { game } from '../../../src/games/traphouse/campaign.ts';
import { campaignFloor } from '../../../src/games/traphouse/rules/campaign/floors.ts';
import { centreOf } from '../../../src/games/traphouse/rules/geometry.ts';
import { fullGun } from '../../../src/games/traphouse/rules/player.ts';
import { TABLE } from '../../support/descent.ts';
import { descend, POLICIES } from '../../support/descent-policies.ts';
import { arranged, begin, range, reloaded } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

it('is not won by the naive bot', () => {
  for (const seed of range(sample(6, 2), 101))
    expect(descend('naive', seed).result().status).toBe('lost');
});

it.skipIf(sample(false, true))('is won mainly by traps, and that run replays', () => {
  const kills = [];
  const note = ({ events }) => kills.push(...events.filter(({ kind }) => kind === 'killed'));
  const run = descend('trapper', 303, { character: 'bodkin' }, note);
  expect(reloaded(run).result().status).toBe('won');
  expect(kills.filter(({ isByTrap }) => isByTrap).length / kills.length).toBeGreaterThan(0.6);
  const playback = new Playback(game, readReplay(writeReplay(run)));
  playback.finish();
  expect(playback.run.check()).toBe(run.check());
});

it.each(['rook', 'bodkin', 'ladle', 'wisp'])(
  'with %s, and any weapons and perks, can be saved at any moment, and locks no room for good',
  (character) => {
    for (const seed of range(sample(3, 1))) {
      const dice = Dice.seeded(`${character} ${seed}`);
      const run = arranged(begin(game, seed, { character, tier: 10 }), (state) => {
        const [player] = state.players;
        const perks = range(20).map(() => [dice.pick(TABLE.pools.perks), 1]);
        player.perks = { ...Object.fromEntries(perks), 'tough-hide': 500 };
        state.level = 1 + 2 * dice.between(0, 4);
        state.floor = campaignFloor(seed, state.level, 'dark', TABLE, TABLE.descent);
        Object.assign(player, centreOf(state.floor.rooms[0]), { hp: 9000 });
      });
      const bot = POLICIES.skilled(run.tuning, dice);
      const { state } = run.snapshot();
      let lockedAt = 0;
      while (run.turn < sample(15_000, 4000) && !run.isFinished) {
        const [player] = state.players;
        if (run.turn % 300 === 0)
          player.guns[1] = fullGun(dice.pick(TABLE.pools.guns), player, TABLE);
        expect(run.play(bot.next(run.view())).ok).toBe(true);
        if (run.turn % 41 === 0) reloaded(run);
        if (state.floor.rooms[state.room].phase === 'clear') lockedAt = run.turn;
        if (run.turn - lockedAt > 60 * 200) throw new Error(`Seed ${seed} stays locked.`);
      }
    }
  },
);
