import type { VNode } from 'preact';
import { Run } from '../../../core/sim/run.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { KeyedHelp } from '../../../ui/keyed.tsx';
import type { HelpProps } from '../../../ui/turns/parts.ts';
import { game } from '../index.ts';
import type { Wizert } from '../rules/types.ts';
import { rulesInBrief } from '../text/help.ts';
import { huntRules } from '../text/hunt.ts';

/** With no game on show, the costs are those of a new Classic one. */
export function Help({ view, onClose }: HelpProps<Wizert>): VNode {
  const rules = rulesInBrief(view ?? Run.begin(game, '', game.options({})).view());
  const hunt = view ? null : Run.begin(game, '', game.options({ mode: 'rabid' })).view().hunt;
  return (
    <Dialog closer="Back to the game" title="How to play" onClose={onClose}>
      <p class="quiet">
        Click a choice, or press its number or first letter. The arrow keys walk. Every turn is
        saved.
      </p>
      <KeyedHelp />
      {rules.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {hunt && (
        <>
          <p class="title">In Rabid Hunt</p>
          {huntRules(hunt).map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </>
      )}
    </Dialog>
  );
}
