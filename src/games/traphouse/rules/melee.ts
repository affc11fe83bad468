import { enact } from './effects.ts';
import { beyond, distance, heading, type Point, toward } from './geometry.ts';
import { hurtMonster } from './harm.ts';
import type { Intent } from './input.ts';
import { isHeld } from './input.ts';
import { launch } from './launch.ts';
import { exert } from './moving.ts';
import { bonus, factor } from './player.ts';
import type { Player } from './state.ts';
import { strikeWall } from './walls.ts';
import { causeAt, isStanding, report, retain, type World } from './world.ts';

/** The cosine of 60°, half the width of a swing. */
const ARC = 0.5;
/** Batting a missile away is hard enough without needing perfect timing. */
const PARRY_SLACK = 16;

export function handleBlade(world: World, player: Player, input: Intent): void {
  const { tuning } = world;
  const blade = tuning.blades[player.blade];
  player.swingCooldown =
    player.swingCooldown > 0 ? player.swingCooldown - factor(player, 'attackSpeed', tuning) : 0;
  if (!isHeld(input, 'melee') || player.swingCooldown > 0 || player.dodgeTicks > 0) return;
  player.swingCooldown += blade.swingTicks;
  if (exert(world, player, blade.stamina)) swing(world, player);
  else report(world, player, { kind: 'denied', reason: 'tired' });
}

function swing(world: World, player: Player): void {
  const { state, tuning, scratch } = world;
  const { reach, damage, hits = [], reflects, ...blade } = tuning.blades[player.blade];
  const knockback =
    blade.knockback *
    (tuning.hasElements ? tuning.elements.swingShove : 1) *
    (1 + bonus(player, 'shove', tuning));
  const terrain = scratch.terrain(state);
  const way = heading(player.aim);
  const isCaught = (target: Point, radius: number): boolean => {
    const apart = distance(player, target);
    const { x, y } = toward(player, target);
    const isAhead = apart <= radius || x * way.x + y * way.y >= ARC;
    return apart <= reach + radius && isAhead && terrain.sees(player, target);
  };
  report(world, player, { kind: 'swung', weapon: player.blade, reach });

  const strength = factor(player, 'damage', tuning) * (1 + bonus(player, 'swingDamage', tuning));
  for (const monster of scratch.crowd.near(player.x, player.y, reach)) {
    if (!isStanding(monster) || !isCaught(monster, tuning.breeds[monster.kind].radius)) continue;
    const cause = {
      ...causeAt(player, player.blade),
      way: toward(player, monster),
      target: monster,
    };
    hurtMonster(world, monster, {
      ...cause,
      damage: Math.round(damage * strength),
      manner: 'swing',
      knockback,
    });
    enact(world, hits, cause);
  }
  retain(state.missiles, (missile) => {
    if (!isCaught(missile, PARRY_SLACK)) return true;
    report(world, player, { kind: 'deflected', missile: missile.kind, x: missile.x, y: missile.y });
    if (reflects || bonus(player, 'reflects', tuning) > 0)
      launch(world, player, 'pellet', missile, way, 1);
    return false;
  });
  if (!terrain.sees(player, beyond(player, way, reach)))
    strikeWall(world, terrain.struck, player.seat);
}
