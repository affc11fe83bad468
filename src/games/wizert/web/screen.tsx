import { turnScreens } from '../../../ui/turns/screen.tsx';
import { game } from '../index.ts';
import { Help } from './help.tsx';
import { KEYMAP } from './keymap.ts';
import { Play } from './play.tsx';
import { DUNGEON_TUNE, playSounds } from './sounds.ts';
import { Title } from './title.tsx';
import './screen.css';
import './scene.css';

export const screens = turnScreens({
  game,
  title: 'Wizert',
  class: 'wizert',
  tune: DUNGEON_TUNE,
  playSounds,
  keymap: KEYMAP,
  Play,
  Help,
  opening: { label: 'Modes', Page: Title },
  separateModes: { deep: async () => (await import('./deep/screen.tsx')).parts },
});
