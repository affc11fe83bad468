import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { KeyedHelp } from '../../../../ui/keyed.tsx';
import { keyNames } from '../../../../ui/keymap.ts';
import type { HelpProps } from '../../../../ui/turns/parts.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { terms, tierLines } from '../../text/deep/help.ts';
import { kitLines } from '../../text/deep/menu.ts';
import { KEYMAP } from '../keymap.ts';
import { paragraphs } from '../story.tsx';

export function Help({ view, tuning, onClose }: HelpProps<Deep>): VNode {
  const named = keyNames(KEYMAP);
  return (
    <Dialog closer="Back to the game" title="How to play" onClose={onClose}>
      <p>
        Press a choice to make it, a foe to have it explained, and your things to see what they do.
        The marks round the picture show what is heard at each door. With headphones, west is on
        your left and east on your right. North sounds high, and south low.
      </p>
      <p class="quiet">
        On a keyboard the numbers choose and the arrows walk. {named('attack')} is Staff, B is
        Brace, P is Pack, R is Return and L is Listen.
      </p>
      <KeyedHelp />
      {view && tuning && (
        <>
          {paragraphs([...kitLines(view), ...tierLines(tuning, view.tier)])}
          {terms(tuning).map(([name, text]) => (
            <p key={name}>
              <b class="term">{name}.</b> {text}
            </p>
          ))}
        </>
      )}
    </Dialog>
  );
}
