import type { Result } from '../../../core/sim/contract.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { ROOMS } from '../content/rooms.ts';
import type { Tuning } from '../content/tuning.ts';
import { cellsOf, commonEnemies, enemyHere, fullHp, neighbour } from './dungeon.ts';
import { lettersOf, sensesOf } from './floors.ts';
import { costOf, fireballOf, fleeChanceOf, healOf, mostOf, nameOf, nextBlow } from './powers.ts';
import type { Ending, Hunt, State, Summary, View } from './types.ts';

function huntView(state: State, hunt: Hunt, tuning: Tuning): View['hunt'] {
  const enemy = enemyHere(state, tuning);
  const isWalking = !enemy && !state.ending && hunt.offers.length === 0;
  return {
    floor: hunt.trails.length + 1,
    floors: hunt.floors.length,
    turns: hunt.turns,
    par: hunt.par,
    ward: { cost: costOf(state, 'ward', tuning), returns: tuning.hunt.ward.returns },
    enemies: commonEnemies(tuning).map((id) => ({ id, name: tuning.enemies[id].name })),
    boss: tuning.hunt.boss.title,
    boons: hunt.boons.map((id) => ({ ...tuning.hunt.boons[id] })),
    offers: hunt.offers.map((id) => ({ ...tuning.hunt.boons[id] })),
    senses: isWalking ? sensesOf(state, tuning) : null,
    next: enemy && nextBlow(state, enemy, tuning),
  };
}

export function view(state: State, tuning: Tuning): View {
  const cell = at(cellsOf(state, tuning), state.place);
  const enemy = enemyHere(state, tuning);
  return {
    hp: state.hp,
    maxHp: mostOf(state, 'hp', tuning),
    mp: state.mp,
    maxMp: mostOf(state, 'mp', tuning),
    room: ROOMS[cell.room].description,
    roomId: cell.room,
    roomName: ROOMS[cell.room].name,
    exits: DIRECTIONS.filter((direction) => neighbour(state.place, direction, tuning) !== null),
    enemy: enemy && {
      id: enemy,
      name: nameOf(state, enemy, tuning),
      hp: at(state.rooms, state.place).enemyHp,
      maxHp: fullHp(cell, tuning),
    },
    fireball: fireballOf(state, tuning),
    heal: healOf(state, tuning),
    fleeChance: fleeChanceOf(state, enemy, tuning),
    usualFleeChance: tuning.fleeChance,
    summary: state.ending && summary(state, state.ending, tuning),
    isFresh: state.score === 0,
    hunt: state.hunt && huntView(state, state.hunt, tuning),
  };
}

function mapKey({ hunt: { legend, boss }, enemies }: Tuning): NonNullable<Summary['hunt']>['key'] {
  return {
    enemies: legend.flatMap(({ letter, holds: { enemy, rabid } }) =>
      enemy && !rabid ? { letter, name: enemy === boss.id ? boss.title : enemies[enemy].name } : [],
    ),
    potions: legend.filter(({ holds }) => holds.potion).map(({ letter }) => letter),
  };
}

export function summary(state: State, ending: Ending, tuning: Tuning): Summary {
  const { hunt, rooms, score } = state;
  const seen = [...rooms.keys()].filter((place) => at(rooms, place).seen);
  if (!hunt) {
    const defeated = rooms.filter(
      (room, place) => room.enemyHp === 0 && at(tuning.cells, place).enemy,
    );
    return { ending, roomsSeen: seen.length, enemiesDefeated: defeated.length, score };
  }
  const trails = [...hunt.trails, seen];
  const maps = trails.map((trail, floor) => ({
    rows: lettersOf(at(hunt.floors, floor), tuning),
    seen: [...trail],
  }));
  return {
    ending,
    roomsSeen: trails.flat().length,
    enemiesDefeated: hunt.defeated,
    score,
    hunt: { turns: hunt.turns, par: hunt.par, maps, key: mapKey(tuning) },
  };
}

export function result({ ending, score, hunt }: State): Result {
  const depth = hunt ? hunt.trails.length + 1 : 1;
  if (!ending) return { status: 'playing', score, depth };
  return { status: ending === 'escaped' ? 'won' : 'lost', score, depth };
}
