// Every description is made here from the record that the rules read.

import { keysOf } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import { capitalised, counted } from '../../../../kit/prose.ts';
import type { Beast, Card } from '../../content/campaign/cards/card.ts';
import type { Foe } from '../../content/campaign/heroes/hero.ts';
import {
  type Condition,
  type Count,
  type Deed,
  type Gift,
  type Ploy,
  ployIn,
} from '../../content/campaign/ploys.ts';
import {
  BASE_LAWS,
  type Law,
  type Moment,
  type Power,
  type Reaction,
} from '../../content/campaign/powers.ts';
import { EDITIONS, type Table } from '../../content/campaign/table.ts';
import type { Effect, Move } from '../../content/effects.ts';
import { needsTarget } from '../../rules/battle/field.ts';
import { cardOf, LATE, PURSE, SAVING, WOUND } from '../../rules/campaign/board.ts';
import { row } from '../../rules/scale.ts';
import { effectsWords, signed } from '../effects.ts';

/** The run's own table. */
export function tableOf({ edition }: { readonly edition: number }): Table {
  return row(EDITIONS, String(edition));
}

const COUNTS: Readonly<Record<Count, string>> = {
  summons: 'summon',
  heroes: 'hero',
  attackers: 'attacking hero',
  mana: 'mana left',
  dread: 'dread',
  mercy: 'mercy',
  played: 'earlier card this turn',
  hand: 'card in your hand',
  round: 'turn so far',
  losses: 'summon lost this battle',
  wounds: `${WOUND} health you lack`,
  purse: `${PURSE} gold`,
  blow: 'point of its next blow',
  burn: 'burn on it',
  poison: 'poison on it',
  chill: 'chill on it',
  shield: 'shield you have',
  thorns: 'thorn you have',
};

const CONDITIONS: Readonly<Record<Condition, string>> = {
  attacking: 'it is attacking',
  idle: 'it is not attacking',
  winding: 'its move can be broken',
  fell: 'that fells it',
  whole: 'it is unhurt',
  burning: 'it burns',
  poisoned: 'it is poisoned',
  chilled: 'it is chilled',
  alone: 'you have no summons',
  first: 'played first',
  late: `after ${LATE} cards`,
  saving: `${SAVING} mana is left`,
  broke: 'no mana is left',
  hurt: 'you are at half health',
  bled: 'you paid health this turn',
  bereaved: 'you just lost a summon',
};

const DEEDS: Readonly<Record<Deed, string>> = {
  empty: 'your mana is gone',
  fester: 'its burn and poison bite now',
  restrike: 'you may Strike again',
  resacrifice: 'you may sacrifice again',
  spur: 'each summon moves now',
  'spur-first': 'your first summon moves now',
  misdirect: 'its aimed move goes to the weakest other hero, or itself',
  delay: 'it skips to its next move',
  steal: 'its shield and might become yours',
  pass: 'give it your ailments',
  recall: "take back this turn's cards",
  wake: 'resting summons come back',
  devour: 'sacrifice every summon',
  convert: 'turns a summon against you',
};

export const EDIT_WORDS = {
  improve: 'improve a card',
  erase: 'strike out a card',
  copy: 'copy a card',
};

function giftWords(gift: Gift, table: Table): string {
  if (gift.what === 'relic') return 'a relic';
  if (gift.what === 'cards') return `a choice of ${gift.rarity} cards`;
  if (gift.what === 'edit') return EDIT_WORDS[gift.edit];
  if (gift.what === 'card') {
    const { name, kind } = cardOf(table, gift.id);
    return `the ${kind === 'junk' ? 'junk' : 'card'} ${name}`;
  }
  const { heroes } = row(table.groups, gift.id);
  return `a battle (${heroes.map((kind) => row(table.heroes, kind).name).join(', ')})`;
}

