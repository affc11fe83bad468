// All that the player knows, and what it plainly shows with no reasoning.

import type { Direction } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import type { Tuning } from '../../content/puzzle/table.ts';
import {
  allCells,
  BITS,
  beside,
  cellAt,
  isCave,
  type Position,
  positionOf,
  stepsFrom,
} from '../maze.ts';
import type { Stench } from '../types.ts';
import { hidesStench, isBeside, type Plan, planOf, type Shot, stenchAt } from './plan.ts';
import type { Clue, State } from './types.ts';
import type { Suspect, View } from './view-types.ts';

export interface Air {
  readonly stench: Stench;
  readonly breeze: boolean;
}

export interface Chart {
  readonly plan: Plan;
  readonly here: number;
  /** By cell, as it is now. Null where the player has not been. */
  readonly air: readonly (Air | null)[];
  readonly slain: readonly number[];
  /** Null where it is not told. */
  readonly otyughsLeft: number | null;
}

export function airAt(plan: Plan, { otyughs, slain, pits }: State, cell: number): Air {
  const breeze = isBeside(plan, pits, cell);
  const stinking = plan.laws.deadStink ? [...otyughs, ...slain] : otyughs;
  return { stench: hidesStench(plan, breeze) ? 'none' : stenchAt(plan, stinking, cell), breeze };
}

export function chartIn(state: State, tuning: Tuning): Chart {
  const plan = planOf(state, tuning);
  const air = state.smelt.map((smelt, cell) => smelt && airAt(plan, state, cell));
  const otyughsLeft = tuning.laws.noCount ? null : state.otyughs.length;
  return { plan, here: state.place, air, slain: state.slain, otyughsLeft };
}

export const chartOf = remembering((view: View): Chart => {
  const exits = view.map.map((cell) => cell.exits.reduce((bits, way) => bits | BITS[way], 0));
  const air = exits.map((): Air | null => null);
  for (const cell of view.cells) air[cellAt(view, [cell.row, cell.col])] = cell;
  return {
    plan: planOf(
      { ...view, exits },
      { shot: [view.nearestShot, view.farthestShot], laws: view.laws },
    ),
    here: cellAt(view, [view.row, view.col]),
    air,
    slain: view.slain.map((place) => cellAt(view, place)),
    otyughsLeft: view.otyughsLeft,
  };
});

/** Whether the map alone shows that it is harmless. */
export function isKnown({ plan, air, slain }: Chart, cell: number): boolean {
  return air[cell] !== null || !isCave(plan, cell) || slain.includes(cell);
}

export function isBlocked({ plan, slain }: Chart, cell: number): boolean {
  return plan.laws.deadBlock === true && slain.includes(cell);
}

export function openExits(view: View): Direction[] {
  const chart = chartOf(view);
  return view.exits.filter((exit) => !isBlocked(chart, beside(view, chart.here, exit)));
}

/** Undefined where the player has not been, or could not tell. */
export function stenchIn({ plan, air }: Chart, cell: number): Stench | undefined {
  const here = air[cell];
  return here && !hidesStench(plan, here.breeze) ? here.stench : undefined;
}

function mayHoldOtyugh(chart: Chart, cell: number): boolean {
  return (
    !isKnown(chart, cell) &&
    at(chart.plan.around, cell).every((other) => stenchIn(chart, other) !== 'none')
  );
}

function mayHoldPit(chart: Chart, cell: number): boolean {
  const { plan, air } = chart;
  return (
    !isKnown(chart, cell) && at(plan.beside, cell).every((other) => air[other]?.breeze !== false)
  );
}

/** The steps to each cell that can be walked to at no risk, nearest first. */
export const reachOf = remembering(
  (chart: Chart): ReadonlyMap<number, number> =>
    stepsFrom(
      chart.plan,
      chart.here,
      undefined,
      (cell) => isKnown(chart, cell) && !isBlocked(chart, cell),
    ),
);

