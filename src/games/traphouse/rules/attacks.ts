import { at } from '../../../kit/lookup.ts';
import type { Attack } from '../content/attacks.ts';
import type { AttackId } from '../content/ids.ts';
import { playTricks } from './campaign/tricks.ts';
import { beyond, distance, length, type Point, tileCentre, tileOf, toward } from './geometry.ts';
import { hurtPlayersIn } from './harm.ts';
import { loose } from './missiles.ts';
import { hunted, nearestHunter } from './party.ts';
import type { Monster, Player } from './state.ts';
import { about, facingOf, type World } from './world.ts';

/** A blow at least this wide shakes the ground. */
const SMASH_RADIUS = 45;
const LONGEST_LEAD_TICKS = 50;
const LINE_OF_SIGHT_EVERY = 6;

function suits({ from, to, restTicks }: Attack, apart: number, mayBeSpecial: boolean): boolean {
  return apart >= from && apart <= to && (restTicks === undefined || mayBeSpecial);
}

/** Undefined for none, which is the usual answer and then costs no list. */
function suitableAttacks(
  { state, tuning }: World,
  monster: Monster,
  quarry: Player,
): AttackId[] | undefined {
  const breed = tuning.breeds[monster.kind];
  const apart = length(quarry.x - monster.x, quarry.y - monster.y);
  // Taking turns to look keeps a crowd cheap, and a tenth of a second goes unnoticed.
  const mayBeSpecial =
    monster.restTicks <= 0 && (state.tick + monster.id) % LINE_OF_SIGHT_EVERY === 0;
  const ofPhase = breed.phases?.[monster.stage - 1]?.attacks;
  if (breed.hasRoutine && ofPhase && monster.restTicks <= 0)
    return [at(ofPhase, monster.routine % ofPhase.length)];
  let suitable: AttackId[] | undefined;
  for (const id of ofPhase ? [...breed.attacks, ...ofPhase] : breed.attacks) {
    if (suits(tuning.attacks[id], apart, mayBeSpecial)) suitable = [...(suitable ?? []), id];
  }
  return suitable;
}

/** Begins to wind up an attack, if one suits. */
export function chooseAttack(world: World, monster: Monster): boolean {
  const { state, tuning, dice, scratch } = world;
  const quarry = nearestHunter(state, monster);
  const suitable = suitableAttacks(world, monster, quarry);
  if (!suitable || !scratch.terrain(state).sees(monster, quarry)) return false;

  const id = dice.pick(suitable);
  const attack = tuning.attacks[id];
  const target = attack.blink
    ? landingBehind(world, monster, quarry, attack.blink)
    : aimPoint(world, monster, quarry, attack);
  if (attack.restTicks && tuning.breeds[monster.kind].hasRoutine) monster.routine++;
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
  player: Player,
  { volley, leap, windUpTicks }: Attack,
): Point {
  const { fromFloor, chance } = tuning.floors.leadShots;
  if (!volley || leap || state.level < fromFloor || !dice.chance(chance)) return player;
  const ticks = Math.min(
    LONGEST_LEAD_TICKS,
    windUpTicks + distance(monster, player) / volley.speed,
  );
  return beyond(player, { x: player.vx, y: player.vy }, ticks);
}

function landingBehind(
  { state, scratch }: World,
  monster: Monster,
  player: Player,
  far: number,
): Point | null {
  const { x, y } = beyond(player, toward(monster, player), far);
  const landing = tileCentre(tileOf(x), tileOf(y));
  return scratch.terrain(state).isClear(player, landing) ? landing : null;
}

/** What happens as a wind-up ends. */
export function release(world: World, monster: Monster, id: AttackId): void {
  const { tuning, dice, events } = world;
  const attack = tuning.attacks[id];
  events.push({ kind: 'attacked', ...about(monster), attack: id });
  if (attack.blow) land(world, monster, attack.blow);
  if (attack.volley) loose(world, monster, attack.volley);
  if (attack.blink) blink(world, monster);
  if (tuning.hasElements) playTricks(world, monster, id);
  if (attack.restTicks)
    monster.restTicks = attack.restTicks + dice.between(0, Math.floor(attack.restTicks / 2));
  const bursts = attack.volley?.bursts;
  monster.bursts = bursts ? bursts.count - 1 : 0;
  monster.stance = attack.leap ? 'leaping' : bursts ? 'streaming' : 'recovering';
  monster.timer = attack.leap?.ticks ?? bursts?.ticks ?? attack.recoverTicks;
}

function land(world: World, monster: Monster, blow: NonNullable<Attack['blow']>): void {
  const { events } = world;
  const centre = beyond(monster, facingOf(monster), blow.ahead);
  if (blow.radius >= SMASH_RADIUS) events.push({ kind: 'smashed', ...centre, radius: blow.radius });
  // The circle that is shown is the whole truth: the player's centre is in it, or is not.
  hurtPlayersIn(world, centre, blow.radius, blow.damage, monster.kind, monster);
}

function blink({ state, scratch, events }: World, monster: Monster): void {
  const col = tileOf(monster.x + monster.reachX);
  const row = tileOf(monster.y + monster.reachY);
  // Knockback may have dragged its landing place into a wall.
  if (scratch.flow(state).stepsBetween(tileCentre(col, row), hunted(state)) === null) return;
  events.push({ kind: 'blinked', ...about(monster) });
  Object.assign(monster, tileCentre(col, row));
  events.push({ kind: 'blinked', ...about(monster) });
}
