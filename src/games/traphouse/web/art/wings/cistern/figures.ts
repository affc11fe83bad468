import { crab } from './crab.ts';
import { gullet } from './gullet.ts';
import { slime, slimelet } from './slime.ts';
import { sparker } from './sparker.ts';
import { toad } from './toad.ts';

export const FIGURES = { slime, slimelet, sparker, crab, toad, gullet };
