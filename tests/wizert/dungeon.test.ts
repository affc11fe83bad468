import { expect, it } from 'vitest';
import { ROOMS } from '../../src/games/wizert/content/rooms.ts';
import { EDITIONS } from '../../src/games/wizert/content/tuning.ts';
import { game } from '../../src/games/wizert/index.ts';
import { begin, range, typist } from '../support/runs.ts';
import { winningLines } from '../support/wizert.ts';

const { cells } = begin(game).spoil();
const count = (test) => cells.filter(test).length;

it('has 25 rooms, each with a description of its own that gives no bearings', () => {
  const descriptions = EDITIONS.classic[1].cells.map(({ room }) => ROOMS[room].description);
  expect(new Set(descriptions).size).toBe(25);
  expect(descriptions.join()).not.toMatch(/\b(north|south|east|west|exit)/i);
});

it('is stocked as the rules ask', () => {
  expect(count((cell) => cell.enemy)).toBe(17);
  expect(new Set(cells.map((cell) => cell.enemy))).toEqual(
    new Set([null, 'goblin', 'orc', 'banshee']),
  );
  expect(new Set(cells.map((cell) => cell.potion))).toEqual(new Set([null, 'health', 'magicka']));
  expect(count((cell) => cell.enemy && cell.potion)).toBeGreaterThan(0);
  expect(count((cell) => !cell.enemy && !cell.potion)).toBeGreaterThanOrEqual(6);
  // A Banshee screeches twice before she falls.
  expect(count((cell) => cell.enemy === 'banshee') * 10).toBeGreaterThan(100);
});

it('varies only the start and the exit: two empty rooms at least 3 steps apart', () => {
  const pairs = new Set();
  for (const seed of range(2000)) {
    const { start, exit, cells: these } = begin(game, seed).spoil();
    expect(these).toEqual(cells);
    expect(Math.abs(start[0] - exit[0]) + Math.abs(start[1] - exit[1])).toBeGreaterThanOrEqual(3);
    for (const [row, col] of [start, exit]) {
      expect(cells[row * 5 + col]).toEqual({ row, col, enemy: null, potion: null });
    }
    pairs.add(`${start} ${exit}`);
  }
  expect(pairs.size).toBeGreaterThan(30);
});

it('can always be won by walking at the exit', () => {
  for (const seed of range(200)) {
    const play = typist(begin(game, seed));
    for (const line of winningLines(seed)) play.send(line);
    expect(play.frame.status).toBe('won');
  }
});

it('shows nothing of where the exit is', () => {
  const openings = new Map();
  for (const seed of range(300)) {
    const run = begin(game, seed);
    const { seed: _, ...frame } = typist(run).frame;
    const start = String(run.spoil().start);
    if (openings.has(start)) expect(frame).toEqual(openings.get(start));
    openings.set(start, frame);
  }
  expect(openings.size).toBe(7);
});
