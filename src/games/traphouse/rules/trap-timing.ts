import type { Direction } from '../../../kit/directions.ts';
import { remembering } from '../../../kit/memo.ts';
import type { TimedTrap } from '../content/ids.ts';
import { TIMED_TRAPS } from '../content/ids.ts';
import type { TrapFigures, Tuning } from '../content/tuning.ts';
import { seconds } from '../content/units.ts';
import type { Room } from './floor-types.ts';
import type { Point } from './geometry.ts';
import { tileCentre } from './geometry.ts';
import type { State } from './state.ts';
import { DART_WALLS, TILES } from './tiles.ts';
import { roomOf } from './world.ts';

export interface Trap extends Point {
  readonly kind: TimedTrap;
  readonly col: number;
  readonly row: number;
  readonly facing: Direction | null;
  /** How far its cycle lags, so that a bed of spikes rises as a wave. */
  readonly lag: number;
}

export type TrapPhase = 'idle' | 'warning' | 'active';

const WAVE_TICKS_A_TILE = 4;

const LAGS = {
  vent: seconds(1.5),
  dart: seconds(0.7),
  jet: seconds(1),
  press: seconds(0.4),
  coil: seconds(1.9),
};

/** Kept for each room, as no trap ever comes or goes. */
export const trapsIn = remembering((room: Room): readonly Trap[] =>
  room.tiles.flatMap((line, down) =>
    [...line].flatMap((tile, across): Trap[] => {
      const facing = DART_WALLS[tile] ?? null;
      const kind = TIMED_TRAPS.find((each) => (each === 'dart' ? facing : TILES[each] === tile));
      if (!kind) return [];
      const [col, row] = [room.col + across, room.row + down];
      const lag = kind === 'spikes' || kind === 'saw' ? across * WAVE_TICKS_A_TILE : LAGS[kind];
      return [{ kind, col, row, facing, lag, ...tileCentre(col, row) }];
    }),
  ),
);

/** Traps run until their room is won, or its chest is opened. Those asked for on the range never stop. */
export function isArmed(state: State): boolean {
  const room = roomOf(state);
  return room.phase === 'fighting' || room.chest !== null || 'traps' in state.options;
}

/** Ticks until the trap springs, which are negative while it is sprung. */
export function ticksToSpring(trap: Trap, roomTicks: number, { traps }: Tuning): number {
  const { cycleTicks = traps.cycleTicks }: TrapFigures = traps[trap.kind];
  return cycleTicks - traps.activeTicks - (Math.max(0, roomTicks - trap.lag) % cycleTicks);
}

export function trapPhase(trap: Trap, roomTicks: number, tuning: Tuning): TrapPhase {
  const ticks = ticksToSpring(trap, roomTicks, tuning);
  if (ticks <= 0) return 'active';
  return ticks <= tuning.traps.warningTicks ? 'warning' : 'idle';
}
