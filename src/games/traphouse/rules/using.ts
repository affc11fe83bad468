import { openCampaignChest, payFor, takeStairs } from './campaign/errands.ts';
import { revive } from './co-op/ghosts.ts';
import { centreOf } from './geometry.ts';
import { offerPerks } from './levels.ts';
import { take } from './pack.ts';
import { isChoosingPerks } from './party.ts';
import { bonus } from './player.ts';
import { pullLever } from './range.ts';
import { shareOut } from './shares.ts';
import type { Player } from './state.ts';
import type { Usable } from './usables.ts';
import type { World } from './world.ts';
import { roomOf } from './world.ts';

export function use(world: World, player: Player, thing: Usable | undefined): void {
  const { state } = world;
  // A friend may have taken the stairs on this same tick.
  if (isChoosingPerks(state) || state.progress?.isWon) return;
  if (!thing || (state.progress && !payFor(world, player, thing))) return;
  if (thing.kind === 'item') take(world, player, thing.item);
  else if (thing.kind === 'friend') revive(world, player, thing.friend);
  else if (thing.kind === 'lever') pullLever(world);
  else if (thing.kind === 'stairs') (state.progress ? takeStairs : offerPerks)(world, thing.route);
  else (state.progress ? openCampaignChest : openChest)(world, player);
}

function openChest(world: World, player: Player): void {
  const { state, tuning, events } = world;
  const room = roomOf(state);
  const count = tuning.floors.chestItems + bonus(player, 'chestItems', tuning);
  shareOut(world, room.chest?.slice(0, count) ?? [], centreOf(room));
  room.chest = null;
  events.push({ kind: 'opened', ...centreOf(room) });
}
