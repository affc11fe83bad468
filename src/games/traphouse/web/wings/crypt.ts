import { FIGURES } from '../art/wings/crypt/figures.ts';
import { VOICES } from '../sound/wings/crypt.ts';
import type { WingPack } from './pack.ts';

export const pack: WingPack = { figures: FIGURES, voices: VOICES };
