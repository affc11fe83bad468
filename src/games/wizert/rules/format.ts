import * as v from 'valibot';
import type { Format } from '../../../core/contract.ts';
import { wholeNumber } from '../../../core/document.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { enemyHere, isEmpty, stepsBetween } from './dungeon.ts';
import { endingOf } from './step.ts';
import { ENDINGS, type Input, MODES, type State, type Wizert } from './types.ts';

const INPUTS: readonly Input[] = [...DIRECTIONS, 'attack', 'heal', 'flee'];

function stateSchema(tuning: Tuning): v.GenericSchema<unknown, State> {
  const place = wholeNumber(0, tuning.cells.length - 1);
  const room = v.strictObject({
    enemyHp: wholeNumber(),
    hasPotion: v.boolean(),
    seen: v.boolean(),
  });
  return v.pipe(
    v.strictObject({
      hp: wholeNumber(0, tuning.hp),
      mp: wholeNumber(0, tuning.mp),
      place,
      cameFrom: place,
      start: place,
      exit: place,
      rooms: v.pipe(v.array(room), v.length(tuning.cells.length)),
      score: wholeNumber(),
      ending: v.nullable(v.picklist(ENDINGS)),
    }),
    v.check((state) => roomsFit(state, tuning), 'a room holds what it never could'),
    v.check((state) => hasWayBack(state, tuning), 'the Wizert cannot have come from there'),
    v.check((state) => state.ending === endingOf(state, tuning), 'its ending does not fit'),
  );
}

function roomsFit(state: State, tuning: Tuning): boolean {
  const fit = state.rooms.every((room, place) => {
    const { enemy, potion } = at(tuning.cells, place);
    const mostHp = enemy ? tuning.enemies[enemy].hp : 0;
    return room.enemyHp <= mostHp && (potion !== undefined || !room.hasPotion);
  });
  return fit && isEmpty(state.start, tuning) && isEmpty(state.exit, tuning);
}

function hasWayBack(state: State, tuning: Tuning): boolean {
  if (!enemyHere(state, tuning)) return true;
  const isNextDoor = stepsBetween(state.place, state.cameFrom, tuning) === 1;
  return isNextDoor && at(state.rooms, state.cameFrom).enemyHp === 0;
}

export const format: Format<Wizert> = {
  options: v.strictObject({ mode: v.picklist(MODES) }),
  state: stateSchema,
  writeInput: (input) => input,
  readInput: (text) => INPUTS.find((input) => input === text),
  facts: (state) => [state.hp, state.mp, state.place, state.score],
  stepsPerCheck: 1,
};
