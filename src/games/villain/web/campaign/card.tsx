import type { VNode } from 'preact';
import type { Card } from '../../content/campaign/cards/card.ts';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import { flattened, ployIn } from '../../content/campaign/ploys.ts';
import { PLUS, type Table } from '../../content/campaign/table.ts';
import { type Effect, STATUSES } from '../../content/effects.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { HeldCard } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { beastWords, cardText, relicText } from '../../text/campaign/describe.ts';
import { costWords } from '../../text/campaign/menu.ts';
import type { MoodId } from '../art/campaign/card-scenes.ts';
import { Icon } from '../pictures.tsx';
import { CardScene, Emblem } from './pictures.tsx';

/** By what a card does. The first that applies gives its picture's colours. */
const ELEMENTS: readonly (readonly [MoodId, ...string[]])[] = [
  ['fire', 'burn', 'burning'],
  ['frost', 'chill', 'chilled'],
  ['venom', 'poison', 'poisoned', 'fester'],
  ['blood', 'bleed', 'heal', 'grow', 'resacrifice'],
  ['hex', 'curse', 'stun', 'dread', 'delay', 'misdirect'],
  ['steel', 'hit', 'strike', 'restrike'],
  ['wild', 'thorns', 'rally', 'spur', 'call', 'might'],
  ['ward', 'shield', 'taunt'],
  ['arcane', 'mana', 'echo', 'cheapen'],
];

function sortsOf(effect: Effect): string[] {
  const ploy = ployIn(effect);
  return [
    ploy?.is === 'per' ? ploy.count : (ploy?.is ?? effect.do),
    ploy?.is === 'if' ? ploy.condition : '',
    'status' in effect ? effect.status : '',
  ];
}

export function moodOf({ kind, rarity, pact, effects }: Card): MoodId {
  if (kind === 'summon') return rarity === 'spared' ? 'dawn' : 'wild';
  if (kind === 'junk') return 'junk';
  if (pact) return 'pact';
  const sorts = flattened(effects).flatMap(sortsOf);
  return (
    ELEMENTS.find(([, ...signs]) => signs.some((sign) => sorts.includes(sign)))?.[0] ?? 'guile'
  );
}

const KEY_WORDS = new RegExp(
  `([+×]?\\d+%?|\\b(?:${STATUSES.join('|')}|Pact|Once|Lingers|Last gift)\\b)`,
);

/** Rules, with their numbers and terms picked out. */
export function Rules({ text }: { readonly text: string }): VNode {
  return (
    <>
      {text.split(KEY_WORDS).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <b key={index} class={/\d/.test(part) ? '' : `chip ${part}`}>
            {part}
          </b>
        ),
      )}
    </>
  );
}

const STUDS: Partial<Record<Card['rarity'], number>> = { common: 1, uncommon: 2, rare: 3 };

export function cardLabel(id: string, table: Table, held?: HeldCard): string {
  const { name, cost, kind, rarity } = cardOf(table, id);
  const price = held ? costWords(held) : `${cost} mana`;
  return `${name}, ${price}, ${id.endsWith(PLUS) ? 'improved ' : ''}${rarity} ${kind}. ${cardText(id, table)}`;
}

/** A single brief move would otherwise read as a spell's. */
const BRIEF_MOVE = /^[^;]{1,24}$/;

function summonText({ moves, gift }: ReturnType<typeof beastWords>, hasGift: boolean): string {
  const told = BRIEF_MOVE.test(moves)
    ? `Each turn: ${moves.replace(/^./, (first) => first.toLowerCase())}`
    : moves;
  return hasGift ? `${told} ${gift}` : told;
}

interface FaceProps {
  readonly id: string;
  readonly table: Table;
  /** In the hand it has its present price, and a summon leaves out its last gift. */
  readonly held?: HeldCard;
}

export function CardFace({ id, table, held }: FaceProps): VNode {
  const card = cardOf(table, id);
  const { name, kind, rarity, beast, picture } = card;
  const { cost, blood } = held ?? { cost: card.cost, blood: 0 };
  const words = beast && beastWords(beast, table);
  const text = words
    ? summonText(words, held === undefined) + (card.lingers ? ' Lingers.' : '')
    : cardText(id, table);
  return (
    <span class={`face ${rarity}${id.endsWith(PLUS) ? ' improved' : ''}`}>
      <span class="window">
        <CardScene
          key={id}
          id={picture}
          mood={moodOf(card)}
          isFigure={beast !== undefined}
          isTurned={rarity === 'spared'}
        />
      </span>
      <span class="price">
        {(cost > 0 || blood === 0) && <b class="gem">{cost}</b>}
        {blood > 0 && <b class="gem blood">{blood}</b>}
      </span>
      {beast && (
        <b class="vigour">
          <Icon name={SCREEN_ICONS.health} />
          {beast.health}
        </b>
      )}
      <b class="title">{name}</b>
      <span class="rules">
        <span>
          <Rules text={text} />
        </span>
      </span>
      <span class="foot">
        {rarity === 'spared' ? 'spared' : card.pact ? 'pact' : kind}
        {Array.from({ length: STUDS[rarity] ?? 0 }, (_, index) => (
          <i key={index} class="stud" />
        ))}
      </span>
    </span>
  );
}

export function RelicFace({ id, table }: Omit<FaceProps, 'held'>): VNode {
  const { name, icon, isGreat } = row(table.relics, id);
  return (
    <span class={isGreat ? 'reliquary great' : 'reliquary'}>
      <Emblem key={id} icon={icon} mood={isGreat ? 'hex' : 'pact'} />
      <b class="title">{name}</b>
      <span class="rules">
        <Rules text={relicText(id, table)} />
      </span>
    </span>
  );
}

interface ThingProps extends Omit<FaceProps, 'held'> {
  readonly what: 'card' | 'relic';
  /** Under it, such as a price. */
  readonly tag?: string;
  readonly isShut?: boolean;
  readonly onPick: () => void;
}

/** A card or a relic that can be pressed, anywhere but in the hand. */
export function Thing({ what, id, table, tag, isShut, onPick }: ThingProps): VNode {
  const label =
    what === 'card'
      ? cardLabel(id, table)
      : `${row(table.relics, id).name}, relic. ${relicText(id, table)}`;
  return (
    <button
      type="button"
      class={isShut ? `${what} shut` : what}
      aria-label={tag ? `${label} ${tag}.` : label}
      onClick={onPick}
    >
      {what === 'card' ? <CardFace id={id} table={table} /> : <RelicFace id={id} table={table} />}
      {tag && <b class="tag">{tag}</b>}
    </button>
  );
}
