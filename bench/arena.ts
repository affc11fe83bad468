import { Dice } from '../src/core/sim/dice.ts';
import { Run } from '../src/core/sim/run.ts';
import { readSave, resumeSave, writeSave } from '../src/core/storage/save.ts';
import { TILE } from '../src/games/traphouse/content/units.ts';
import { game } from '../src/games/traphouse/index.ts';
import { addMonster } from '../src/games/traphouse/rules/arrivals.ts';
import { heading, type Point } from '../src/games/traphouse/rules/geometry.ts';
import { Scratch } from '../src/games/traphouse/rules/scratch.ts';
import type { Bullet, State } from '../src/games/traphouse/rules/state.ts';
import { TILES } from '../src/games/traphouse/rules/tiles.ts';
import type { Traphouse } from '../src/games/traphouse/rules/types.ts';

export const STAMP = { id: 'bench', revision: 1, savedAt: 0 };
export const MARGIN = 2 * TILE;
const BULLET_SPEED = 12;

export interface Arena {
  readonly cols: number;
  readonly rows: number;
  readonly monsters: number;
  readonly bullets: number;
}

function placeIn({ cols, rows }: Arena, dice: Dice): Point {
  return {
    x: MARGIN + TILE + dice.fraction() * (cols - 2) * TILE,
    y: MARGIN + TILE + dice.fraction() * (rows - 2) * TILE,
  };
}

export function bulletIn(arena: Arena, dice: Dice, id: number): Bullet {
  const { x, y } = placeIn(arena, dice);
  const way = heading(dice.between(0, 3599));
  const [vx, vy] = [way.x * BULLET_SPEED, way.y * BULLET_SPEED];
  return {
    id,
    x,
    y,
    vx,
    vy,
    damage: 1,
    weapon: 'mp40',
    pierces: 1,
    bounces: 0,
    hit: [],
    hunter: 0,
    age: 0,
    seeks: 0,
  };
}

/** One open room of zombies that cannot die, round a player who cannot be hurt. */
export function runIn(
  arena: Arena,
  dress: (bullet: Bullet) => Bullet = (bullet) => bullet,
): Run<Traphouse> {
  const { cols, rows } = arena;
  const dice = Dice.seeded('arena');
  const begun = Run.begin(game, 'arena', game.options({ mode: 'range', targets: 'zombie' }));
  const save = readSave(writeSave(begun, STAMP));
  const state = save.state as State;
  const tiles = new Array<string>(rows).fill(TILES.floor.repeat(cols));
  const rooms = state.floor.rooms.map((room) => ({ ...room, cols, rows, tiles }));
  const middle = { x: MARGIN + (cols * TILE) / 2, y: MARGIN + (rows * TILE) / 2 };
  Object.assign(state, {
    floor: { ...state.floor, cols: cols + 4, rows: rows + 4, rooms },
    players: state.players.map((player) => ({ ...player, ...middle, mercyTicks: 100_000 })),
    monsters: [],
    items: [],
  });
  const run = resumeSave(game, save, [begun.recording?.chunkFrom(0) ?? '']);
  const { tuning } = run;
  const world = {
    state: run.snapshot().state,
    tuning,
    dice,
    scratch: new Scratch(),
    events: [],
    due: [],
  };
  for (let count = 0; count < arena.monsters; count++) {
    Object.assign(addMonster(world, 'zombie', placeIn(arena, dice), 'chasing'), {
      hp: 1e9,
      maxHp: 1e9,
    });
  }
  for (let count = 0; count < arena.bullets; count++) {
    world.state.bullets.push(dress(bulletIn(arena, dice, world.state.nextId++)));
  }
  return run;
}
