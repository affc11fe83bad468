import { FIGURES } from '../art/wings/furnace/figures.ts';
import { VOICES } from '../sound/wings/furnace.ts';
import type { WingPack } from './pack.ts';

export const pack: WingPack = { figures: FIGURES, voices: VOICES };
