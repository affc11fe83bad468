import type { VNode } from 'preact';
import { capitalised } from '../../../kit/prose.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { KeyedHelp } from '../../../ui/keyed.tsx';
import { keyOf } from '../../../ui/keymap.ts';
import type { StatusId } from '../content/effects.ts';
import { STATUS_ICONS } from '../content/icons.ts';
import type { Combatant, Enemy, View } from '../rules/view-types.ts';
import { aboutWords, short, statusMeaning, traitWords } from '../text/effects.ts';
import { intentWords, threatWords } from '../text/forecasts.ts';
import { rulesInBrief } from '../text/help.ts';
import { statusesOf } from '../text/labels.ts';
import { KEYMAP } from './keymap.ts';
import { Icon } from './pictures.tsx';

interface Closable {
  readonly view: View;
  readonly onClose: () => void;
}

function Meaning({
  status,
  amount,
  view,
}: {
  readonly status: StatusId;
  readonly amount?: number;
  readonly view: View;
}): VNode {
  return (
    <p>
      <b class={`chip ${status}`}>
        <Icon name={STATUS_ICONS[status]} />
        {capitalised(status)} {amount && short(amount)}
      </b>{' '}
      {statusMeaning(status, view.statusRules)}
    </p>
  );
}

export function Help({ view, onClose }: Closable): VNode {
  return (
    <Dialog closer="Close" class="lore" title="How to play" onClose={onClose}>
      <KeyedHelp />
      {[
        ...rulesInBrief(view),
        `Press a card or its number. Press any fighter to read about it. Escape goes back, and ${keyOf(KEYMAP, 'items').name} opens your items.`,
        'The number over each of your side is the health that it stands to lose. A card ends with the health that you would have left.',
        'A status has a number, shown under its fighter:',
      ].map((text) => (
        <p key={text}>{text}</p>
      ))}
      {view.statuses.map((status) => (
        <Meaning key={status} status={status} view={view} />
      ))}
    </Dialog>
  );
}

export function Inspection({
  fighter,
  view,
  onClose,
}: Closable & { readonly fighter: Combatant | Enemy }): VNode {
  const { name, hp, maxHp, side, kind, uid } = fighter;
  const card = view.shortcuts.find(({ input }) => input.verb === 'summon' && input.id === kind);
  const gift = view.shortcuts.find(
    ({ input }) => input.verb === 'sacrifice' && input.target === uid,
  );
  return (
    <Dialog closer="Close" class="lore" title={name} onClose={onClose}>
      <p>
        {short(hp)} of {short(maxHp)} health.
        {side === 'villain' && ` Defence ${view.stats.defence}: each blow does that much less.`}
      </p>
      {'intent' in fighter && <p>Next: {intentWords(fighter, view)}.</p>}
      {side === 'villain' && threatWords(view) && <p>{threatWords(view)}</p>}
      {side === 'summon' && card?.about && <p>{aboutWords(card.about, true)}.</p>}
      {gift?.about && <p>Sacrifice: {aboutWords(gift.about)}.</p>}
      {statusesOf(fighter).map(([status, amount]) => (
        <Meaning key={status} status={status} amount={amount} view={view} />
      ))}
      {side === 'villain' &&
        view.boons.map(({ name, count, trait }) => (
          <p key={name}>
            <b>
              {name}
              {count > 1 && ` ×${count}`}
            </b>
            : {traitWords(trait)}.
          </p>
        ))}
    </Dialog>
  );
}
