import { assembled, type Engine } from './assembly.ts';
import { read } from './text/read.ts';

/** The game, for a world that is already in hand. */
export const engine: Engine = assembled({ read });
