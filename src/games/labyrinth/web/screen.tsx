import { turnScreens } from '../../../ui/turns/screen.tsx';
import { game } from '../index.ts';
import { Help } from './help.tsx';
import { KEYMAP } from './keymap.ts';
import { Menu } from './menu.tsx';
import { OPENING, OpeningHelp } from './opening.tsx';
import { Play } from './play.tsx';
import { CAVE_TUNE, playSounds } from './sounds.ts';
import './screen.css';

export const screens = turnScreens({
  game,
  title: 'Labyrinth',
  class: 'labyrinth',
  tune: CAVE_TUNE,
  playSounds,
  keymap: KEYMAP,
  Play,
  Help: ({ view, onClose }) =>
    view ? <Help view={view} onClose={onClose} /> : <OpeningHelp onClose={onClose} />,
  Menu,
  opening: OPENING,
  separateModes: { puzzle: async () => (await import('./puzzle/screen.tsx')).parts },
});
