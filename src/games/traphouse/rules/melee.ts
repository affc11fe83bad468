import { lightFuse } from './barrels.ts';
import { beyond, distance, heading, type Point, toward } from './geometry.ts';
import { hurtMonster } from './harm.ts';
import { type Input, isHeld } from './input.ts';
import { exert } from './moving.ts';
import { bonus, factor } from './player.ts';
import { isStanding, retain, type World } from './world.ts';

/** The cosine of 60°, half the width of a swing. */
const ARC = 0.5;
/** Batting a missile away is hard enough without needing perfect timing. */
const PARRY_SLACK = 16;

export function handleBlade(world: World, input: Input): void {
  const {
    state: { player },
    tuning,
  } = world;
  const blade = tuning.blades[player.blade];
  player.swingCooldown =
    player.swingCooldown > 0 ? player.swingCooldown - factor(player, 'speed', tuning) : 0;
  if (!isHeld(input, 'melee') || player.swingCooldown > 0 || player.dodgeTicks > 0) return;
  player.swingCooldown += blade.swingTicks;
  if (exert(world, blade.stamina)) swing(world);
  else world.events.push({ kind: 'denied', reason: 'tired' });
}

function swing(world: World): void {
  const { state, tuning, scratch, events } = world;
  const { player } = state;
  const { reach, damage, knockback } = tuning.blades[player.blade];
  const terrain = scratch.terrain(state);
  const way = heading(player.aim);
  const isCaught = (target: Point, radius: number): boolean => {
    const apart = distance(player, target);
    const { x, y } = toward(player, target);
    const isAhead = apart <= radius || x * way.x + y * way.y >= ARC;
    return apart <= reach + radius && isAhead && terrain.sees(player, target);
  };
  events.push({ kind: 'swung', weapon: player.blade, reach });

  const strength = factor(player, 'attack', tuning) * (1 + bonus(player, 'butcher', tuning));
  for (const monster of scratch.crowd.near(player.x, player.y, reach)) {
    if (!isStanding(monster) || !isCaught(monster, tuning.breeds[monster.kind].radius)) continue;
    const blow = { damage: Math.round(damage * strength), by: player.blade, knockback };
    hurtMonster(world, monster, { ...blow, way: toward(player, monster) });
  }
  retain(state.missiles, (missile) => {
    if (!isCaught(missile, PARRY_SLACK)) return true;
    events.push({ kind: 'deflected', missile: missile.kind, x: missile.x, y: missile.y });
    return false;
  });
  if (!terrain.sees(player, beyond(player, way, reach))) lightFuse(world, terrain.struck);
}
