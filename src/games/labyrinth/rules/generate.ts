import type { Context } from '../../../core/sim/contract.ts';
import { WrongOption } from '../../../core/sim/options.ts';
import { sample } from '../../../kit/chance.ts';
import { at } from '../../../kit/lookup.ts';
import { carve } from './carve.ts';
import { cheapestWay, chooseEnds, type Ends } from './ends.ts';
import { parOf } from './fair.ts';
import { allCells, isCave, type Maze } from './maze.ts';
import { purseOf } from './purse.ts';
import { visit } from './senses.ts';
import type { Cell, Dungeon, Labyrinth, Options, State } from './types.ts';
import { hasSafeRoute, isHopeless } from './winnable.ts';

function share(count: number, percent: number): number {
  return Math.ceil((count * percent) / 100);
}

function furnish(
  maze: Maze,
  ends: Ends,
  options: Options,
  repairing: boolean,
  { dice, tuning }: Context<Labyrinth>,
): Dungeon {
  const { start, exit } = ends;
  const cells = maze.exits.map(
    (): Cell => ({ otyugh: null, pit: false, arrows: 0, gems: [], smelt: null }),
  );
  const caves = allCells(maze).filter((cell) => isCave(maze, cell));
  const way = cheapestWay(maze, ends);
  const onWay = new Set(way);
  const wayLast = (some: number[]): number[] =>
    some.toSorted((a, b) => Number(onWay.has(a)) - Number(onWay.has(b)));
  const isSolid = (cell: number): boolean => !at(cells, cell).pit;

  const inner = caves.filter((cell) => cell !== start && cell !== exit);
  const pits = options.pits ?? Math.max(1, Math.floor(caves.length / tuning.cavesToAPit));
  for (const cell of wayLast(sample(dice, inner)).slice(0, pits)) at(cells, cell).pit = true;

  const lairs = sample(dice, inner.filter(isSolid));
  for (const cell of [exit, ...(repairing ? wayLast(lairs) : lairs)].slice(0, options.otyughs)) {
    at(cells, cell).otyugh = tuning.otyughHits;
  }

  const solidCaves = caves.filter(isSolid);
  for (const cell of sample(dice, solidCaves, share(solidCaves.length, options.treasure))) {
    const count = dice.between(...tuning.gemsInAHoard);
    at(cells, cell).gems = Array.from({ length: count }, () => dice.pick(tuning.pools.gems));
  }

  const floor = sample(dice, allCells(maze).filter(isSolid));
  const stocked = repairing ? way.slice(0, -1).filter(isSolid) : [];
  const piles = [...new Set([...stocked, ...floor])].slice(
    0,
    share(floor.length, options.treasure),
  );
  const [least, most] = tuning.arrowsInAPile;
  for (const cell of piles) {
    at(cells, cell).arrows = stocked.includes(cell) ? most : dice.between(least, most);
  }
  return { ...maze, start, exit, cells };
}

/** The best dungeon of a bounded number of tries: first far enough across, and then safe. */
function generate(options: Options, context: Context<Labyrinth>): Dungeon & { safeRoute: boolean } {
  const { dice, tuning } = context;
  const tries = tuning.generator.cellsDrawn / (options.rows * options.cols);
  let best: { dungeon: Dungeon; safeRoute: boolean; merit: number } | undefined;
  for (let attempt = 0; attempt < tries || !best; attempt++) {
    const repairing = attempt >= tuning.generator.freeTries;
    const maze = carve(options, dice);
    const ends = chooseEnds(maze, tuning, repairing, dice);
    if (!ends) continue;
    const dungeon = furnish(maze, ends, options, repairing, context);
    const safeRoute = hasSafeRoute(dungeon, tuning);
    const merit = 2 * Math.min(ends.steps, tuning.stepsToExit) + Number(safeRoute);
    if (!best || merit > best.merit) best = { dungeon, safeRoute, merit };
    if (merit > 2 * tuning.stepsToExit) break;
  }
  return { ...best.dungeon, safeRoute: best.safeRoute };
}

/** Draws until the solver wins one. Settings that give none are refused, and never mislabelled. */
function generateFair(
  options: Options,
  context: Context<Labyrinth>,
): Dungeon & Pick<State, 'safeRoute' | 'par'> {
  const { dice, tuning } = context;
  const tries = tuning.generator.fairCellsDrawn / (options.rows * options.cols);
  for (let attempt = 0; attempt < tries; attempt++) {
    const maze = carve(options, dice);
    const ends = chooseEnds(maze, tuning, attempt >= tuning.generator.freeTries, dice);
    if (!ends || ends.steps < tuning.stepsToExit) continue;
    const dungeon = furnish(maze, ends, options, false, context);
    const par = parOf(dungeon, tuning);
    if (par !== null) return { ...dungeon, safeRoute: true, par };
  }
  throw new WrongOption(
    'mode',
    'No fair dungeon was found for these settings. Try fewer Otyughs or pits, or a larger maze.',
  );
}

export function start(options: Options, context: Context<Labyrinth>): State {
  const { dice, tuning } = context;
  const dungeon =
    options.mode === 'fair'
      ? generateFair(options, context)
      : { ...generate(options, context), par: null };
  const haunts = allCells(dungeon).filter((cell) => {
    const { pit, otyugh } = at(dungeon.cells, cell);
    return cell !== dungeon.start && !pit && otyugh === null;
  });
  const state: State = {
    ...dungeon,
    thieves: sample(dice, haunts, options.thieves),
    shadows: sample(dice, haunts, options.shadows),
    place: dungeon.start,
    arrows: tuning.startingArrows,
    gems: purseOf([], tuning.pools.gems),
    route: [dungeon.start],
    shots: [],
    fight: null,
    shadowsBeaten: 0,
    hints: 0,
    hopeless: false,
    ending: null,
    revealed: false,
    score: 0,
  };
  state.hopeless = !state.safeRoute && isHopeless(state, tuning);
  visit(state);
  return state;
}
