import type { Moment } from '../content/effects.ts';
import type { Killer } from '../content/ids.ts';
import { TRAP_KINDS } from '../content/ids.ts';
import { seconds } from '../content/units.ts';
import { weigh } from './campaign/defences.ts';
import { distance, length, type Point, toward } from './geometry.ts';
import { dropSpoils } from './loot.ts';
import { oddsOf } from './party.ts';
import { bonus, maxHp } from './player.ts';
import { isGentle } from './settings.ts';
import type { Monster, Player, State } from './state.ts';
import type { Blow } from './world.ts';
import { about, isStanding, notice, report, roomOf, type World } from './world.ts';

export const DOWN_TICKS = seconds(2);

/** Twelve pellets at once would otherwise throw a spider across the room. */
const FASTEST_PUSH = 14;

export function isWarded(state: State, { id, stage }: Monster): boolean {
  if (stage === 0) return false;
  const serves = (minion: { readonly master: number | null }): boolean => minion.master === id;
  return (
    state.arrivals.some(serves) || state.monsters.some((other) => other.hp > 0 && serves(other))
  );
}

/** The health at which a boss's next phase begins. Others have none. */
export function nextPhaseAt({ tuning }: World, monster: Monster): number | null {
  const phase = tuning.breeds[monster.kind].phases?.[monster.stage];
  return phase ? Math.round(monster.maxHp * phase.atHealth) : null;
}

/** False if a ward or a shield turned the blow. */
export function hurtMonster(world: World, monster: Monster, blow: Blow): boolean {
  const { state, tuning, events } = world;
  const breed = tuning.breeds[monster.kind];
  const asleep = monster.stance === 'asleep';
  const floor = asleep ? 0 : (nextPhaseAt(world, monster) ?? 0);
  if (monster.hp <= floor || (breed.phases && isWarded(state, monster))) {
    events.push({ kind: 'warded', ...about(monster) });
    return false;
  }

  const { id, kind, x, y } = monster;
  const { by, way, hunter, manner } = blow;
  const damage = tuning.hasElements ? weigh(world, monster, blow) : blow.damage;
  monster.foe = hunter.seat;
  if (!asleep) push(world, monster, way, blow.knockback / breed.weight);
  if (damage === 0) return false;
  monster.hp = Math.max(floor, monster.hp - damage);
  // Written out, as this is the commonest event, and spreading `about` into it is slow.
  events.push({
    kind: 'hit',
    monster: id,
    breed: kind,
    x,
    y,
    dx: way.x,
    dy: way.y,
    damage,
    by,
    hunter: hunter.seat,
  });
  const isTrap = manner === 'trap';
  const happen = (when: Moment): void => {
    world.due.push({ when, x, y, way, hunter, by, isTrap, target: monster });
  };
  if (manner !== 'other') happen(`${manner}-hit`);
  if (monster.hp > 0) return true;

  const isOutright = by === 'pit' || (isTrap && tuning.descent?.rules.trapsKillOutright);
  if (breed.getsUpWith && monster.stage === 0 && !asleep && !isOutright) {
    monster.hp = Math.ceil(monster.maxHp * breed.getsUpWith);
    Object.assign(monster, { stance: 'down', timer: DOWN_TICKS, attack: null, stage: 1 });
    events.push({ kind: 'felled', ...about(monster) });
    return true;
  }
  const score = monster.isCalled ? 0 : breed.score;
  state.score += score;
  state.kills++;
  if (hunter.tally) hunter.tally.kills++;
  report(world, hunter, {
    kind: 'killed',
    ...about(monster),
    dx: way.x,
    dy: way.y,
    score,
    by,
    isByTrap: isTrap,
  });
  dropSpoils(world, monster, hunter);
  happen('kill');
  if (isTrap && !monster.isCalled) happen('trap-kill');
  return true;
}

export function push({ tuning }: World, monster: Monster, way: Point, force: number): void {
  const x = monster.pushX + way.x * force;
  const y = monster.pushY + way.y * force;
  const excess = Math.max(
    1,
    length(x, y) / (tuning.hasElements ? tuning.elements.fastestPush : FASTEST_PUSH),
  );
  monster.pushX = x / excess;
  monster.pushY = y / excess;
}

/** Whether a blow would pass the player by. */
export function isSafe(player: Player): boolean {
  return player.dodgeTicks > 0 || player.mercyTicks > 0 || player.hp === 0;
}

export function hurtPlayer(
  world: World,
  player: Player,
  force: number,
  by: Killer,
  way: Point,
): void {
  const { state, tuning } = world;
  if (isSafe(player)) return;
  const isTrap = TRAP_KINDS.some((kind) => kind === by);
  const { toughening } = tuning.floors;
  const share =
    (isTrap
      ? 1 - bonus(player, 'trapArmour', tuning)
      : (1 + toughening.damage * Math.max(0, state.level - toughening.afterFloor)) *
        oddsOf(state, tuning).damage) *
    (1 - bonus(player, 'armour', tuning));
  // Easy halves after rounding, and keeps the halves, so that it is exactly half.
  const damage =
    Math.max(1, Math.round(force * share)) *
    (isGentle(state.options) ? tuning.player.easyDamageFactor : 1);
  player.hp = Math.max(0, player.hp - damage);
  // A trap stays sprung for longer than a blow lasts, and should hurt once each time.
  player.mercyTicks = isTrap ? tuning.traps.activeTicks : tuning.player.mercyTicks;
  if (state.progress) state.progress.isUnhurt = false;
  notice(world, 'hurt', player);
  report(world, player, {
    kind: 'hurt',
    damage,
    hp: player.hp,
    by,
    x: player.x,
    y: player.y,
    dx: way.x,
    dy: way.y,
  });
  if (player.hp > 0) return;
  if (state.players.length > 1) becomeGhost(world, player);
  if (state.players.every(({ hp }) => hp === 0)) state.killedBy = by;
  report(world, player, { kind: 'died', by });
}

function becomeGhost({ state, tuning }: World, player: Player): void {
  const ticks = roomOf(state).phase === 'fighting' ? tuning.party.ghost.ticks : 0;
  Object.assign(player, { ghost: { ticks, restTicks: 0 }, sprinting: false, drawTicks: 0 });
  // Or a ghost's Time potion would slow the monsters for as long as he stayed down.
  for (const potion of tuning.pools.potions) player.effects[potion] = 0;
  if (player.tally) player.tally.falls++;
}

export function heal(world: World, player: Player, most: number): void {
  const amount = Math.min(most, maxHp(player, world.tuning) - player.hp);
  if (amount <= 0 || player.hp === 0) return;
  player.hp += amount;
  report(world, player, { kind: 'healed', amount });
}

/** Hurts each of some hunters whose centre is in a circle, and whom no wall hides from `eye`. */
export function hurtPlayersIn(
  world: World,
  centre: Point,
  radius: number,
  force: number,
  by: Killer,
  eye = centre,
  among: readonly Player[] = world.state.players,
): void {
  const { state, scratch } = world;
  for (const player of among) {
    if (distance(centre, player) <= radius && scratch.terrain(state).sees(eye, player))
      hurtPlayer(world, player, force, by, toward(eye, player));
  }
}

/** The monsters that can be hit, with any part in a circle and no wall between. */
export function monstersIn(
  { state, tuning, scratch }: World,
  centre: Point,
  radius: number,
): Monster[] {
  return state.monsters.filter(
    (monster) =>
      isStanding(monster) &&
      distance(centre, monster) <= radius + tuning.breeds[monster.kind].radius &&
      scratch.terrain(state).sees(centre, monster),
  );
}
