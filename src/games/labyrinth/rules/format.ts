import * as v from 'valibot';
import type { Format } from '../../../core/sim/contract.ts';
import { wholeNumber } from '../../../core/storage/document.ts';
import { DIRECTIONS, isDirection } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { BLOWS, type Tuning } from '../content/tuning.ts';
import { isCave, isConnected } from './maze.ts';
import { mostExtraPassages, SIDE } from './options.ts';
import {
  ENDINGS,
  type Input,
  type Labyrinth,
  MODES,
  SHOT_RESULTS,
  STENCHES,
  type State,
} from './types.ts';

const SIZE = wholeNumber(SIDE.least, SIDE.most);
const COUNT = wholeNumber();
/** Any number may be asked for, and the maze takes as many as it can hold. */
const ASKED = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const OPTIONS = v.pipe(
  v.strictObject({
    mode: v.picklist(MODES),
    rows: SIZE,
    cols: SIZE,
    interconnectivity: COUNT,
    wrapping: v.boolean(),
    treasure: wholeNumber(1, 100),
    otyughs: wholeNumber(1, Number.MAX_SAFE_INTEGER),
    pits: v.nullable(ASKED),
    thieves: ASKED,
    shadows: ASKED,
  }),
  v.check(
    ({ rows, cols, wrapping, interconnectivity }) =>
      interconnectivity <= mostExtraPassages(rows, cols, wrapping),
    'it asks for more passages than there is room for',
  ),
);

function stateSchema(tuning: Tuning): v.GenericSchema<unknown, State> {
  const cell = v.strictObject({
    otyugh: v.nullable(wholeNumber(0, tuning.otyughHits)),
    pit: v.boolean(),
    arrows: wholeNumber(0, tuning.arrowsInAPile[1]),
    gems: v.array(v.picklist(tuning.pools.gems)),
    smelt: v.nullable(v.strictObject({ stench: v.picklist(STENCHES), kills: COUNT })),
  });
  const shot = v.strictObject({
    from: COUNT,
    direction: v.picklist(DIRECTIONS),
    distance: wholeNumber(1, tuning.farthestShot),
    result: v.picklist(SHOT_RESULTS),
  });
  const fight = v.strictObject({
    hp: wholeNumber(1, tuning.duel.hp),
    shadowHp: wholeNumber(1, tuning.duel.shadowHp),
    signal: v.picklist(tuning.pools.signals),
    waiting: COUNT,
  });
  return v.pipe(
    v.strictObject({
      rows: SIZE,
      cols: SIZE,
      exits: v.pipe(v.array(wholeNumber(1, 15)), v.readonly()),
      start: COUNT,
      exit: COUNT,
      cells: v.array(cell),
      safeRoute: v.boolean(),
      par: v.nullable(COUNT),
      thieves: v.array(COUNT),
      shadows: v.array(COUNT),
      place: COUNT,
      arrows: COUNT,
      gems: v.strictObject(v.entriesFromList(tuning.pools.gems, COUNT)),
      route: v.array(COUNT),
      shots: v.array(shot),
      fight: v.nullable(fight),
      shadowsBeaten: COUNT,
      hints: COUNT,
      hopeless: v.boolean(),
      ending: v.nullable(v.picklist(ENDINGS)),
      revealed: v.boolean(),
      score: COUNT,
    }),
    v.check((state) => isWithinItsMaze(state), 'something lies outside its maze'),
    v.check((state) => isJoinedUp(state), 'its passages do not join up'),
    v.check((state) => hasFittingEnd(state), 'its ending does not fit'),
  );
}

function isWithinItsMaze(state: State): boolean {
  const size = state.rows * state.cols;
  const { start, exit, place, thieves, shadows, route, shots } = state;
  const places = [
    start,
    exit,
    place,
    ...thieves,
    ...shadows,
    ...route,
    ...shots.map(({ from }) => from),
  ];
  const sized = state.exits.length === size && state.cells.length === size;
  return sized && places.every((cell) => cell < size) && route.at(-1) === place;
}

/** With a cave somewhere in a joined-up maze, no arrow can circle in tunnels for ever. */
function isJoinedUp(state: State): boolean {
  return isConnected(state) && isCave(state, state.exit);
}

function hasFittingEnd({ ending, revealed, place, exit, cells }: State): boolean {
  return at(cells, place).smelt !== null && (ending !== null || (!revealed && place !== exit));
}

/** An input as the command that a player would type. */
export function commandOf(input: Input): string {
  if (input.kind === 'move') return `move ${input.direction}`;
  if (input.kind === 'shoot') return `shoot ${input.direction} ${input.distance}`;
  return input.kind === 'pick' && input.loot !== 'all' ? `pick ${input.loot}` : input.kind;
}

function readInput(text: string): Input | undefined {
  const [verb = '', word = '', distance] = text.split(' ');
  const bare = [...BLOWS, 'auto', 'hint', 'reveal'] as const;
  const kind = bare.find((each) => each === text);
  if (kind) return { kind };
  if (verb === 'pick')
    return { kind: verb, loot: word === 'gems' || word === 'arrows' ? word : 'all' };
  if (!isDirection(word)) return undefined;
  if (verb === 'move') return { kind: verb, direction: word };
  return verb === 'shoot' ? { kind: verb, direction: word, distance: Number(distance) } : undefined;
}

export const format: Format<Labyrinth> = {
  options: () => OPTIONS,
  state: stateSchema,
  writeInput: commandOf,
  readInput,
  facts: (state) => [state.place, state.arrows, state.score, state.fight?.hp ?? 0],
  stepsPerCheck: 1,
};
