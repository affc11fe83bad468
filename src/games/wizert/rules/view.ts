import type { Result } from '../../../core/contract.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { ROOMS } from '../content/rooms.ts';
import type { Tuning } from '../content/tuning.ts';
import { enemyHere, neighbour } from './dungeon.ts';
import type { Ending, State, Summary, View } from './types.ts';

export function view(state: State, tuning: Tuning): View {
  const roomId = at(tuning.cells, state.place).room;
  const enemy = enemyHere(state, tuning);
  return {
    hp: state.hp,
    maxHp: tuning.hp,
    mp: state.mp,
    maxMp: tuning.mp,
    room: ROOMS[roomId].description,
    roomId,
    roomName: ROOMS[roomId].name,
    exits: DIRECTIONS.filter((direction) => neighbour(state.place, direction, tuning) !== null),
    enemy: enemy && {
      id: enemy,
      name: tuning.enemies[enemy].name,
      hp: at(state.rooms, state.place).enemyHp,
      maxHp: tuning.enemies[enemy].hp,
    },
    fireball: { cost: tuning.fireball.cost, damage: tuning.fireball.damage },
    heal: { cost: tuning.heal.cost, restores: tuning.heal.restores },
    fleeChance: tuning.fleeChance,
    summary: state.ending && summary(state, state.ending, tuning),
  };
}

export function summary(state: State, ending: Ending, tuning: Tuning): Summary {
  const defeated = state.rooms.filter(
    (room, place) => room.enemyHp === 0 && at(tuning.cells, place).enemy,
  );
  return {
    ending,
    roomsSeen: state.rooms.filter((room) => room.seen).length,
    enemiesDefeated: defeated.length,
    score: state.score,
  };
}

export function result({ ending, score }: State): Result {
  if (!ending) return { status: 'playing', score, depth: 1 };
  return { status: ending === 'escaped' ? 'won' : 'lost', score, depth: 1 };
}
