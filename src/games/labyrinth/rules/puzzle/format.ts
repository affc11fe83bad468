import * as v from 'valibot';
import type { Format } from '../../../../core/sim/contract.ts';
import { wholeNumber } from '../../../../core/storage/document.ts';
import { DIRECTIONS, isDirection } from '../../../../kit/directions.ts';
import { storedTwists } from '../../../../kit/twists.ts';
import { GRADES, type Tuning } from '../../content/puzzle/table.ts';
import {
  allCells,
  crossesEdge,
  exitsOf,
  isCave,
  isConnected,
  type Position,
  stepsFrom,
} from '../maze.ts';
import { STENCHES } from '../types.ts';
import { HINT_STAGES, type Input, type Options, PENCILS, SLIPS, type State } from './types.ts';
import type { Puzzle } from './view-types.ts';

const COUNT = wholeNumber();
const SIZE = wholeNumber(1, 25);

function kindFields({ lessons }: Tuning): {
  grade: v.GenericSchema<unknown, Options['grade']>;
  lesson: v.GenericSchema<unknown, Options['lesson']>;
} {
  return {
    grade: v.nullable(v.picklist(GRADES)),
    lesson: v.nullable(wholeNumber(1, lessons.length)),
  };
}

function isOneKind({ grade, lesson }: Pick<Options, 'grade' | 'lesson'>): boolean {
  return (grade === null) !== (lesson === null);
}

function isSound(state: State, { laws }: Tuning): boolean {
  const { rows, cols, exits, smelt, marks, otyughs, pits, slain, start, place, slip } = state;
  const size = rows * cols;
  const caves = [...otyughs, ...pits, ...slain];
  if ([exits, smelt, marks].some(({ length }) => length !== size)) return false;
  if ([...caves, start, place, slip?.cave ?? 0].some((cell) => cell >= size)) return false;
  const wraps = (cell: number): boolean =>
    DIRECTIONS.some((way) => exitsOf(state, cell).includes(way) && crossesEdge(state, cell, way));
  const visited = smelt.filter((stench) => stench !== null);
  return (
    isOneKind(state) &&
    isConnected(state) &&
    (laws.wraps || !allCells(state).some(wraps)) &&
    caves.length > pits.length &&
    new Set(caves).size === caves.length &&
    caves.every((cell) => isCave(state, cell)) &&
    [...otyughs, ...pits].every((cell) => smelt[cell] === null) &&
    !(laws.deadBlock && slain.some((cell) => smelt[cell] !== null)) &&
    smelt[place] !== null &&
    stepsFrom(state, place, undefined, (cell) => smelt[cell] !== null).size === visited.length &&
    (slip === null || state.isPractice) &&
    (otyughs.length === 0 ? state.revealed : slip !== null || !state.revealed)
  );
}

/** An input as the command that a player would type. */
export function commandOf(input: Input): string {
  if (input.kind === 'move') return `move ${input.direction}`;
  if (input.kind === 'shoot') return `shoot ${input.direction} ${input.distance}`;
  if (input.kind === 'mark') return `mark ${input.place.join(' ')} ${input.mark ?? 'none'}`;
  const place = ('place' in input && input.place) || [];
  return [input.kind === 'kill' ? 'shoot' : input.kind, ...place].join(' ');
}

function readInput(text: string): Input | undefined {
  if (text === 'hint' || text === 'continue' || text === 'reveal') return { kind: text };
  if (text === 'explore') return { kind: text, place: null };
  const [kind, first = '', second, third] = text.split(' ');
  if (isDirection(first)) {
    if (kind === 'move') return { kind, direction: first };
    return kind === 'shoot' ? { kind, direction: first, distance: Number(second) } : undefined;
  }
  const place: Position = [Number(first), Number(second)];
  if (kind === 'mark') return { kind, place, mark: PENCILS.find((mark) => mark === third) ?? null };
  if (kind === 'go' || kind === 'explore') return { kind, place };
  return kind === 'shoot' ? { kind: 'kill', place } : undefined;
}

export const format: Format<Puzzle> = {
  options: (tuning) =>
    v.pipe(
      v.strictObject({
        mode: v.literal('puzzle'),
        ...kindFields(tuning),
        twists: storedTwists(tuning.twists),
      }),
      v.check((options) => isOneKind(options), 'it must have a grade or a lesson'),
      v.check(({ lesson, twists }) => !(lesson && twists), 'a lesson takes no twists'),
    ),
  state: (tuning) =>
    v.pipe(
      v.strictObject({
        ...kindFields(tuning),
        rows: SIZE,
        cols: SIZE,
        exits: v.array(wholeNumber(1, 15)),
        start: COUNT,
        otyughs: v.array(COUNT),
        slain: v.array(COUNT),
        pits: v.array(COUNT),
        place: COUNT,
        smelt: v.array(v.nullable(v.picklist(STENCHES))),
        marks: v.array(v.nullable(v.picklist(PENCILS))),
        moves: COUNT,
        hints: COUNT,
        hintStage: wholeNumber(0, HINT_STAGES),
        slip: v.nullable(v.strictObject({ kind: v.picklist(SLIPS), cave: v.nullable(COUNT) })),
        isPractice: v.boolean(),
        revealed: v.boolean(),
        score: COUNT,
      }),
      v.check((state) => isSound(state, tuning), 'it is not a puzzle that can be played'),
    ),
  writeInput: commandOf,
  readInput,
  facts: ({ place, otyughs, moves, hints, score }) => [place, otyughs.length, moves, hints, score],
  stepsPerCheck: 1,
};
