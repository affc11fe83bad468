import type { Dice } from '../../../core/sim/dice.ts';
import { sample } from '../../../kit/chance.ts';
import { DIRECTIONS, STEPS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import type { RoomKind } from './floor-types.ts';

/** A room's place on a coarse grid, before it has a design or a size. */
export interface Plot {
  readonly across: number;
  readonly down: number;
  readonly kind: Exclude<RoomKind, 'range'>;
  readonly depth: number;
}

export interface Layout {
  readonly plots: Plot[];
  readonly links: [number, number][];
}

/** How often the next room goes on from the last one, and not from any. */
const ONWARD_CHANCE = 0.6;
const ROOMS_FOR_THIRD_CHEST = 11;

export function layOut(dice: Dice, level: number, { floors }: Tuning): Layout {
  const count = dice.between(floors.leastRooms, floors.mostRooms);
  const chests = new Array<Plot['kind']>(count >= ROOMS_FOR_THIRD_CHEST ? 3 : 2).fill('treasure');
  const last = level % floors.bossEvery === 0 ? 'boss' : 'stairs';
  return grow(dice, count - chests.length - 1, last, chests, floors.loopChance);
}

/** Grows a tree of rooms from the spawn room, so that all are joined, and then adds loops. */
export function grow(
  dice: Dice,
  fightCount: number,
  last: Plot['kind'],
  sides: readonly Plot['kind'][],
  loopChance: number,
): Layout {
  const layout: Layout = { plots: [{ across: 0, down: 0, kind: 'spawn', depth: 0 }], links: [] };
  const { plots } = layout;
  const fights = (): Plot[] =>
    sample(
      dice,
      plots.filter(({ kind }) => kind === 'fight'),
    );

  while (plots.length <= fightCount) {
    const latest = dice.chance(ONWARD_CHANCE) ? plots.slice(-1) : [];
    attach(dice, layout, [...latest, ...sample(dice, plots)], 'fight');
  }
  const deepestFirst = fights().sort((a, b) => b.depth - a.depth);
  attach(dice, layout, deepestFirst, last);
  sides.forEach((kind, index) => {
    // The first is near the start, so that no floor is long without something new to try.
    const parents = index === 0 ? fights().sort((a, b) => a.depth - b.depth) : fights();
    attach(dice, layout, [...parents, at(plots, 0)], kind);
  });
  addLoops(dice, layout, loopChance);
  return layout;
}

/** Adds a room beside the first of the parents that has space. The grid has no edge, so one has. */
function attach(
  dice: Dice,
  { plots, links }: Layout,
  parents: readonly Plot[],
  kind: Plot['kind'],
): void {
  for (const parent of parents) {
    const free = DIRECTIONS.map((direction) => ({
      across: parent.across + STEPS[direction].col,
      down: parent.down + STEPS[direction].row,
    })).filter(
      ({ across, down }) => !plots.some((plot) => plot.across === across && plot.down === down),
    );
    if (free.length === 0) continue;
    links.push([plots.indexOf(parent), plots.length]);
    plots.push({ ...dice.pick(free), kind, depth: parent.depth + 1 });
    return;
  }
  throw new RangeError('There is no space for a room.');
}

/** Side rooms and the stairs keep their one door. */
function addLoops(dice: Dice, { plots, links }: Layout, chance: number): void {
  const isThoroughfare = ({ kind }: Plot): boolean => kind === 'fight' || kind === 'spawn';
  plots.forEach((later, second) => {
    for (let first = 0; first < second; first++) {
      const earlier = at(plots, first);
      const touching =
        Math.abs(earlier.across - later.across) + Math.abs(earlier.down - later.down) === 1;
      const linked = links.some(([from, to]) => from === first && to === second);
      if (!touching || linked || !isThoroughfare(earlier) || !isThoroughfare(later)) continue;
      if (dice.chance(chance)) links.push([first, second]);
    }
  });
}
