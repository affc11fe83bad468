import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { KeyedHelp } from '../../../../ui/keyed.tsx';
import { keyNames } from '../../../../ui/keymap.ts';
import type { HelpProps } from '../../../../ui/turns/parts.ts';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import { STATUS_ICONS } from '../../content/icons.ts';
import type { Campaign, View } from '../../rules/campaign/view-types.ts';
import { RULES_IN_BRIEF, termsOf } from '../../text/campaign/terms.ts';
import { Icon } from '../pictures.tsx';
import { KEYMAP, TARGET_KEYS } from './keymap.ts';

const ICONS: Readonly<Record<string, string>> = { ...SCREEN_ICONS, ...STATUS_ICONS };
/** Other words that call for a term. */
const SIGNS: Readonly<Record<string, string>> = {
  sacrifice: 'last gift',
  yields: 'yield',
  breaks: 'break|broken',
  payback: 'loses this turn',
};

interface Props {
  readonly view: View;
  /** Only the terms in this text are explained. Without it, all are. */
  readonly within?: string;
}

export function Meanings({ view, within }: Props): VNode {
  const isUsed = (term: string): boolean =>
    within === undefined || new RegExp(`\\b(${term}|${SIGNS[term] ?? term})`, 'i').test(within);
  return (
    <>
      {Object.entries(termsOf(view))
        .filter(([term]) => isUsed(term))
        .map(([term, text]) => (
          <p key={term} class="meaning">
            <b class={`chip ${term}`}>
              {ICONS[term] && <Icon name={ICONS[term]} />} {capitalised(term)}.
            </b>{' '}
            {text}
          </p>
        ))}
    </>
  );
}

export function Help({ view, onClose }: HelpProps<Campaign>): VNode {
  const keys = keyNames(KEYMAP);
  return (
    <Dialog closer="Close" class="lore" title="How to play" onClose={onClose}>
      {[
        ...RULES_IN_BRIEF,
        'Press a card to see what it would do. Then press its target, or the card again if there is no choice. Or drag it there. Press any fighter, or Read beside a card, to have it explained.',
        `Keys: a number picks up a card, ${keys(...TARGET_KEYS)} choose a target, ${keys('strike')} Strikes, ${keys('sacrifice')} sacrifices, ${keys('undo')} takes back and ${keys('end')} ends the turn. ${keys('map', 'grimoire', 'relics', 'log')} open the map, grimoire, relics and log.`,
        'Gamepad: A presses, B puts a card down, X Strikes and Y ends the turn.',
      ].map((text) => (
        <p key={text}>{text}</p>
      ))}
      <KeyedHelp />
      {view && <Meanings view={view} />}
    </Dialog>
  );
}
