import type { Parts } from '../../../../ui/turns/parts.ts';
import { game } from '../../campaign.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { KEYMAP } from './keymap.ts';
import { Help } from './meanings.tsx';
import { Play } from './play.tsx';
import { MARCH_TUNE, playSounds } from './sounds.ts';
import './screen.css';
import './card.css';
import './battle.css';
import './battle-sizes.css';
import './stage.css';
import './overhead.css';
import './map.css';
import './tableau.css';

export const parts: Parts<Campaign> = {
  game,
  title: "Villain's Revenge",
  class: 'march',
  tune: MARCH_TUNE,
  playSounds,
  keymap: KEYMAP,
  Play,
  Help,
};
