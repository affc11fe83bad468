import { expect, it } from 'vitest';
import { Dice } from '../../../src/core/sim/dice.ts';
import { game } from '../../../src/games/traphouse/campaign.ts';
import { drawPrize } from '../../../src/games/traphouse/rules/campaign/finds.ts';
import { campaignFloor } from '../../../src/games/traphouse/rules/campaign/floors.ts';
import { perksOpenTo } from '../../../src/games/traphouse/rules/perks.ts';
import { TABLE } from '../../support/descent.ts';
import { begin, range } from '../../support/runs.ts';

function worldOf(seed, level = 1) {
  const { state } = begin(game, seed).snapshot();
  return { state: { ...state, level }, tuning: TABLE, dice: Dice.seeded('stock') };
}

function found(prize, seed, level) {
  const world = worldOf(seed, level);
  const emptyHanded = { ...world.state.players[0], guns: [] };
  return new Set(range(600).map(() => drawPrize(world, emptyHanded, prize)));
}

it.each([
  ['weapon', 17],
  ['perk', 28],
])('holds only some of the %ss in one house, and others in the next', (prize, count) => {
  expect(found(prize, 1).size).toBe(count);
  expect(found(prize, 1, 10)).toEqual(found(prize, 1));
  expect(found(prize, 1, 11)).not.toEqual(found(prize, 1));
  expect(found(prize, 2)).not.toEqual(found(prize, 1));
});

it("builds a wing's two floors from seven fight rooms", () => {
  const rooms = [1, 2]
    .flatMap((level) => campaignFloor(5, level, 'back', TABLE, TABLE.descent).rooms)
    .filter(({ kind }) => kind === 'fight');
  expect(new Set(rooms.map(({ tiles }) => String(tiles))).size).toBe(7);
});

it('still has three perks to offer a hunter who holds all that he can', () => {
  for (const seed of range(20)) {
    const world = worldOf(seed);
    const [player] = world.state.players;
    for (const id of TABLE.pools.perks) player.perks[id] = TABLE.perks[id].most ?? 1;
    expect(perksOpenTo(world, player).length).toBeGreaterThanOrEqual(3);
  }
});
