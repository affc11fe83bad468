import { FIGURES } from '../art/wings/manor/figures.ts';
import { VOICES } from '../sound/wings/manor.ts';
import type { WingPack } from './pack.ts';

export const pack: WingPack = { figures: FIGURES, voices: VOICES };
