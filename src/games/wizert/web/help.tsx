import type { VNode } from 'preact';
import { Run } from '../../../core/run.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { game } from '../index.ts';
import { rulesInBrief } from '../text/help.ts';
import { huntRules } from '../text/hunt.ts';

export function Help({ onClose }: { readonly onClose: () => void }): VNode {
  // The costs that the help quotes are those of a new run.
  const rules = rulesInBrief(Run.begin(game, '', game.options({})).view());
  const { hunt } = Run.begin(game, '', game.options({ mode: 'rabid' })).view();
  return (
    <Dialog closer="Back to the game" title="How to play" onClose={onClose}>
      {rules.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      <p class="title">In Rabid Hunt</p>
      {hunt && huntRules(hunt).map(({ text }) => <p key={text}>{text}</p>)}
      <p class="quiet">
        Click a choice, or press its number or first letter. The arrow keys walk. Every turn is
        saved.
      </p>
    </Dialog>
  );
}
