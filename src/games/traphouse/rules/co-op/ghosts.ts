// One of a party who has fallen haunts the room, until a friend or the stairs get him up.

import { lightFuse } from '../barrels.ts';
import { springNear } from '../campaign/claims.ts';
import { shove } from '../campaign/effects.ts';
import { tilesNear, toward } from '../geometry.ts';
import { monstersIn } from '../harm.ts';
import type { Intent } from '../input.ts';
import { isHeld } from '../input.ts';
import { wishOf } from '../moving.ts';
import { maxHp } from '../player.ts';
import type { Ghost, Player } from '../state.ts';
import type { World } from '../world.ts';
import { report } from '../world.ts';
import { giftOf } from './gifts.ts';

/** Any button that would have attacked, so that there is nothing new to learn. */
const WAILS = ['fire', 'melee', 'trap', 'skill'] as const;

export function haunt(world: World, player: Player, ghost: Ghost, intent: Intent): void {
  const { state, tuning, scratch } = world;
  const { speed, radius } = tuning.player;
  const wish = wishOf(intent);
  player.aim = intent.aim;
  player.vx = wish.x * speed;
  player.vy = wish.y * speed;
  scratch.terrain(state).slide(player, player.vx, player.vy, radius);
  ghost.ticks = Math.max(0, ghost.ticks - 1);
  ghost.restTicks = Math.max(0, ghost.restTicks - 1);
  if (ghost.restTicks === 0 && WAILS.some((button) => isHeld(intent, button)))
    wail(world, player, ghost);
}

/** It springs the traps and barrels round him, and shoves monsters. It hurts no friend. */
function wail(world: World, player: Player, ghost: Ghost): void {
  const { radius, shove: force, restTicks } = world.tuning.party.ghost.wail;
  ghost.restTicks = restTicks;
  report(world, player, { kind: 'wailed', x: player.x, y: player.y, radius });
  springNear(world, player, radius);
  for (const tile of tilesNear(player, radius)) lightFuse(world, tile, player.seat);
  for (const monster of monstersIn(world, player, radius))
    shove(world, player, monster, toward(player, monster), force);
}

/** `by` is the friend's seat, or null at the stairs. */
export function raise(world: World, player: Player, hp: number, by: number | null): void {
  const { tuning } = world;
  delete player.ghost;
  player.hp = Math.min(hp, maxHp(player, tuning));
  player.mercyTicks = tuning.party.mercyTicks;
  report(world, player, { kind: 'revived', by, hp: player.hp, x: player.x, y: player.y });
}

export function revive(world: World, player: Player, fallen: Player): void {
  const { hp, cost, denial } = giftOf(world.state, player, world.tuning);
  if (denial) {
    report(world, player, { kind: 'denied', reason: denial });
    return;
  }
  player.hp -= cost;
  if (player.tally) player.tally.rescues++;
  raise(world, fallen, hp, player.seat);
}
