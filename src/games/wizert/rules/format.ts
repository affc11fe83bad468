import * as v from 'valibot';
import type { Format } from '../../../core/sim/contract.ts';
import { wholeNumber } from '../../../core/storage/document.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { cellsOf, enemyHere, fullHp, isEmpty, stepsBetween } from './dungeon.ts';
import { mostOf } from './powers.ts';
import { endingOf } from './step.ts';
import { ENDINGS, type Input, MODES, type State, TAKES, type Wizert } from './types.ts';

const INPUTS: readonly Input[] = [...DIRECTIONS, 'attack', 'heal', 'flee', 'ward', ...TAKES];

function stateSchema(tuning: Tuning): v.GenericSchema<unknown, State> {
  const place = wholeNumber(0, tuning.cells.length - 1);
  const room = v.strictObject({
    enemyHp: wholeNumber(),
    hasPotion: v.boolean(),
    seen: v.boolean(),
  });
  const cell = v.strictObject({
    room: v.picklist(tuning.cells.map((each) => each.room)),
    enemy: v.exactOptional(v.picklist(tuning.pools.enemies)),
    potion: v.exactOptional(v.picklist(tuning.pools.potions)),
    rabid: v.exactOptional(v.boolean()),
  });
  const floor = v.strictObject({
    cells: v.pipe(v.array(cell), v.length(tuning.cells.length)),
    start: place,
    exit: place,
  });
  const boons = v.array(v.picklist(tuning.pools.boons));
  const floors = tuning.hunt.floors.length;
  const hunt = v.strictObject({
    floors: v.pipe(v.array(floor), v.length(floors)),
    trails: v.pipe(v.array(v.array(place)), v.maxLength(floors - 1)),
    boons: v.pipe(boons, v.maxLength(floors - 1)),
    offers: boons,
    beat: wholeNumber(),
    turns: wholeNumber(),
    par: wholeNumber(),
    defeated: wholeNumber(),
  });
  return v.pipe(
    v.strictObject({
      hp: wholeNumber(),
      mp: wholeNumber(),
      place,
      cameFrom: place,
      start: place,
      exit: place,
      rooms: v.pipe(v.array(room), v.length(tuning.cells.length)),
      score: wholeNumber(),
      ending: v.nullable(v.picklist(ENDINGS)),
      hunt: v.nullable(hunt),
    }),
    v.check(
      (state) => state.hp <= mostOf(state, 'hp', tuning) && state.mp <= mostOf(state, 'mp', tuning),
      'the Wizert has more HP or MP than he could',
    ),
    v.check((state) => offersFit(state), 'its boons do not fit the stairs'),
    v.check((state) => stairsFit(state), 'its stairs are in the wrong room'),
    v.check((state) => roomsFit(state, tuning), 'a room holds what it never could'),
    v.check((state) => hasWayBack(state, tuning), 'the Wizert cannot have come from there'),
    v.check((state) => state.ending === endingOf(state, tuning), 'its ending does not fit'),
  );
}

function roomsFit(state: State, tuning: Tuning): boolean {
  const fit = state.rooms.every((room, place) => {
    const cell = at(cellsOf(state, tuning), place);
    return room.enemyHp <= fullHp(cell, tuning) && (cell.potion !== undefined || !room.hasPotion);
  });
  return (
    fit && (state.hunt !== null || (isEmpty(state.start, tuning) && isEmpty(state.exit, tuning)))
  );
}

/** Boons are offered on arrival, which a foe or a potion on the stairs would put off. */
function stairsFit({ hunt, exit }: State): boolean {
  if (!hunt) return true;
  return hunt.floors
    .slice(hunt.trails.length, -1)
    .every((floor, below) => isEmpty(below === 0 ? exit : floor.exit, floor));
}

function offersFit({ hunt, place, exit }: State): boolean {
  const isOnStairs = hunt !== null && place === exit && hunt.trails.length < hunt.floors.length - 1;
  return (hunt?.offers.length ?? 0) === (isOnStairs ? TAKES.length : 0);
}

function hasWayBack(state: State, tuning: Tuning): boolean {
  if (!enemyHere(state, tuning)) return true;
  const isNextDoor = stepsBetween(state.place, state.cameFrom, tuning) === 1;
  return isNextDoor && at(state.rooms, state.cameFrom).enemyHp === 0;
}

export const format: Format<Wizert> = {
  options: () => v.strictObject({ mode: v.picklist(MODES) }),
  state: stateSchema,
  writeInput: (input) => input,
  readInput: (text) => INPUTS.find((input) => input === text),
  facts: (state) => [state.hp, state.mp, state.place, state.score],
  stepsPerCheck: 1,
};
