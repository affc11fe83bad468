import { Run } from '../src/core/sim/run.ts';
import { game } from '../src/games/labyrinth/puzzle.ts';
import { type Figure, median, rounded } from './measure.ts';

const SEEDS = 100;
const TARGETS_MS = { easy: 200, normal: 200, hard: 2000, fiendish: 2000 };

/** By the clock on the wall, and with no warming up, as a player waits for it. */
export function puzzles(): Figure[] {
  return Object.entries(TARGETS_MS).map(([grade, target]) => {
    const times = Array.from({ length: SEEDS }, (_, seed) => {
      const began = performance.now();
      Run.begin(game, String(2001 + seed), game.options({ grade }));
      return performance.now() - began;
    });
    return {
      what: `The slowest of ${SEEDS} ${grade} puzzles, ms (median ${rounded(median(times))})`,
      figure: rounded(Math.max(...times)),
      target: `under ${target}`,
    };
  });
}
