import { FIGURES } from '../art/wings/cistern/figures.ts';
import { cistern } from '../art/wings/cistern/tiles.ts';
import { AMBIENT, TUNE, VOICES } from '../sound/wings/cistern.ts';
import type { WingPack } from './pack.ts';

export const pack: WingPack = {
  figures: FIGURES,
  voices: VOICES,
  tiles: cistern,
  tune: TUNE,
  ambient: AMBIENT,
};
