import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game } from '../../src/games/labyrinth/index.ts';
import { begin, range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const STEP = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const BACK = { north: 'south', south: 'north', east: 'west', west: 'east' };
const mostExtra = (rows, cols, wrapping) => (wrapping ? rows * cols + 1 : (rows - 1) * (cols - 1));

/** The spoiler, read with none of the game's own code. */
function dungeonOf(seed, settings) {
  const { rows, cols } = game.options(settings);
  const spoiled = begin(game, seed, settings).spoil();
  const at = ([row, col]) => spoiled.cells[((row + rows) % rows) * cols + ((col + cols) % cols)];
  const next = (cell, way) => at([cell.row + STEP[way][0], cell.col + STEP[way][1]]);
  const reach = (from, isOpen = () => true) => {
    const steps = new Map([[from, 0]]);
    for (const [cell, distance] of steps) {
      for (const near of cell.exits.map((way) => next(cell, way))) {
        if (!steps.has(near) && isOpen(near)) steps.set(near, distance + 1);
      }
    }
    return steps;
  };
  const caves = spoiled.cells.filter(({ exits }) => exits.length !== 2);
  return { ...spoiled, start: at(spoiled.start), exit: at(spoiled.exit), at, next, reach, caves };
}

/** Tries every order of kills that keeps to one path, which is the least that a safe route needs. */
function canWinSafely({ start, exit, next, reach }, mostTries = 20_000) {
  const toExit = reach(exit, (cell) => !cell.pit);
  const tried = new Set();
  const win = (dead) => {
    const key = String([...dead].map(({ row, col }) => row * 25 + col).sort());
    if (tried.has(key) || tried.size > mostTries) return false;
    tried.add(key);
    const region = [
      ...reach(start, (cell) => !cell.pit && (!cell.otyugh || dead.has(cell))).keys(),
    ];
    if (region.includes(exit)) return true;
    if (region.reduce((sum, cell) => sum + cell.arrows, 3) < 2 * dead.size + 2) return false;
    return region
      .flatMap((cell) => cell.exits.map((way) => next(cell, way)))
      .filter((cell) => cell.otyugh && !dead.has(cell))
      .sort((a, b) => toExit.get(a) - toExit.get(b))
      .some((cell) => win(new Set([...dead, cell])));
  };
  return toExit.has(start) && win(new Set());
}

function expectSound(seed, settings) {
  const asked = game.options(settings);
  const dungeon = dungeonOf(seed, settings);
  const { cells, caves, start, exit, next, reach } = dungeon;
  const passages = cells.flatMap((cell) =>
    cell.exits.map((way) => ({ cell, way, far: next(cell, way) })),
  );
  expect(passages.length / 2).toBe(cells.length - 1 + asked.interconnectivity);
  expect(passages.every(({ way, far }) => far.exits.includes(BACK[way]))).toBe(true);
  expect(reach(start).size).toBe(asked.rows * asked.cols);
  const wraps = passages.some(
    ({ cell, far }) => Math.abs(cell.row - far.row) + Math.abs(cell.col - far.col) > 1,
  );
  expect(wraps).toBe(asked.wrapping);

  expect(caves).toEqual(expect.arrayContaining([start, exit]));
  const steps = reach(start).get(exit);
  if (steps < 5) {
    expect(steps).toBe(Math.max(...caves.flatMap((a) => caves.map((b) => reach(a).get(b)))));
  }

  const pits = cells.filter((cell) => cell.pit);
  const lairs = cells.filter((cell) => cell.otyugh);
  expect(pits.length).toBe(
    Math.min(asked.pits ?? Math.max(1, Math.floor(caves.length / 12)), caves.length - 2),
  );
  expect(lairs.length).toBe(Math.min(asked.otyughs, caves.length - 1 - pits.length));
  expect([...pits, ...lairs].every(({ exits }) => exits.length !== 2)).toBe(true);
  expect([start.otyugh, start.pit, exit.otyugh, exit.pit]).toEqual([false, false, true, false]);
  expect(pits.some((cell) => cell.otyugh || cell.gems || cell.arrows)).toBe(false);

  const share = (count) => Math.ceil(((count - pits.length) * asked.treasure) / 100);
  expect(cells.filter((cell) => cell.gems).length).toBe(share(caves.length));
  expect(caves.filter((cell) => cell.gems).length).toBe(share(caves.length));
  expect(cells.filter((cell) => cell.arrows).length).toBe(share(cells.length));
  expect(Math.max(...cells.map((cell) => cell.arrows))).toBeLessThanOrEqual(3);

  const room = cells.length - 1 - pits.length - lairs.length;
  for (const kind of ['thieves', 'shadows']) {
    expect(dungeon[kind].length).toBe(Math.min(asked[kind], room));
    expect(dungeon[kind].map(dungeon.at).some((cell) => cell === start || cell.otyugh)).toBe(false);
  }
  expect(dungeon.safeRoute).toBe(canWinSafely(dungeon));
  return { steps, safeRoute: dungeon.safeRoute };
}

describe('the dungeon', () => {
  it('holds every rule over the whole range of settings', () => {
    const count = (min) => fc.oneof(fc.integer({ min, max: 8 }), fc.integer({ min, max: 700 }));
    const side = fc.integer({ min: 4, max: 25 });
    const settings = fc.tuple(side, side, fc.boolean()).chain(([rows, cols, wrapping]) =>
      fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(cols),
        wrapping: fc.constant(wrapping),
        interconnectivity: fc.integer({ min: 0, max: mostExtra(rows, cols, wrapping) }),
        treasure: fc.integer({ min: 1, max: 100 }),
        otyughs: count(1),
        pits: fc.option(count(0), { nil: undefined, freq: 2 }),
        thieves: count(0),
        shadows: count(0),
      }),
    );
    fc.assert(
      fc.property(fc.nat(), settings, (seed, each) => void expectSound(seed, each)),
      { seed: 4, numRuns: sample(200, 12) },
    );
  });

  const corners = [4, 25].flatMap((side) =>
    [false, true].flatMap((wrapping) =>
      [0, mostExtra(side, side, wrapping)].flatMap((interconnectivity) =>
        [1, 100].flatMap((treasure) =>
          [1, 1000].map((otyughs) => ({
            rows: side,
            cols: side,
            wrapping,
            interconnectivity,
            treasure,
            otyughs,
          })),
        ),
      ),
    ),
  );
  it.each(corners)('holds them at the corner %j', (settings) => {
    for (const seed of range(sample(2, 1))) expectSound(seed, settings);
  });

  it.each([
    {},
    { rows: 5, cols: 5, interconnectivity: 3, wrapping: true, treasure: 25, otyughs: 8 },
  ])('is always far enough across, and safe, in many dungeons of %j', (settings) => {
    const unfair = range(sample(2000, 100))
      .map((seed) => expectSound(seed, settings))
      .filter(({ steps, safeRoute }) => steps < 5 || !safeRoute);
    expect(unfair).toEqual([]);
  });
});
