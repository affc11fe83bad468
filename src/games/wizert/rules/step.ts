import type { Context } from '../../../core/sim/contract.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import { sample } from '../../../kit/chance.ts';
import { type Direction, isDirection } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { EnemyId, Tuning } from '../content/tuning.ts';
import { cellsOf, enemyHere, freshRooms, isStranded, neighbour, startClassic } from './dungeon.ts';
import { sensesOf, startHunt } from './floors.ts';
import {
  costOf,
  edgeOf,
  fireballOf,
  fleeChanceOf,
  healOf,
  nameOf,
  nextBlow,
  restore,
} from './powers.ts';
import {
  type Ending,
  type Event,
  type Hunt,
  type Input,
  type Options,
  type State,
  TAKES,
  type Wizert,
} from './types.ts';
import { summary } from './view.ts';

interface Turn {
  readonly state: State;
  readonly tuning: Tuning;
  readonly events: Event[];
}

export function start({ mode }: Options, context: Context<Wizert>): State {
  return mode === 'rabid' ? startHunt(context) : startClassic(context);
}

export function step(state: State, input: Input, { dice, tuning }: Context<Wizert>): Event[] {
  const turn: Turn = { state, tuning, events: [] };
  const { hunt } = state;
  const enemy = enemyHere(state, tuning);
  if (hunt) hunt.turns++;
  if (isDirection(input)) enter(turn, neighbour(state.place, input, tuning) ?? state.place, input);
  else if (enemy && input === 'attack') castFireball(turn, enemy);
  else if (enemy && input === 'heal') castHeal(turn, enemy);
  else if (enemy && input === 'ward') castWard(turn, enemy);
  else if (enemy) flee(turn, enemy, dice.chance(fleeChanceOf(state, enemy, tuning)));
  else if (hunt) descend(turn, hunt, Number(input.at(-1)) - 1);

  // Whatever he did, an enemy still in the room makes its move, and guards its potion.
  const survivor = enemyHere(state, tuning);
  if (survivor) answer(turn, survivor, input === 'ward');
  else drink(turn);
  judge(turn);
  if (hunt && !survivor && !state.ending) lookAbout(turn, hunt, dice);
  return turn.events;
}

/** `direction` is null for an escape, where he runs without looking, and for the stairs. */
function enter({ state, tuning, events }: Turn, place: number, direction: Direction | null): void {
  const room = at(state.rooms, place);
  state.cameFrom = state.place;
  state.place = place;
  if (state.hunt) state.hunt.beat = 0;
  if (!room.seen) state.score += tuning.points.room;
  room.seen = true;
  events.push({ kind: 'entered', direction, room: at(cellsOf(state, tuning), place).room });
  const enemy = enemyHere(state, tuning);
  if (enemy)
    events.push({ kind: 'met', enemy, name: nameOf(state, enemy, tuning), hp: room.enemyHp });
}

function noteDefeat({ state, tuning, events }: Turn, enemy: EnemyId): void {
  if (at(state.rooms, state.place).enemyHp > 0) return;
  state.score += tuning.points.enemy;
  events.push({ kind: 'defeated', enemy, name: nameOf(state, enemy, tuning) });
  if (!state.hunt) return;
  state.hunt.defeated++;
  restore(state, 'mp', edgeOf(state, 'mpAKill', tuning), tuning);
}

function castFireball(turn: Turn, enemy: EnemyId): void {
  const { state, tuning, events } = turn;
  const { cost, damage } = fireballOf(state, tuning);
  const room = at(state.rooms, state.place);
  state.mp -= cost;
  room.enemyHp = Math.max(0, room.enemyHp - damage);
  events.push({
    kind: 'burned',
    enemy,
    name: nameOf(state, enemy, tuning),
    cost,
    damage,
    enemyHp: room.enemyHp,
  });
  noteDefeat(turn, enemy);
}

function castHeal({ state, tuning, events }: Turn, enemy: EnemyId): void {
  const { cost, restores } = healOf(state, tuning);
  const restored = restore(state, 'hp', restores, tuning);
  state.mp -= cost;
  const { enemyHp } = at(state.rooms, state.place);
  events.push({
    kind: 'healed',
    cost,
    restored,
    hp: state.hp,
    name: nameOf(state, enemy, tuning),
    enemyHp,
  });
}

