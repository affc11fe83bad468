import type { VNode } from 'preact';
import { capitalised } from '../../../kit/prose.ts';
import { OTHER_ICONS } from '../content/icons.ts';
import type { Option, View } from '../rules/view-types.ts';
import { commandOf, costOf, detailOf, labelOf, sortOf, versusOf } from '../text/labels.ts';
import { type MenuItem, menuItems, stateOf } from '../text/menu.ts';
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

interface Props {
  readonly item: MenuItem;
  readonly digit: number | undefined;
  readonly brief: boolean;
  readonly onPick: (command: string) => void;
}

function detailOn(option: Option, brief: boolean): string {
  if (option.input.id === 'sacrifice') return 'Spend a summon for its last gift';
  const isMoot = option.shut?.kind === 'guarded' || option.shut?.kind === 'nothing';
  return isMoot ? '' : detailOf(option, brief);
}

/** A card that cannot be played can still be pressed, to hear why. */
export function Card({ item: { command, label, option }, digit, brief, onPick }: Props): VNode {
  const { verb } = option?.input ?? {};
  const state = option ? capitalised(stateOf(option)) : '';
  const detail = option ? detailOn(option, brief) : '';
  const cost = option && !option.targetName ? costOf(option) : '';
  const classes = ['card', verb, option?.about?.rarity, option?.shut && 'shut', !detail && 'bare'];
  return (
    <button type="button" class={classes.filter(Boolean).join(' ')} onClick={() => onPick(command)}>
      <Emblem figure={option?.figure} icon={option?.icon ?? OTHER_ICONS[command]} />
      <b>{label}</b>
      <span class={cost.endsWith('mana') ? 'cost mana' : 'cost'}>
        {[cost, option && sortOf(option)].filter(Boolean).join(' · ')}
      </span>
      {detail && <span class="detail">{detail}</span>}
      {option?.versus && <span class="versus">{versusOf(option)}</span>}
      {state && <span class="state">{state}</span>}
      {digit !== undefined && (
        <span class="digit" aria-hidden="true">
          {digit}
        </span>
      )}
    </button>
  );
}
