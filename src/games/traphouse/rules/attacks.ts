import type { Attack, AttackId } from '../content/attacks.ts';
import {
  beyond,
  distance,
  length,
  type Point,
  tileCentre,
  tileOf,
  toward,
  turned,
} from './geometry.ts';
import { hurtPlayer } from './harm.ts';
import { LONGEST_FLIGHT, shoot } from './missiles.ts';
import type { Monster } from './state.ts';
import { about, type World } from './world.ts';

/** A blow at least this wide shakes the ground. */
const SMASH_RADIUS = 45;
const LONGEST_LEAD_TICKS = 50;
const LINE_OF_SIGHT_EVERY = 6;

export function facingOf({ reachX, reachY }: Monster): Point {
  const reach = length(reachX, reachY);
  return reach === 0 ? { x: 1, y: 0 } : { x: reachX / reach, y: reachY / reach };
}

function suits({ from, to, restTicks }: Attack, apart: number, mayBeSpecial: boolean): boolean {
  return apart >= from && apart <= to && (restTicks === undefined || mayBeSpecial);
}

/** Undefined for none, which is the usual answer and then costs no list. */
function suitableAttacks({ state, tuning }: World, monster: Monster): AttackId[] | undefined {
  const breed = tuning.breeds[monster.kind];
  const apart = length(state.player.x - monster.x, state.player.y - monster.y);
  // Taking turns to look keeps a crowd cheap, and a tenth of a second goes unnoticed.
  const mayBeSpecial =
    monster.restTicks <= 0 && (state.tick + monster.id) % LINE_OF_SIGHT_EVERY === 0;
  const ofPhase = breed.phases?.[monster.stage - 1]?.attacks;
  let suitable: AttackId[] | undefined;
  for (const id of ofPhase ? [...breed.attacks, ...ofPhase] : breed.attacks) {
    if (suits(tuning.attacks[id], apart, mayBeSpecial)) suitable = [...(suitable ?? []), id];
  }
  return suitable;
}

/** Begins to wind up an attack, if one suits. */
export function chooseAttack(world: World, monster: Monster): boolean {
  const { state, tuning, dice, scratch } = world;
  const suitable = suitableAttacks(world, monster);
  if (!suitable || !scratch.terrain(state).sees(monster, state.player)) return false;

  const id = dice.pick(suitable);
  const attack = tuning.attacks[id];
  const target = attack.blink
    ? landingBehind(world, monster, attack.blink)
    : aimPoint(world, monster, attack);
  if (!target) return false;
  monster.reachX = target.x - monster.x;
  monster.reachY = target.y - monster.y;
  monster.attack = id;
  monster.stance = 'winding';
  monster.timer = attack.windUpTicks;
  world.events.push({ kind: 'wound-up', ...about(monster), attack: id });
  return true;
}

/** Running in circles is no answer to a shot that leads its target. */
function aimPoint(
  { state, tuning, dice }: World,
  monster: Monster,
  { volley, windUpTicks }: Attack,
): Point {
  const { player, level } = state;
  const { fromFloor, chance } = tuning.floors.leadShots;
  if (!volley || level < fromFloor || !dice.chance(chance)) return player;
  const ticks = Math.min(
    LONGEST_LEAD_TICKS,
    windUpTicks + distance(monster, player) / volley.speed,
  );
  return beyond(player, { x: player.vx, y: player.vy }, ticks);
}

function landingBehind({ state, scratch }: World, monster: Monster, far: number): Point | null {
  const { x, y } = beyond(state.player, toward(monster, state.player), far);
  const landing = tileCentre(tileOf(x), tileOf(y));
  return scratch.terrain(state).sees(state.player, landing) ? landing : null;
}

/** What happens as a wind-up ends. */
export function release(world: World, monster: Monster, id: AttackId): void {
  const { tuning, dice, events } = world;
  const attack = tuning.attacks[id];
  events.push({ kind: 'attacked', ...about(monster), attack: id });
  if (attack.blow) land(world, monster, attack.blow);
  if (attack.volley) loose(world, monster, attack.volley);
  if (attack.blink) blink(world, monster);
  if (attack.restTicks)
    monster.restTicks = attack.restTicks + dice.between(0, Math.floor(attack.restTicks / 2));
  monster.stance = attack.leap ? 'leaping' : 'recovering';
  monster.timer = attack.leap?.ticks ?? attack.recoverTicks;
}

function land(world: World, monster: Monster, blow: NonNullable<Attack['blow']>): void {
  const { state, scratch, events } = world;
  const centre = beyond(monster, facingOf(monster), blow.ahead);
  if (blow.radius >= SMASH_RADIUS) events.push({ kind: 'smashed', ...centre, radius: blow.radius });
  // The circle that is shown is the whole truth: the player's centre is in it, or is not.
  if (
    distance(centre, state.player) > blow.radius ||
    !scratch.terrain(state).sees(monster, state.player)
  )
    return;
  hurtPlayer(world, blow.damage, monster.kind, toward(monster, state.player));
}

function loose(world: World, monster: Monster, volley: NonNullable<Attack['volley']>): void {
  const { missile: kind, damage, speed, count, gap } = volley;
  // A web comes down where the player stood. Anything else flies on.
  const range = kind === 'web' ? length(monster.reachX, monster.reachY) : LONGEST_FLIGHT;
  for (let index = 0; index < count; index++) {
    const way = turned(facingOf(monster), (index - Math.floor(count / 2)) * gap);
    shoot(world, monster, way, { kind, owner: monster.kind, damage, speed, range });
  }
}

function blink({ state, scratch, events }: World, monster: Monster): void {
  const col = tileOf(monster.x + monster.reachX);
  const row = tileOf(monster.y + monster.reachY);
  // Knockback may have dragged its landing place into a wall.
  if (scratch.flow(state).stepsBetween(tileCentre(col, row), state.player) === null) return;
  events.push({ kind: 'blinked', ...about(monster) });
  Object.assign(monster, tileCentre(col, row));
  events.push({ kind: 'blinked', ...about(monster) });
}
