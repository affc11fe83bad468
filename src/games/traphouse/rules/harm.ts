import type { MonsterKind } from '../content/monsters.ts';
import { seconds } from '../content/units.ts';
import type { WeaponId } from '../content/weapons.ts';
import { length, type Point } from './geometry.ts';
import { dropSpoils } from './loot.ts';
import { bonus, maxHp } from './player.ts';
import { type Monster, type State, TRAP_KINDS, type TrapKind } from './state.ts';
import { about, type World } from './world.ts';

export const DOWN_TICKS = seconds(2);

/** Twelve pellets at once would otherwise throw a spider across the room. */
const FASTEST_PUSH = 14;

interface Blow {
  readonly damage: number;
  readonly by: WeaponId | TrapKind;
  readonly way: Point;
  readonly knockback: number;
}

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

/** False if a ward turned the blow. */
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
  const { damage, by, way } = blow;
  monster.hp = Math.max(floor, monster.hp - damage);
  // Written out, as this is the commonest event, and spreading `about` into it is slow.
  events.push({ kind: 'hit', monster: id, breed: kind, x, y, dx: way.x, dy: way.y, damage, by });
  if (!asleep) push(monster, way, blow.knockback / breed.weight);
  if (monster.hp > 0) return true;

  if (breed.getsUpWith && monster.stage === 0 && !asleep) {
    monster.hp = Math.ceil(monster.maxHp * breed.getsUpWith);
    Object.assign(monster, { stance: 'down', timer: DOWN_TICKS, attack: null, stage: 1 });
    events.push({ kind: 'felled', ...about(monster) });
    return true;
  }
  state.score += breed.score;
  state.kills++;
  events.push({ kind: 'killed', ...about(monster), dx: way.x, dy: way.y, score: breed.score });
  dropSpoils(world, monster);
  return true;
}

function push(monster: Monster, way: Point, force: number): void {
  const x = monster.pushX + way.x * force;
  const y = monster.pushY + way.y * force;
  const excess = Math.max(1, length(x, y) / FASTEST_PUSH);
  monster.pushX = x / excess;
  monster.pushY = y / excess;
}

/** Whether a blow would pass the player by. */
export function isSafe({ player }: State): boolean {
  return player.dodgeTicks > 0 || player.mercyTicks > 0 || player.hp === 0;
}

export function hurtPlayer(
  world: World,
  force: number,
  by: MonsterKind | TrapKind,
  way: Point,
): void {
  const { state, tuning, events } = world;
  const { player } = state;
  if (isSafe(state)) return;
  const isTrap = TRAP_KINDS.some((kind) => kind === by);
  const { toughening } = tuning.floors;
  const share =
    (isTrap
      ? 1 - bonus(player, 'iron-boots', tuning)
      : 1 + toughening.damage * Math.max(0, state.level - toughening.afterFloor)) *
    (1 - bonus(player, 'plate-vest', tuning));
  // Easy halves after rounding, and keeps the halves, so that it is exactly half.
  const damage =
    Math.max(1, Math.round(force * share)) *
    (state.options.mode === 'easy' ? tuning.player.easyDamageFactor : 1);
  player.hp = Math.max(0, player.hp - damage);
  // A trap stays sprung for longer than a blow lasts, and should hurt once each time.
  player.mercyTicks = isTrap ? tuning.traps.activeTicks : tuning.player.mercyTicks;
  events.push({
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
  state.killedBy = by;
  events.push({ kind: 'died', by });
}

export function heal({ state: { player }, tuning, events }: World, most: number): void {
  const amount = Math.min(most, maxHp(player, tuning) - player.hp);
  if (amount <= 0 || player.hp === 0) return;
  player.hp += amount;
  events.push({ kind: 'healed', amount });
}
