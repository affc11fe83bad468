// All that the player knows, and what it plainly shows with no reasoning.

import { at } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import type { Tuning } from '../../content/puzzle/table.ts';
import { allCells, BITS, cellAt, isCave, type Position, positionOf, stepsFrom } from '../maze.ts';
import type { Stench } from '../types.ts';
import { isBeside, type Plan, planOf, type Shot, stenchAt } from './plan.ts';
import type { Clue, State, Suspect, View } from './types.ts';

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
  readonly otyughsLeft: number;
}

export function chartIn(state: State, { shot }: Tuning): Chart {
  const plan = planOf(state, shot);
  const air = state.smelt.map(
    (smelt, cell) =>
      smelt && {
        stench: stenchAt(plan, state.otyughs, cell),
        breeze: isBeside(plan, state.pits, cell),
      },
  );
  return { plan, here: state.place, air, slain: state.slain, otyughsLeft: state.otyughs.length };
}

export const chartOf = remembering((view: View): Chart => {
  const exits = view.map.map((cell) => cell.exits.reduce((bits, way) => bits | BITS[way], 0));
  const air = exits.map((): Air | null => null);
  for (const cell of view.cells) air[cellAt(view, [cell.row, cell.col])] = cell;
  return {
    plan: planOf({ ...view, exits }, [view.nearestShot, view.farthestShot]),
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

export function mayHoldOtyugh(chart: Chart, cell: number): boolean {
  const { plan, air } = chart;
  return (
    !isKnown(chart, cell) && at(plan.around, cell).every((other) => air[other]?.stench !== 'none')
  );
}

export function mayHoldPit(chart: Chart, cell: number): boolean {
  const { plan, air } = chart;
  return (
    !isKnown(chart, cell) && at(plan.beside, cell).every((other) => air[other]?.breeze !== false)
  );
}

/** The steps to each cell that can be walked to at no risk, nearest first. */
export const reachOf = remembering(
  (chart: Chart): ReadonlyMap<number, number> =>
    stepsFrom(chart.plan, chart.here, undefined, (cell) => isKnown(chart, cell)),
);

/** From here to a cell in reach or beside it, both ends included. */
export function routeTo(chart: Chart, cell: number): number[] | undefined {
  const reach = reachOf(chart);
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

export function cluesAt(chart: Chart, cell: number): Clue[] {
  const { plan, air } = chart;
  const { stench = 'none', breeze = false } = air[cell] ?? {};
  const left = (caves: Plan['near'], mayHold: typeof mayHoldPit): Position[] =>
    at(caves, cell).flatMap((cave) => (mayHold(chart, cave) ? [positionOf(plan, cave)] : []));
  const clues: Clue[] = [];
  if (stench !== 'none') {
    const near = stench === 'faint' ? [] : left(plan.near, mayHoldOtyugh);
    clues.push({
      cell: positionOf(plan, cell),
      kind: stench,
      near,
      far: left(plan.far, mayHoldOtyugh),
    });
  }
  if (breeze)
    clues.push({
      cell: positionOf(plan, cell),
      kind: 'breeze',
      near: left(plan.near, mayHoldPit),
      far: [],
    });
  return clues;
}

/** The visited cells whose stench or breeze may come from this cave, or rules it out. */
export function cluesOn({ plan, air }: Chart, cave: number): number[] {
  return at(plan.around, cave).filter((cell) => {
    const here = air[cell];
    return (
      here && (here.stench !== 'none' || (here.breeze && at(plan.beside, cave).includes(cell)))
    );
  });
}

export function suspectsIn(chart: Chart): Suspect[] {
  const { plan, air } = chart;
  const reach = reachOf(chart);
  return plan.caves.flatMap((cave) => {
    const beside = at(plan.beside, cave);
    const otyugh = mayHoldOtyugh(chart, cave) && at(plan.around, cave).some((cell) => air[cell]);
    const pit = mayHoldPit(chart, cave) && beside.some((cell) => air[cell]);
    if (!otyugh && !pit) return [];
    const canEnter = beside.some((cell) => reach.has(cell));
    const canShoot = otyugh && at(plan.shots, cave).some(({ from }) => reach.has(from));
    return { place: positionOf(plan, cave), otyugh, pit, canEnter, canShoot };
  });
}