function ployWords(ploy: Ploy, table: Table): string {
  switch (ploy.is) {
    case 'if':
      return `if ${CONDITIONS[ploy.condition]}: ${deedsWords(ploy.effects, table)}`;
    case 'per':
      return `${deedsWords([ploy.effect], table)} per ${COUNTS[ploy.count]}`;
    case 'draw':
      return `draw ${ploy.amount}`;
    case 'redeal':
      return `swap your hand for as many cards${ploy.amount ? `, and ${ploy.amount} more` : ''}`;
    case 'echo':
      return `your next ${ploy.amount > 1 ? `${ploy.amount} cards play` : 'card plays'} twice`;
    case 'cheapen':
      return `your next card costs ${ploy.amount} less`;
    case 'dread':
    case 'mercy':
      return `${signed(ploy.amount)} ${ploy.is}`;
    case 'conjure':
      return `${counted(ploy.amount, ploy.name)} into your ${ploy.into}`;
    case 'spread':
      return `copy its ${ploy.status} to the others`;
    case 'quench':
      return `its ${ploy.status} ends`;
    case 'gift':
      return giftWords(ploy.gift, table);
    default:
      return DEEDS[ploy.is];
  }
}

/** A second blow comes on top of the first, and not in its place. */
function asMore(words: string, before: Effect | undefined): string {
  return before?.do === 'hit' && before.to === 'target'
    ? words.replace(/^((?:if [^:]+: )?\d+) damage(?! to)/, '$1 more damage')
    : words;
}

export function deedsWords(effects: readonly Effect[], table: Table): string {
  // A full stop shows where a condition's reach ends.
  const wordsOf = (effect: Effect): string =>
    asMore(ployWords(effect as Ploy, table), effects[effects.indexOf(effect) - 1]) +
    (ployIn(effect)?.is === 'if' && effect !== effects.at(-1) ? '.' : '');
  return effectsWords(effects, wordsOf)
    .replace(/(calls an? \w+|a relic), \1\b/g, '$1, twice')
    .replaceAll('., ', '. Then ')
    .replace(/\+?(\d+ (?:shield|might|thorns|taunt|poison)) to self/g, '+$1')
    .replace(/ to self/g, ' on self')
    .replaceAll(', if ', '. If ');
}

const MOMENTS: Readonly<Record<Moment, string>> = {
  battle: 'as a battle begins',
  turn: 'as each later turn begins',
  end: 'as you end a turn',
  strike: 'when you Strike',
  cast: 'when you cast a spell',
  trick: 'when you play a trick',
  play: 'when you play a card',
  repeat: 'when you play the same card twice in a turn',
  summon: 'when you summon',
  kill: 'when a hero falls',
  loss: 'when you lose a summon',
  sacrifice: 'when you sacrifice',
  hurt: 'when a hero hits you',
  bleed: 'when you pay health',
  shatter: 'when burn is shattered',
  break: 'when a move is broken',
  shuffle: 'when your deck is shuffled',
  victory: 'after a victory',
  spare: 'when you spare',
  finish: 'when you finish a hero',
  camp: 'at each camp',
  pickup: 'at once',
};

function reactionWords({ when, effects, every, once, only }: Reaction, table: Table): string {
  const limit = every ? `, one time in ${every}` : once ? `, once a ${once}` : '';
  const isForSummon = when === 'summon' && needsTarget(effects);
  const deeds = `${isForSummon ? 'it gets ' : ''}${deedsWords(effects, table)}`;
  return `${MOMENTS[when]}${limit}${only ? `, if ${CONDITIONS[only]}` : ''}: ${deeds}`;
}

const more = (what: string) => (amount: number) => `${signed(amount)} ${what}`;
const percent = (what: string, none: string) => (amount: number) =>
  amount <= -100 ? none : `${signed(amount)}% ${what}`;

