// The screens between battles on which something is chosen.

import type { VNode } from 'preact';
import { at } from '../../../../kit/lookup.ts';
import { capitalised, counted, listed } from '../../../../kit/prose.ts';
import { Button } from '../../../../ui/button.tsx';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import { flattened, ployIn } from '../../content/campaign/ploys.ts';
import { sparedCardOf, type Table } from '../../content/campaign/table.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { headingOf, labelOf, noteOf, shutWords } from '../../text/campaign/labels.ts';
import type { MoodId } from '../art/campaign/card-scenes.ts';
import { Rules, Thing } from './card.tsx';
import { News } from './news.tsx';
import { Emblem } from './pictures.tsx';
import type { SceneProps } from './props.ts';
import { Tableau } from './tableau.tsx';
import { useDigits } from './use-digits.ts';

interface Setting {
  readonly title: string;
  readonly text?: string;
  readonly figure?: string;
}

function companyWords({ party, plan }: View): string {
  const hurt = party
    .filter(({ hp, maxHp }) => hp < maxHp)
    .map(({ name, hp, maxHp }) => `${name} ${hp}/${maxHp}`);
  return [
    hurt.length > 0 && `Wounded: ${listed(hurt)}.`,
    plan.resting.length > 0 && `${counted(plan.resting.length, 'summon')} resting.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function settingOf(view: View, table: Table): Setting {
  const subject = view.subject ?? '';
  const text = headingOf(view);
  switch (view.screen) {
    case 'event': {
      const { name, ...event } = row(table.events, subject);
      return { title: name, text: event.text, figure: event.figure };
    }
    case 'verdict': {
      const { name, ally } = row(table.heroes, subject);
      return { title: `The ${name} yields`, text: ally?.plea, figure: subject };
    }
    case 'merchant':
      return { title: 'The pedlar', text, figure: 'pedlar' };
    case 'camp':
      return { title: 'Camp', text: `${text} ${companyWords(view)}`, figure: 'campfire' };
    case 'relics':
      return { title: 'Treasure', text, figure: 'chest' };
    case 'cards':
      return { title: 'Spoils', text };
    default:
      return { title: text.replace(/\.$/, '') };
  }
}

function thingOf(
  { input: { verb, id = '' } }: Option,
  view: View,
  table: Table,
): 'card' | 'relic' | undefined {
  if (verb !== 'take' && verb !== 'buy' && verb !== 'choose') return undefined;
  return view.screen !== 'relics' && Object.hasOwn(table.cards, id) ? 'card' : 'relic';
}

/** The cards that a choice would or might put in the grimoire. */
function cardsFrom({ input: { verb, id } }: Option, { subject }: View, table: Table): string[] {
  if (verb === 'spare') return [sparedCardOf(subject ?? '')];
  if (verb !== 'answer') return [];
  const { effects } = at(row(table.events, subject ?? '').answers, Number(id));
  const ids = flattened(effects).flatMap((effect) => {
    const ploy = ployIn(effect);
    return ploy?.is === 'gift' && ploy.gift.what === 'card' ? ploy.gift.id : [];
  });
  return [...new Set(ids)];
}

const DEEDS: Readonly<Record<string, readonly [icon: string, mood: MoodId, note?: string]>> = {
  spare: [
    SCREEN_ICONS.mercy,
    'ward',
    '+1 mercy, towards the kinder ending. They join you as this card.',
  ],
  finish: [SCREEN_ICONS.dread, 'blood'],
  rest: [SCREEN_ICONS.rest, 'arcane'],
  improve: [SCREEN_ICONS.improve, 'fire', 'It is better for the rest of the march.'],
  erase: [SCREEN_ICONS.erase, 'guile', 'The rest are dealt more often.'],
};

function tagOf({ price, shut }: Option): string {
  const lack = shut && (shut.kind === 'gold' ? `${shut.missing} short` : shutWords(shut));
  return capitalised([price !== undefined && `${price} gold`, lack].filter(Boolean).join(', '));
}

function Choice({
  option,
  view,
  table,
  choose,
  lookUp,
}: SceneProps & { readonly option: Option }): VNode {
  const { input, shut } = option;
  const [icon, mood, note = noteOf(option, view)] = DEEDS[input.id ?? input.verb] ?? [];
  return (
    <div class="choice">
      <button type="button" class={shut ? 'answer shut' : 'answer'} onClick={() => choose(option)}>
        {icon && mood && <Emblem key={icon} icon={icon} mood={mood} />}
        <span>
          <b class="label">{labelOf(option, view)}</b>{' '}
          <span>
            <Rules text={note} />
          </span>{' '}
          <b class="tag">{tagOf(option)}</b>
        </span>
      </button>
      {cardsFrom(option, view, table).map((id) => (
        <Thing
          key={id}
          what="card"
          id={id}
          table={table}
          onPick={() => lookUp({ is: 'card', id })}
        />
      ))}
    </div>
  );
}

export function Wayside(props: SceneProps): VNode {
  const { view, table, choose, lookUp } = props;
  const { title, text, figure } = settingOf(view, table);
  const pick = (offer: Option): void => {
    const is = thingOf(offer, view, table);
    if (is) lookUp({ is, id: offer.input.id ?? '', offer });
    else choose(offer);
  };
  useDigits(view.options, pick);
  const leaving = view.options.find(({ input }) => input.verb === 'leave');
  const choices = view.options.filter((each) => each !== leaving && !thingOf(each, view, table));
  const shelf = (what: 'card' | 'relic'): VNode | false => {
    const offers = view.options.filter((each) => thingOf(each, view, table) === what);
    return (
      offers.length > 0 && (
        <div class={`card-rack of-${what}s`}>
          {offers.map((offer) => (
            <Thing
              key={offer.input.id}
              what={what}
              id={offer.input.id ?? ''}
              table={table}
              tag={tagOf(offer)}
              isShut={offer.shut !== undefined}
              onPick={() => pick(offer)}
            />
          ))}
        </div>
      )
    );
  };
  return (
    <Tableau
      {...props}
      class={`on-${view.screen}`}
      title={title}
      figure={figure}
      footer={leaving && <Button onPick={() => choose(leaving)}>{labelOf(leaving, view)}</Button>}
    >
      <News {...props} />
      {text && <p class="tale">{text}</p>}
      {shelf('card')}
      {shelf('relic')}
      {choices.length > 0 && (
        <div class="choices">
          {choices.map((option) => (
            <Choice key={`${option.input.verb} ${option.input.id}`} option={option} {...props} />
          ))}
        </div>
      )}
    </Tableau>
  );
}
