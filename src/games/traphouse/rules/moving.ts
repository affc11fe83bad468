import type { Point } from './geometry.ts';
import { distance, heading, length } from './geometry.ts';
import type { Intent } from './input.ts';
import { FULL_TILT, isHeld } from './input.ts';
import { bonus, factor } from './player.ts';
import type { Player } from './state.ts';
import type { World } from './world.ts';
import { notice, report } from './world.ts';

/** Pays stamina if there is enough. */
export function exert({ tuning }: World, player: Player, cost: number): boolean {
  const due = cost * factor(player, 'exertion', tuning);
  if (player.stamina < due) return false;
  player.stamina -= due;
  if (due > 0) player.restTicks = tuning.stamina.restTicks;
  return true;
}

/** The stick, at most 1 long, so that a diagonal is no faster than a straight line. */
export function wishOf({ moveX, moveY }: Intent): Point {
  const tilt = Math.max(FULL_TILT, length(moveX, moveY));
  return { x: moveX / tilt, y: moveY / tilt };
}

export function movePlayer(world: World, player: Player, input: Intent): void {
  const { state, tuning, scratch } = world;
  const { x: wishX, y: wishY } = wishOf(input);

  if (player.dodgeTicks > 0) player.dodgeTicks--;
  if (player.dodgeTicks === 0 && isHeld(input, 'dodge')) dodge(world, player, wishX, wishY);
  player.sprinting = false;
  if (player.dodgeTicks === 0) walk(world, player, wishX, wishY, isHeld(input, 'sprint'));
  scratch.terrain(state).slide(player, player.vx, player.vy, tuning.player.radius);

  const recovery = tuning.stamina.recovery * (1 + bonus(player, 'recovery', tuning));
  if (player.restTicks > 0) player.restTicks--;
  else player.stamina = Math.min(tuning.stamina.most, player.stamina + recovery);
}

/** Standing still, he rolls the way that he is aiming. */
function dodge(world: World, player: Player, wishX: number, wishY: number): void {
  const { tuning } = world;
  if (!exert(world, player, tuning.dodge.cost * (1 - bonus(player, 'dodgeThrift', tuning)))) {
    report(world, player, { kind: 'denied', reason: 'tired' });
    return;
  }
  const wish = length(wishX, wishY);
  const way = wish === 0 ? heading(player.aim) : { x: wishX / wish, y: wishY / wish };
  player.vx = way.x * tuning.dodge.speed;
  player.vy = way.y * tuning.dodge.speed;
  player.dodgeTicks = tuning.dodge.ticks;
  report(world, player, { kind: 'dodged' });
  notice(world, 'dodge', player);
}

function walk(world: World, player: Player, wishX: number, wishY: number, hurrying: boolean): void {
  const {
    state: { webs },
    tuning,
  } = world;
  if (hurrying && (wishX !== 0 || wishY !== 0)) {
    player.sprinting = exert(world, player, tuning.stamina.sprintCost);
    // Straining on an empty bar is no rest, or the sprint would stutter on and off.
    if (!player.sprinting) {
      player.stamina = 0;
      player.restTicks = tuning.stamina.restTicks;
    }
  }
  const webbed = webs.some((web) => distance(web, player) <= tuning.web.radius);
  const ownSpeed =
    tuning.player.speed *
    (1 + bonus(player, 'speed', tuning)) *
    factor(player, 'speed', tuning) *
    (player.sprinting ? tuning.player.sprintFactor : 1);
  const speed = webbed ? ownSpeed * tuning.player.webFactor : ownSpeed;

  const gapX = wishX * speed - player.vx;
  const gapY = wishY * speed - player.vy;
  const gap = length(gapX, gapY);
  const change = ownSpeed / tuning.player.ticksToFullSpeed;
  player.vx = gap <= change ? wishX * speed : player.vx + (gapX * change) / gap;
  player.vy = gap <= change ? wishY * speed : player.vy + (gapY * change) / gap;
}
