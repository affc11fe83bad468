import type { Parts } from '../../../../ui/turns/parts.ts';
import { game } from '../../deep.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { KEYMAP } from '../keymap.ts';
import { Help } from './help.tsx';
import { Play } from './play.tsx';
import { DEEP_TUNE, playSounds } from './sounds.ts';
import './deep.css';
import './scene.css';

export const parts: Parts<Deep> = {
  game,
  title: 'Wizert',
  class: 'wizert',
  tune: DEEP_TUNE,
  playSounds,
  keymap: KEYMAP,
  Play,
  Help,
};