function castWard(turn: Turn, enemy: EnemyId): void {
  const { state, tuning, events } = turn;
  const cost = costOf(state, 'ward', tuning);
  const { beat } = nextBlow(state, enemy, tuning);
  const returned = beat === 'big' ? tuning.hunt.ward.returns : 0;
  const room = at(state.rooms, state.place);
  state.mp -= cost;
  room.enemyHp = Math.max(0, room.enemyHp - returned);
  events.push({ kind: 'warded', cost });
  if (beat === 'rest') return;
  const { attack } = tuning.enemies[enemy];
  events.push({
    kind: 'blocked',
    enemy,
    name: nameOf(state, enemy, tuning),
    attack,
    returned,
    enemyHp: room.enemyHp,
  });
  noteDefeat(turn, enemy);
}

function flee(turn: Turn, enemy: EnemyId, escaped: boolean): void {
  turn.events.push({ kind: 'fled', name: nameOf(turn.state, enemy, turn.tuning), escaped });
  if (escaped) enter(turn, turn.state.cameFrom, null);
}

function answer({ state, tuning, events }: Turn, enemy: EnemyId, isWarded: boolean): void {
  const { beat, damage } = nextBlow(state, enemy, tuning);
  const name = nameOf(state, enemy, tuning);
  if (beat === 'rest') events.push({ kind: 'rested', name });
  else if (!isWarded) {
    state.hp = Math.max(0, state.hp - damage);
    events.push({
      kind: 'struck',
      enemy,
      name,
      attack: tuning.enemies[enemy].attack,
      damage,
      hp: state.hp,
    });
  }
  if (!state.hunt || state.hp === 0) return;
  state.hunt.beat++;
  const next = nextBlow(state, enemy, tuning);
  if (next.beat !== 'hit') events.push({ kind: 'signalled', name, ...next });
}

function drink({ state, tuning, events }: Turn): void {
  const room = at(state.rooms, state.place);
  const { potion } = at(cellsOf(state, tuning), state.place);
  if (!potion || !room.hasPotion) return;
  const { name, restores, amount } = tuning.potions[potion];
  const restored = restore(state, restores, amount + edgeOf(state, 'potionExtra', tuning), tuning);
  room.hasPotion = false;
  events.push({ kind: 'drank', potion, name, restores, restored, hp: state.hp, mp: state.mp });
}

/** At the stairs he is offered boons. Anywhere else he listens at the doors. */
function lookAbout({ state, tuning, events }: Turn, hunt: Hunt, dice: Dice): void {
  if (state.place !== state.exit) {
    events.push({ kind: 'sensed', ...sensesOf(state, tuning) });
    return;
  }
  const open = tuning.pools.boons.filter((id) => !hunt.boons.includes(id));
  hunt.offers = sample(dice, open, TAKES.length);
}

function descend(turn: Turn, hunt: Hunt, offer: number): void {
  const { state, tuning, events } = turn;
  const boon = tuning.hunt.boons[at(hunt.offers, offer)];
  hunt.boons.push(at(hunt.offers, offer));
  hunt.offers = [];
  hunt.trails.push([...state.rooms.keys()].filter((place) => at(state.rooms, place).seen));
  const { cells, start, exit } = at(hunt.floors, hunt.trails.length);
  Object.assign(state, { start, exit, place: start, rooms: freshRooms(cells, start, tuning) });
  const { hp, mp } = tuning.hunt.onStairs;
  events.push(
    { kind: 'blessed', boon: { ...boon } },
    {
      kind: 'descended',
      floor: hunt.trails.length + 1,
      hp: restore(state, 'hp', hp + (boon.edge === 'maxHp' ? boon.amount : 0), tuning),
      mp: restore(state, 'mp', mp + (boon.edge === 'maxMp' ? boon.amount : 0), tuning),
    },
  );
  enter(turn, start, null);
}

export function endingOf(state: State, tuning: Tuning): Ending | null {
  if (state.hp === 0) return 'slain';
  if (state.place === state.exit && !enemyHere(state, tuning)) {
    const isLastFloor = !state.hunt || state.hunt.trails.length === state.hunt.floors.length - 1;
    return isLastFloor ? 'escaped' : null;
  }
  return isStranded(state, tuning) ? 'stranded' : null;
}

function judge({ state, tuning, events }: Turn): void {
  const ending = endingOf(state, tuning);
  if (!ending) return;
  state.ending = ending;
  const underPar = state.hunt ? Math.max(0, state.hunt.par - state.hunt.turns) : 0;
  if (ending === 'escaped')
    state.score += tuning.points.escape + state.hp + underPar * tuning.hunt.pointsATurnUnderPar;
  events.push({ kind: 'ended', ...summary(state, ending, tuning) });
}