/** From here to a cell in reach or beside it, both ends included. */
export function routeTo(chart: Chart, cell: number): number[] | undefined {
  const reach = reachOf(chart);
  if (isBlocked(chart, cell)) return undefined;
  const route = [cell];
  for (let last = cell; last !== chart.here; route.unshift(last)) {
    const [nearest] = at(chart.plan.beside, last)
      .filter((other) => reach.has(other))
      .sort((a, b) => (reach.get(a) ?? 0) - (reach.get(b) ?? 0));
    if (nearest === undefined) return undefined;
    last = nearest;
  }
  return route;
}

/** The cells not yet visited, next to one that is, which nothing casts doubt on. */
export function plainlySafe(chart: Chart): number[] {
  const { plan, air } = chart;
  return allCells(plan).filter(
    (cell) =>
      !air[cell] &&
      !isBlocked(chart, cell) &&
      at(plan.beside, cell).some((other) => air[other]) &&
      !mayHoldOtyugh(chart, cell) &&
      !mayHoldPit(chart, cell),
  );
}

/** The shots at a cave that the player can walk to, nearest first. */
export function shotsAt(chart: Chart, cave: number): Shot[] {
  const reach = reachOf(chart);
  return at(chart.plan.shots, cave)
    .filter(({ from }) => reach.has(from))
    .sort((a, b) => (reach.get(a.from) ?? 0) - (reach.get(b.from) ?? 0));
}

/** Whether the map shows a cave as one that a stench nearby may come from. */
function mayStink(chart: Chart, cave: number): boolean {
  const { noDoubtSigns, deadStink } = chart.plan.laws;
  if (deadStink && chart.slain.includes(cave)) return true;
  return noDoubtSigns ? !isKnown(chart, cave) : mayHoldOtyugh(chart, cave);
}

function mayBlow(chart: Chart, cave: number): boolean {
  return chart.plan.laws.noDoubtSigns ? !isKnown(chart, cave) : mayHoldPit(chart, cave);
}

export function cluesAt(chart: Chart, cell: number): Clue[] {
  const { plan, air } = chart;
  const { stench = 'none', breeze = false } = air[cell] ?? {};
  const left = (caves: Plan['near'], mayHold: typeof mayHoldPit): Position[] =>
    at(caves, cell).flatMap((cave) => (mayHold(chart, cave) ? [positionOf(plan, cave)] : []));
  const clues: Clue[] = [];
  if (stench !== 'none') {
    const near = stench === 'faint' ? [] : left(plan.near, mayStink);
    clues.push({
      cell: positionOf(plan, cell),
      kind: stench,
      near,
      far: left(plan.far, mayStink),
    });
  }
  if (breeze)
    clues.push({
      cell: positionOf(plan, cell),
      kind: 'breeze',
      near: left(plan.near, mayBlow),
      far: [],
    });
  return clues;
}

/** The visited cells whose stench or breeze may come from this cave, or rules it out. */
export function cluesOn(chart: Chart, cave: number): number[] {
  const { plan, air } = chart;
  return at(plan.around, cave).filter((cell) => {
    const here = air[cell];
    return (
      here &&
      (stenchIn(chart, cell) !== 'none' || (here.breeze && at(plan.beside, cave).includes(cell)))
    );
  });
}

export function suspectsIn(chart: Chart): Suspect[] {
  const { plan, air } = chart;
  const reach = reachOf(chart);
  return plan.caves.flatMap((cave) => {
    if (isKnown(chart, cave)) return [];
    const doors = at(plan.beside, cave);
    const otyugh =
      mayStink(chart, cave) &&
      at(plan.around, cave).some((cell) => air[cell] && stenchIn(chart, cell) !== 'none');
    const pit = mayBlow(chart, cave) && doors.some((cell) => air[cell]?.breeze);
    if (!otyugh && !pit) return [];
    const canEnter = doors.some((cell) => reach.has(cell));
    const canShoot = otyugh && at(plan.shots, cave).some(({ from }) => reach.has(from));
    return { place: positionOf(plan, cave), otyugh, pit, canEnter, canShoot };
  });
}