const LAWS: Readonly<Record<Law, (amount: number) => string>> = {
  regen: more('mana a turn'),
  mostMana: more('to the mana you can hold'),
  hand: more('card a turn'),
  slots: more('room for summons'),
  strikes: more('Strike a turn'),
  strikeDamage: more('Strike damage'),
  sacrifices: more('sacrifice a turn'),
  gifts: () => 'last gifts are given once more',
  bloodPrice: (amount) => `mana that you lack is paid in health, ${amount} for each`,
  spellsBleed: (amount) => `spells cost no mana, but ${amount} health for each`,
  encore: (amount) => `card number ${amount} of each turn plays twice`,
  curfew: (amount) => `at most ${amount} cards a turn`,
  summonDiscount: (amount) => `summons cost ${amount} less`,
  firstDiscount: (amount) => `each turn's first card costs ${amount} less`,
  burnLasts: () => "heroes' burn never halves",
  poisonLasts: () => "heroes' poison never drops",
  shieldLasts: () => 'your shield no longer fades',
  keepsHand: (amount) =>
    `the first ${amount > 1 ? `${amount} cards` : 'card'} left in your hand stays`,
  manaFades: () => 'unspent mana is lost',
  eager: () => 'summons move as they are played',
  tokensStay: () => 'Rats stay after a battle',
  undying: () => 'slain summons need no rest',
  reprieve: (amount) => `once, when you would fall, stand up with ${amount} health`,
  shatter: (amount) => `chill shatters burn for ${amount} more damage a point`,
  chillPercent: percent('to the weakening of chill', ''),
  cursePercent: percent('to the damage that curse adds', ''),
  freezesAt: (amount) => `it takes ${-amount} less chill to stun`,
  furyFrom: (amount) => `fury comes ${Math.abs(amount)} turns ${amount > 0 ? 'later' : 'sooner'}`,
  yieldPercent: (amount) =>
    `heroes yield with ${BASE_LAWS.yieldPercent + amount}% of their health left, not ${BASE_LAWS.yieldPercent}%`,
  breakPercent: (amount) =>
    `it takes ${Math.abs(amount)}% ${amount > 0 ? 'more' : 'less'} damage to break a move`,
  offers: more('card to choose from'),
  improvedFinds: () => 'cards are found improved',
  pricePercent: percent("to the merchant's prices", ''),
  goldPercent: percent('gold from battles', 'battles bring no gold'),
  restPercent: percent('of your health from a rest', 'resting heals you no more'),
  recoveryPercent: percent('of your wounds healed after a boss', ''),
  campDeeds: more('thing to do at each camp'),
};

function sentences(parts: readonly (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? `${capitalised(part)}.` : [])).join(' ');
}

export function powerText({ laws = {}, reactions = [] }: Power, table: Table): string {
  return sentences([
    ...keysOf(laws).map((law) => LAWS[law](laws[law] ?? 0)),
    ...reactions.map((reaction) => reactionWords(reaction, table)),
  ]);
}

export function movesWords(moves: readonly Move[], table: Table): string {
  return moves.map(({ effects }) => deedsWords(effects, table)).join('; next turn ');
}

/** A summon's rules in their three parts. */
export function beastWords(
  { health, moves, sacrifice, reactions }: Beast,
  table: Table,
): Record<'health' | 'moves' | 'gift', string> {
  const habits = powerText({ reactions }, table);
  return {
    health: `${health} health.`,
    moves: `${sentences([movesWords(moves, table)])}${habits && ` ${habits}`}`,
    gift: `Last gift: ${deedsWords(sacrifice, table)}.`,
  };
}

function written(card: Card, table: Table): string {
  const { effects, beast, pact, held, once, lingers, friendly } = card;
  return [
    effects.length > 0 &&
      sentences([`${friendly ? 'a summon gets ' : ''}${deedsWords(effects, table)}`]),
    beast && Object.values(beastWords(beast, table)).join(' '),
    pact && `Pact: ${powerText(pact, table)}`,
    held && `If kept to the turn's end: ${deedsWords(held, table)}.`,
    card.kind === 'junk' && 'Play it to be rid of it.',
    once && card.kind !== 'junk' && 'Once.',
    lingers && 'Lingers.',
  ]
    .filter(Boolean)
    .join(' ');
}

const textsOf = remembering((table: Table) => remembering((card: Card) => written(card, table)));

export function cardText(id: string, table: Table): string {
  return textsOf(table)(cardOf(table, id));
}

export function relicText(id: string, table: Table): string {
  return powerText(row(table.relics, id), table);
}

export function foeText(
  { health, moves, reactions, phases = [], ally }: Foe,
  table: Table,
): string {
  const cycle = (some: readonly Move[]): string =>
    some
      .map(
        ({ name, effects, breaks }) =>
          `${name} (${deedsWords(effects, table)}${breaks ? `; ${breaks} damage breaks it` : ''})`,
      )
      .join(', ');
  return [
    `${health} health, less your dread. In turn: ${cycle(moves)}.`,
    powerText({ reactions }, table),
    ...phases.map(
      (phase) =>
        `At ${phase.belowPercent}% health (${deedsWords(phase.effects, table)}) it changes to: ${cycle(phase.moves)}.`,
    ),
    ally && 'May yield.',
  ]
    .filter(Boolean)
    .join(' ')
    .replaceAll('all foes', 'your side')
    .replaceAll('all allies', 'its band');
}
