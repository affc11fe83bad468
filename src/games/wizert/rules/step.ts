import type { Context } from '../../../core/contract.ts';
import { type Direction, isDirection } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { EnemyId, Tuning } from '../content/tuning.ts';
import { enemyHere, isStranded, neighbour } from './dungeon.ts';
import type { Ending, Event, Input, State, Wizert } from './types.ts';
import { summary } from './view.ts';

interface Turn {
  readonly state: State;
  readonly tuning: Tuning;
  readonly events: Event[];
}

export function step(state: State, input: Input, { dice, tuning }: Context<Wizert>): Event[] {
  const turn: Turn = { state, tuning, events: [] };
  const enemy = enemyHere(state, tuning);
  if (isDirection(input)) enter(turn, neighbour(state.place, input, tuning) ?? state.place, input);
  else if (enemy && input === 'attack') castFireball(turn, enemy);
  else if (enemy && input === 'heal') castHeal(turn, enemy);
  else if (enemy) flee(turn, enemy, dice.chance(tuning.fleeChance));

  // Whatever he did, an enemy still in the room strikes, and guards its potion.
  const survivor = enemyHere(state, tuning);
  if (survivor) strike(turn, survivor);
  else drink(turn);
  judge(turn);
  return turn.events;
}

/** `direction` is null for an escape, where he runs without looking. */
function enter({ state, tuning, events }: Turn, place: number, direction: Direction | null): void {
  const room = at(state.rooms, place);
  state.cameFrom = state.place;
  state.place = place;
  if (!room.seen) state.score += tuning.points.room;
  room.seen = true;
  events.push({ kind: 'entered', direction, room: at(tuning.cells, place).room });
  const enemy = enemyHere(state, tuning);
  if (enemy)
    events.push({ kind: 'met', enemy, name: tuning.enemies[enemy].name, hp: room.enemyHp });
}

function castFireball({ state, tuning, events }: Turn, enemy: EnemyId): void {
  const { cost, damage } = tuning.fireball;
  const { name } = tuning.enemies[enemy];
  const room = at(state.rooms, state.place);
  state.mp -= cost;
  room.enemyHp = Math.max(0, room.enemyHp - damage);
  events.push({ kind: 'burned', enemy, name, cost, damage, enemyHp: room.enemyHp });
  if (room.enemyHp > 0) return;
  state.score += tuning.points.enemy;
  events.push({ kind: 'defeated', enemy, name });
}

function castHeal({ state, tuning, events }: Turn, enemy: EnemyId): void {
  const { cost, restores } = tuning.heal;
  const restored = Math.min(restores, tuning.hp - state.hp);
  state.mp -= cost;
  state.hp += restored;
  const { name } = tuning.enemies[enemy];
  const { enemyHp } = at(state.rooms, state.place);
  events.push({ kind: 'healed', cost, restored, hp: state.hp, name, enemyHp });
}

function flee(turn: Turn, enemy: EnemyId, escaped: boolean): void {
  turn.events.push({ kind: 'fled', name: turn.tuning.enemies[enemy].name, escaped });
  if (escaped) enter(turn, turn.state.cameFrom, null);
}

function strike({ state, tuning, events }: Turn, enemy: EnemyId): void {
  const { name, attack, damage } = tuning.enemies[enemy];
  state.hp = Math.max(0, state.hp - damage);
  events.push({ kind: 'struck', enemy, name, attack, damage, hp: state.hp });
}

function drink({ state, tuning, events }: Turn): void {
  const room = at(state.rooms, state.place);
  const { potion } = at(tuning.cells, state.place);
  if (!potion || !room.hasPotion) return;
  const { name, restores, amount } = tuning.potions[potion];
  const restored = Math.min(amount, tuning[restores] - state[restores]);
  state[restores] += restored;
  room.hasPotion = false;
  events.push({ kind: 'drank', potion, name, restored, hp: state.hp, mp: state.mp });
}

export function endingOf(state: State, tuning: Tuning): Ending | null {
  if (state.hp === 0) return 'slain';
  if (state.place === state.exit) return 'escaped';
  return isStranded(state, tuning) ? 'stranded' : null;
}

function judge({ state, tuning, events }: Turn): void {
  const ending = endingOf(state, tuning);
  if (!ending) return;
  state.ending = ending;
  if (ending === 'escaped') state.score += tuning.points.escape + state.hp;
  events.push({ kind: 'ended', ...summary(state, ending, tuning) });
}
