import { BOSS_ROOMS } from './designs/boss.ts';
import type { Table } from './designs/design.ts';
import { HALLS } from './designs/halls.ts';
import { SPAWN_ROOMS } from './designs/spawn.ts';
import { STAIRS_ROOMS } from './designs/stairs.ts';
import { TRAP_ROOMS } from './designs/trap-rooms.ts';
import { TREASURE_ROOMS } from './designs/treasure.ts';

export const DESIGNS: {
  readonly spawn: Table;
  readonly fight: Table;
  readonly treasure: Table;
  readonly stairs: Table;
  readonly boss: Table;
} = {
  spawn: SPAWN_ROOMS,
  fight: { ...HALLS, ...TRAP_ROOMS },
  treasure: TREASURE_ROOMS,
  stairs: STAIRS_ROOMS,
  boss: BOSS_ROOMS,
};
