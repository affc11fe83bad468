import type { Result } from '../../../../core/sim/contract.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Tuning } from '../../content/puzzle/table.ts';
import { allCells, exitsOf, type Position, positionOf } from '../maze.ts';
import { advise, lossBy } from './advice.ts';
import { chartIn, cluesAt, plainlySafe, suspectsIn } from './chart.ts';
import type { State, Summary } from './types.ts';
import type { View } from './view-types.ts';

export function summaryOf({ grade, lesson, hints, score, isPractice }: State): Summary {
  return { grade, lesson, hints, score, isPractice };
}

export function hidden(state: State): { otyughs: Position[]; pits: Position[] } {
  const place = (cell: number): Position => positionOf(state, cell);
  return { otyughs: state.otyughs.map(place), pits: state.pits.map(place) };
}

export function countTold(
  { otyughs: { length }, revealed }: State,
  { laws }: Tuning,
): number | null {
  return laws.noCount && length > 0 && !revealed ? null : length;
}

export function mapOf(state: State): View['map'] {
  return allCells(state).map((cell) => {
    const [row, col] = positionOf(state, cell);
    return { row, col, exits: [...exitsOf(state, cell)] };
  });
}

function lessonOf({ lesson: number }: State, { lessons }: Tuning): View['lesson'] {
  if (number === null) return null;
  const { name, idea, task } = at(lessons, number - 1);
  return { number, of: lessons.length, name, idea, task };
}

export function view(state: State, tuning: Tuning): View {
  const chart = chartIn(state, tuning);
  const place = (cell: number): Position => positionOf(state, cell);
  const [row, col] = place(state.place);
  const advice = state.hintStage > 0 ? advise(chart) : undefined;
  const { stench = 'none', breeze = false } = chart.air[state.place] ?? {};
  return {
    grade: state.grade,
    lesson: lessonOf(state, tuning),
    rows: state.rows,
    cols: state.cols,
    map: mapOf(state),
    row,
    col,
    exits: [...exitsOf(state, state.place)],
    stench,
    breeze,
    twists: tuning.inForce.map(({ id, name, text }) => ({ id, name, text })),
    laws: { ...tuning.laws },
    otyughsLeft: countTold(state, tuning),
    arrows: countTold(state, tuning),
    pits: state.pits.length,
    nearestShot: tuning.shot[0],
    farthestShot: tuning.shot[1],
    cells: chart.air.flatMap((air, cell) => {
      const [row, col] = place(cell);
      const first = state.smelt[cell] ?? null;
      return air ? { row, col, ...air, was: first === air.stench ? null : first } : [];
    }),
    slain: state.slain.map(place),
    marks: state.marks.flatMap((mark, cell) => (mark ? { place: place(cell), mark } : [])),
    clues: allCells(state).flatMap((cell) => (chart.air[cell] ? cluesAt(chart, cell) : [])),
    suspects: state.revealed ? [] : suspectsIn(chart),
    canExplore: plainlySafe(chart).length > 0,
    moves: state.moves,
    hints: state.hints,
    hint: advice ? { stage: state.hintStage, ...advice } : null,
    loss: state.slip && lossBy(state.slip, chart),
    isPractice: state.isPractice,
    summary: state.otyughs.length === 0 ? summaryOf(state) : null,
    revealed: state.revealed ? hidden(state) : null,
  };
}

/** A puzzle that is finished after a mistake is lost all the same. */
export function result({ otyughs, slip, isPractice, score }: State): Result {
  const isOver = slip !== null || otyughs.length === 0;
  return { status: isOver ? (isPractice ? 'lost' : 'won') : 'playing', score, depth: 0 };
}
