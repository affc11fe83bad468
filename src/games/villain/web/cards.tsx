import type { VNode } from 'preact';
import { capitalised } from '../../../kit/prose.ts';
import { OTHER_ICONS } from '../content/icons.ts';
import type { Tuning } from '../content/tuning.ts';
import { withOutlook } from '../rules/forecasts/cards.ts';
import type { Option, View } from '../rules/view-types.ts';
import { outlookWords, ownFate } from '../text/forecasts.ts';
import { commandOf, costOf, detailOf, labelOf, sortOf, versusOf } from '../text/labels.ts';
import { type MenuItem, menuItems, stateOf } from '../text/menu.ts';
import { Gist, Prospect } from './chips.tsx';
import { Emblem } from './pictures.tsx';

const HAND_SCREENS = ['battle', 'attack', 'cast', 'summon'];

export function showsHand({ screen }: View): boolean {
  return HAND_SCREENS.includes(screen);
}

/** The page has room to lay the whole Attack menu out at once. */
export function cardsFor(view: View): MenuItem[] {
  if (!showsHand(view)) return menuItems(view);
  return view.shortcuts
    .filter(({ input: { verb, id, target } }) =>
      verb === 'open'
        ? id === 'sacrifice' && view.summons.length > 0
        : target === undefined && verb !== 'use',
    )
    .map((option) => ({ command: commandOf(option), label: labelOf(option, view), option }));
}

/** The hand is made of shortcuts, whose outlooks the view leaves to whoever will show them. */
export function foreseenCards(view: View, tuning: Tuning): MenuItem[] {
  const { plan } = view;
  return cardsFor(view).map((item) =>
    plan && item.option && showsHand(view)
      ? { ...item, option: withOutlook({ ...plan, tuning }, item.option) }
      : item,
  );
}

interface Props {
  readonly view: View;
  readonly item: MenuItem;
  readonly digit: number | undefined;
  readonly onPick: (command: string) => void;
}

function detailOn(option: Option, view: View): string {
  if (option.input.id === 'sacrifice') return 'Spend a summon for its last gift';
  const isMoot = option.shut?.kind === 'guarded' || option.shut?.kind === 'nothing';
  return isMoot ? '' : detailOf(option, view, view.round > 0 || view.screen === 'upgrade');
}

/** A card that cannot be played can still be pressed, to hear why. */
export function Card({ item: { command, label, option }, view, digit, onPick }: Props): VNode {
  const { verb } = option?.input ?? {};
  const state = option ? capitalised(stateOf(option)) : '';
  const detail = option ? detailOn(option, view) : '';
  const cost = option && !option.targetName ? costOf(option) : '';
  const classes = [
    'card',
    verb,
    option?.about?.rarity,
    option?.shut && 'shut',
    !detail && 'bare',
    ownFate(option?.outlook)?.least === 0 && 'fatal',
  ];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(' ')}
      data-means={showsHand(view) ? command : undefined}
      onClick={() => onPick(command)}
    >
      <Emblem figure={option?.figure} icon={option?.icon ?? OTHER_ICONS[command]} />
      <b>{label}</b>
      <span class={cost.endsWith('mana') ? 'cost mana' : 'cost'}>
        {[cost, option && sortOf(option)].filter(Boolean).join(' · ')}
      </span>
      {detail && <span class="detail">{detail}</span>}
      {option && showsHand(view) && <Gist option={option} view={view} />}
      {option?.versus && <span class="versus">{versusOf(option)}</span>}
      {state && <span class="state">{state}</span>}
      {option?.outlook && <span class="outlook">{outlookWords(option)}</span>}
      {option?.outlook && <Prospect fates={option.outlook} />}
      {digit !== undefined && (
        <span class="digit" aria-hidden="true">
          {digit}
        </span>
      )}
    </button>
  );
}
