import { weaponsIn } from '../content/pools.ts';
import { isBlade, isGadget } from '../content/records.ts';
import { TILE } from '../content/units.ts';
import { addMonster } from './arrivals.ts';
import { layTraps } from './campaign/trying.ts';
import type { Floor } from './floor-types.ts';
import { centreOf, type Point } from './geometry.ts';
import { drop } from './loot.ts';
import { hunterAt } from './party.ts';
import { fullGun } from './player.ts';
import type { RangeOptions } from './settings.ts';
import type { State } from './state.ts';
import { TILES } from './tiles.ts';
import { roomOf, type World } from './world.ts';

export const MOST_TARGETS = 50;
/** As many as a belt holds. */
export const MOST_TRAPS = 3;

const LEAST_REACH = 1200;
const FIRST_TARGET = 200;
const TARGET_GAP = 60;
const MARGIN = 2;
const RACK_GAP = 64;

/** One open room, which grows if its row of targets needs it to. */
export function rangeFloor({ targets, traps = [] }: RangeOptions): Floor {
  const sideFor = (reach: number): number => 2 * Math.ceil(reach / TILE) + 1;
  const cols = sideFor(Math.max(LEAST_REACH, FIRST_TARGET + targets.length * TARGET_GAP));
  const rows = sideFor(LEAST_REACH);
  const tiles = new Array<string>(rows).fill(TILES.floor.repeat(cols));
  layTraps(tiles, traps);
  return {
    cols: cols + 2 * MARGIN,
    rows: rows + 2 * MARGIN,
    rooms: [
      {
        col: MARGIN,
        row: MARGIN,
        cols,
        rows,
        kind: 'range',
        tiles,
        phase: 'clear',
        visited: true,
        waves: [],
        chest: null,
      },
    ],
    corridors: [],
  };
}

export function leverOf(state: State): Point | null {
  if (state.options.mode !== 'range') return null;
  const { x, y } = centreOf(roomOf(state));
  return { x: x - 2 * TILE, y: y - 2 * TILE };
}

/** Hands over the weapon, stands up the targets, and lays out everything else to try. */
export function setUpRange(world: World, options: RangeOptions): void {
  const { state, tuning } = world;
  const player = hunterAt(state, 0);
  const stock = tuning.rack ?? tuning.pools;
  player.belt = (options.traps ?? []).flatMap((id) =>
    isGadget(id, tuning) ? { id, ticks: 0 } : [],
  );
  const { weapon } = options;
  if (isBlade(weapon, tuning)) Object.assign(player, { blade: weapon, bladeInHand: true });
  else if (weapon !== 'm1911')
    player.gunSlot = player.guns.push(fullGun(weapon, player, tuning)) - 1;
  standTargets(world, options);

  const weapons = weaponsIn(stock).filter((id) => id !== 'm1911');
  [weapons, stock.potions].forEach((rack, shelf) => {
    rack.forEach((id, index) => {
      const across = (index - (rack.length - 1) / 2) * RACK_GAP;
      drop(world, id, { x: player.x + across, y: player.y + 3 * TILE + shelf * RACK_GAP });
    });
  });
}

function standTargets(world: World, { targets }: RangeOptions): void {
  const { x, y } = centreOf(roomOf(world.state));
  targets.forEach((kind, index) => {
    addMonster(world, kind, { x: x + FIRST_TARGET + index * TARGET_GAP, y }, 'asleep');
  });
}

/** Wakes the targets, or stands up a new row once all have fallen. */
export function pullLever(world: World): void {
  const { state, events } = world;
  if (state.options.mode !== 'range') return;
  for (const monster of state.monsters) if (monster.stance === 'asleep') monster.stance = 'chasing';
  if (state.monsters.length + state.arrivals.length === 0) standTargets(world, state.options);
  events.push({ kind: 'lever' });
}
