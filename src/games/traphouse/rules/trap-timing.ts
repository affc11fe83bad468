import type { Direction } from '../../../kit/directions.ts';
import type { Tuning } from '../content/tuning.ts';
import { seconds } from '../content/units.ts';
import type { Room } from './state.ts';
import { DART_WALLS, TILES } from './tiles.ts';

export interface Trap {
  readonly kind: 'spikes' | 'vent' | 'dart';
  readonly col: number;
  readonly row: number;
  readonly facing: Direction | null;
  /** How far its cycle lags, so that a bed of spikes rises as a wave. */
  readonly lag: number;
}

export type TrapPhase = 'idle' | 'warning' | 'active';

const WAVE_TICKS_A_TILE = 4;

export function findTraps(room: Room): Trap[] {
  const traps: Trap[] = [];
  room.tiles.forEach((line, down) => {
    for (let across = 0; across < line.length; across++) {
      const tile = line.charAt(across);
      if (tile === TILES.floor) continue;
      const place = {
        col: room.col + across,
        row: room.row + down,
        facing: DART_WALLS[tile] ?? null,
      };
      if (tile === TILES.spikes)
        traps.push({ kind: 'spikes', ...place, lag: across * WAVE_TICKS_A_TILE });
      if (tile === TILES.vent) traps.push({ kind: 'vent', ...place, lag: seconds(1.5) });
      if (place.facing) traps.push({ kind: 'dart', ...place, lag: seconds(0.7) });
    }
  });
  return traps;
}

/** Traps run until their room is won, or its chest is opened. */
export function isArmed(room: Room): boolean {
  return room.phase === 'fighting' || room.chest !== null;
}

/** Ticks until the trap springs, which are negative while it is sprung. */
export function ticksToSpring(trap: Trap, roomTicks: number, { traps }: Tuning): number {
  return (
    traps.cycleTicks - traps.activeTicks - (Math.max(0, roomTicks - trap.lag) % traps.cycleTicks)
  );
}

export function trapPhase(trap: Trap, roomTicks: number, tuning: Tuning): TrapPhase {
  const ticks = ticksToSpring(trap, roomTicks, tuning);
  if (ticks <= 0) return 'active';
  return ticks <= tuning.traps.warningTicks ? 'warning' : 'idle';
}
