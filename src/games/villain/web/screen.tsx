import type { VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import type { MenuProps } from '../../../ui/turns/parts.ts';
import { turnScreens } from '../../../ui/turns/screen.tsx';
import { game } from '../index.ts';
import type { Revenge } from '../rules/view-types.ts';
import { KEYMAP } from './keymap.ts';
import { Help } from './lore.tsx';
import { OPENING, OpeningHelp } from './opening/opening.tsx';
import { Play } from './play.tsx';
import { LAIR_TUNE, playSounds } from './sounds.ts';
import './chips.css';
import './screen.css';
import './cards.css';
import './stage.css';

function Menu({ conversation, onBegin }: MenuProps<Revenge>): VNode | null {
  return conversation.run.start.options.mode === 'career' ? (
    <Button onPick={() => onBegin({})}>Another villain (History keeps this one)</Button>
  ) : null;
}

export const screens = turnScreens({
  game,
  title: "Villain's Revenge",
  class: 'revenge',
  tune: LAIR_TUNE,
  playSounds,
  keymap: KEYMAP,
  isEnding: ({ summary }) => summary !== null,
  Play,
  Help: ({ view, onClose }) =>
    view ? <Help view={view} onClose={onClose} /> : <OpeningHelp onClose={onClose} />,
  Menu,
  opening: OPENING,
  separateModes: { campaign: async () => (await import('./campaign/screen.tsx')).parts },
});
