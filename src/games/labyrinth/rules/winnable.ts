import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { flight } from './arrow.ts';
import { exitsOf, isCave, neighbours, stepsFrom, tollsFrom } from './maze.ts';
import type { Dungeon, State } from './types.ts';

/** A point in a plan. `tolls` are the arrows that each cell would still cost to enter. */
interface Position {
  readonly place: number;
  readonly hand: number;
  readonly piles: readonly number[];
  readonly tolls: readonly number[];
}

interface Manner extends Pick<Tuning, 'farthestShot' | 'cellsSearched'> {
  /** Whether the player would climb through pits, and so may need to shoot ahead of them. */
  readonly reckless: boolean;
}

/** Much quicker than `join`, which would write out each number. */
function asText(counts: readonly number[]): string {
  return String.fromCharCode(...counts);
}

/** Searches over which Otyughs to shoot. It gives undefined if it runs out before it knows. */
function search(dungeon: Dungeon, opening: Position, manner: Manner): boolean | undefined {
  const { cellsSearched } = manner;
  const isPit = (cell: number): boolean => at(dungeon.cells, cell).pit;
  const seen = new Set<string>();
  const waiting = [opening];
  let work = 0;
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const { place, hand, piles, tolls } = position;
    work += tolls.length;
    if (work > cellsSearched) return undefined;
    const isOpen = (cell: number): boolean => !isPit(cell) && tolls[cell] === 0;
    const region = isPit(place)
      ? [place]
      : [...stepsFrom(dungeon, place, undefined, isOpen).keys()];
    if (region.includes(dungeon.exit)) return true;
    const key = `${Math.min(...region)} ${hand} ${asText(piles)}${asText(tolls)}`;
    if (seen.has(key)) continue;
    seen.add(key);

    const tollOf = (cell: number): number =>
      isPit(cell) && !manner.reckless ? Number.POSITIVE_INFINITY : at(tolls, cell);
    const { totals } = tollsFrom(dungeon, dungeon.exit, tollOf);
    const owed = (cell: number): number => totals[cell] ?? Number.POSITIVE_INFINITY;
    const allArrows = piles.reduce((sum, pile) => sum + pile, hand);
    if (owed(place) + at(tolls, dungeon.exit) > allArrows) continue;

    const border = new Set<number>();
    for (const cell of region) {
      for (const next of neighbours(dungeon, cell))
        if (!isOpen(next) || isPit(place)) border.add(next);
    }
    if (manner.reckless) {
      const crossings = [...border].filter((cell) =>
        isPit(place) ? tolls[cell] === 0 : isPit(cell),
      );
      for (const cell of crossings) waiting.push({ ...position, place: cell, hand: 0 });
    }
    const inRange = manner.reckless ? cavesInRange(dungeon, region, manner.farthestShot) : border;
    const targets = [...inRange].filter((cell) => at(tolls, cell) > 0);
    // The last is tried first, and is the one with the least left to pay beyond it.
    targets.sort((a, b) => Math.min(owed(b), cellsSearched) - Math.min(owed(a), cellsSearched));
    for (const target of targets) {
      const next = afterShooting(position, region, target);
      if (next) waiting.push(next);
    }
  }
  return false;
}

function cavesInRange(dungeon: Dungeon, region: readonly number[], farthest: number): Set<number> {
  const caves = new Set<number>();
  for (const from of region) {
    for (const direction of exitsOf(dungeon, from)) {
      for (const { cell } of flight(dungeon, from, direction, farthest).legs)
        if (isCave(dungeon, cell)) caves.add(cell);
    }
  }
  return caves;
}

function afterShooting(
  position: Position,
  region: readonly number[],
  target: number,
): Position | null {
  const piles = [...position.piles];
  let owed = at(position.tolls, target);
  const fromHand = Math.min(owed, position.hand);
  owed -= fromHand;
  for (const cell of region) {
    const taken = Math.min(owed, at(piles, cell));
    piles[cell] = at(piles, cell) - taken;
    owed -= taken;
  }
  if (owed > 0) return null;
  return {
    ...position,
    hand: position.hand - fromHand,
    piles,
    tolls: position.tolls.with(target, 0),
  };
}

/** True only where a way has been found that enters no pit and no living Otyugh's cave. */
export function hasSafeRoute(
  dungeon: Dungeon,
  { startingArrows, farthestShot, cellsSearched }: Tuning,
): boolean {
  const opening = {
    place: dungeon.start,
    hand: startingArrows,
    piles: dungeon.cells.map((cell) => cell.arrows),
    tolls: dungeon.cells.map((cell) => cell.otyugh ?? 0),
  };
  return search(dungeon, opening, { reckless: false, farthestShot, cellsSearched }) === true;
}

/** True only where no luck could win. With luck, one wound is enough to get past an Otyugh. */
export function isHopeless(
  state: State,
  { otyughHits, farthestShot, cellsSearched }: Tuning,
): boolean {
  const opening = {
    place: state.place,
    hand: state.arrows,
    piles: state.cells.map((cell) => cell.arrows),
    tolls: state.cells.map((cell) => (cell.otyugh === otyughHits ? 1 : 0)),
  };
  const tollOf = (cell: number): number =>
    at(state.cells, cell).pit ? Number.POSITIVE_INFINITY : at(opening.tolls, cell);
  const { totals } = tollsFrom(state, state.place, tollOf);
  const arrows = opening.piles.reduce(
    (sum, pile, cell) => (totals[cell] === 0 && cell !== state.place ? sum + pile : sum),
    state.arrows,
  );
  // Most often the arrows that can be had for nothing more than pay for a way with no pit.
  if (at(totals, state.exit) < arrows) return false;
  return search(state, opening, { reckless: true, farthestShot, cellsSearched }) === false;
}
