import { Dice } from '../src/core/sim/dice.ts';
import { Run } from '../src/core/sim/run.ts';
import { game } from '../src/games/labyrinth/index.ts';
import { carve } from '../src/games/labyrinth/rules/carve.ts';
import {
  type Comparison,
  compare,
  cpuMs,
  type Figure,
  loadPeer,
  median,
  rounded,
} from './measure.ts';

const SIDE = 25;
const MAZES = 1000;

interface Rot {
  Map: {
    EllerMaze: new (
      width: number,
      height: number,
    ) => {
      create(put: (x: number, y: number, wall: number) => void): void;
    };
  };
}

export function maze(): Comparison {
  const options = game.options({ rows: SIDE, cols: SIDE, interconnectivity: 0 });
  const dice = Dice.seeded('maze');
  const { EllerMaze } = loadPeer<Rot>('rot-js').Map;
  // The peer draws walls as tiles, so 25 cells take 51 of them.
  const tiles = 2 * SIDE + 1;
  const walls = new Uint8Array(tiles * tiles);
  const put = (x: number, y: number, wall: number): void => {
    walls[y * tiles + x] = wall;
  };
  const ours = (): number => {
    for (let made = 0; made < MAZES; made++) carve(options, dice);
    return MAZES;
  };
  const peer = (): number => {
    for (let made = 0; made < MAZES; made++) new EllerMaze(tiles, tiles).create(put);
    return MAZES;
  };
  return compare(
    'maze',
    'ms',
    () => ours,
    () => peer,
  );
}

export function dungeon(): Figure[] {
  const settings = { interconnectivity: 40, wrapping: true, treasure: 20, otyughs: 12 };
  const options = game.options({ rows: SIDE, cols: SIDE, ...settings });
  const times = Array.from({ length: 2000 }, (_, seed) => {
    const began = cpuMs();
    Run.begin(game, String(seed), options);
    return cpuMs() - began;
  });
  const figure = rounded(median(times.slice(1000)));
  return [{ what: 'A whole 25 25 40 true 20 12 dungeon, ms', figure, target: 'under 2' }];
}
