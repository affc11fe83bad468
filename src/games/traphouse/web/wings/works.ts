import { FIGURES } from '../art/wings/works/figures.ts';
import { works } from '../art/wings/works/tiles.ts';
import { AMBIENT, FINALE, TUNE, VOICES } from '../sound/wings/works.ts';
import type { WingPack } from './pack.ts';

export const pack: WingPack = {
  figures: FIGURES,
  voices: VOICES,
  tiles: works,
  tune: TUNE,
  ambient: AMBIENT,
  bossTune: FINALE,
};
