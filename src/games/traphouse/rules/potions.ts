import { enact } from './effects.ts';
import type { Intent } from './input.ts';
import { isHeld } from './input.ts';
import { bonus, maxHp } from './player.ts';
import type { Player } from './state.ts';
import type { World } from './world.ts';
import { causeAt, notice, report } from './world.ts';

export function handlePotions(world: World, player: Player, input: Intent): void {
  for (const potion of world.tuning.pools.potions) {
    const ticks = player.effects[potion];
    if (!ticks) continue;
    player.effects[potion] = ticks - 1;
    if (ticks === 1) report(world, player, { kind: 'potion-ended', potion });
  }
  // The keys can name a slot that an edition with a smaller pack does not have.
  if (input.potion > player.potions.length) return;
  if (input.potion > 0) player.potionSlot = input.potion - 1;
  if (isHeld(input, 'drink')) drink(world, player);
}

function drink(world: World, player: Player): void {
  const { tuning } = world;
  const potion = player.potions[player.potionSlot];
  const { ticks = 0, effects = [] } = potion ? tuning.potions[potion] : {};
  const isWasted =
    ticks === 0 &&
    effects.every((effect) => effect.do === 'heal') &&
    player.hp === maxHp(player, tuning);
  if (!potion || isWasted) {
    report(world, player, { kind: 'denied', reason: potion ? 'healthy' : 'no-potion' });
    return;
  }
  player.potions[player.potionSlot] = null;
  player.potionSlot = Math.max(0, player.potions.findIndex(Boolean));
  player.effects[potion] = Math.round(ticks * (1 + bonus(player, 'potionTime', tuning)));
  report(world, player, { kind: 'drank', potion });
  enact(world, effects, causeAt(player, 'perk'));
  notice(world, 'drink', player);
}
