// What a room of the campaign lays out, on being entered or won.

import type { Descent } from '../../content/campaign/descent.ts';
import type { LootId } from '../../content/ids.ts';
import { isGadget, isPerk, rarityOf } from '../../content/records.ts';
import { TILE } from '../../content/units.ts';
import type { Room } from '../floor-types.ts';
import { centreOf } from '../geometry.ts';
import { drop } from '../loot.ts';
import { shareOut } from '../shares.ts';
import type { Player } from '../state.ts';
import type { World } from '../world.ts';
import { retain, roomOf } from '../world.ts';
import { dealGuns, drawPrizes } from './finds.ts';

const WARE_GAP = 72;

function priceOf(
  { state, tuning }: World,
  loot: LootId,
  room: Room,
  { prices, laws, pricesEachFloor }: Descent,
): number {
  if (room.kind === 'shrine') return prices.shrine;
  const rarity = rarityOf(loot, tuning);
  const sort = isPerk(loot, tuning)
    ? 'perk'
    : isGadget(loot, tuning)
      ? 'gadget'
      : loot === 'key'
        ? 'key'
        : 'other';
  return Math.round(
    prices[rarity && rarity !== 'default' ? rarity : sort] *
      laws.prices *
      (1 + pricesEachFloor * Math.max(0, state.level - 2)),
  );
}

export function layOutWares(world: World, player: Player, room: Room): void {
  const { state, tuning } = world;
  if (!tuning.descent || !room.chest || (room.kind !== 'shop' && room.kind !== 'shrine')) return;
  const { x, y } = centreOf(room);
  const wares = [...room.chest, ...state.players.slice(1).map(() => 'perk' as const)];
  const gap = Math.min(WARE_GAP, ((room.cols - 1) * TILE) / wares.length);
  for (const [index, loot] of drawPrizes(world, player, wares).entries()) {
    const across = (index - (wares.length - 1) / 2) * gap;
    drop(
      world,
      loot,
      { x: x + across, y: y + TILE },
      null,
      priceOf(world, loot, room, tuning.descent),
    );
  }
  room.chest = null;
}

export function rewardVictory(world: World): void {
  const {
    state,
    tuning: { descent },
    events,
  } = world;
  const { progress } = state;
  if (!progress || !descent) return;
  const room = roomOf(state);
  state.shells.length = 0;
  retain(state.pools, ({ hostile }) => hostile === null);
  progress.coins += descent.roomCoins;
  // Every fight begins with a full belt, so that waiting between them gains nothing.
  for (const player of state.players) {
    player.skillTicks = 0;
    for (const slot of player.belt) slot.ticks = 0;
    if (descent.rules.dealsGuns) dealGuns(world, player);
  }
  if (room.kind !== 'boss') return;
  if (progress.isUnhurt) events.push({ kind: 'unhurt' });
  const prizes = [...descent.stock.boss, ...(progress.isUnhurt ? descent.stock.unhurt : [])];
  const { x, y } = centreOf(room);
  shareOut(world, prizes, { x, y: y + TILE / 2 });
}
