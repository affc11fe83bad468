// Every description is made here from the record that the rules read.

import { keysOf } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Beast, Card } from '../../content/campaign/cards/card.ts';
import type { Foe } from '../../content/campaign/heroes/hero.ts';
import type { Law, Moment, Power, Reaction } from '../../content/campaign/powers.ts';
import { EDITIONS, type Table } from '../../content/campaign/table.ts';
import type { Move } from '../../content/effects.ts';
import { needsTarget } from '../../rules/battle/field.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import { row } from '../../rules/scale.ts';
import { signed } from '../effects.ts';
import { CONDITIONS, deedsWords } from './deeds.ts';

/** The run's own table. */
export function tableOf({ edition }: { readonly edition: number }): Table {
  return row(EDITIONS, String(edition));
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

const ORDINALS: Readonly<Record<number, string>> = { 2: 'second', 3: 'third' };

function reactionWords({ when, effects, every, once, only }: Reaction, table: Table): string {
  const limit = every
    ? `, every ${ORDINALS[every] ?? `${every}th`} time`
    : once
      ? `, once a ${once}`
      : '';
  const isForSummon = when === 'summon' && needsTarget(effects);
  const deeds = `${isForSummon ? 'it gets ' : ''}${deedsWords(effects, table)}`;
  return `${MOMENTS[when]}${limit}${only ? `, if ${CONDITIONS[only]}` : ''}: ${deeds}`;
}

const more = (what: string) => (amount: number) => `${signed(amount)} ${what}`;
const percent = (what: string, none: string) => (amount: number) =>
  amount <= -100 ? none : `${signed(amount)}% ${what}`;

const LAWS: Readonly<Record<Law, (amount: number, table: Table) => string>> = {
  regen: more('mana a turn'),
  mostMana: more('to the mana you can hold'),
  hand: (amount) => `${signed(amount)} ${Math.abs(amount) > 1 ? 'cards' : 'card'} a turn`,
  slots: (amount, { mostSlots }) =>
    `${signed(amount)} room for summons${amount > 0 ? `, up to ${mostSlots}` : ''}`,
  strikes: more('Strike a turn'),
  strikeDamage: more('Strike damage'),
  sacrifices: more('sacrifice a turn'),
  gifts: () => 'last gifts are given once more',
  bloodPrice: (amount) => `mana that you lack is paid in health, ${amount} for each`,
  spellsBleed: (amount) => `spells cost no mana, but ${amount} health for each`,
  encore: (amount) => `card number ${amount} of each turn plays twice`,
  curfew: (amount) => `at most ${amount} cards a turn`,
  noRepeats: () => 'no card can be played twice in a turn',
  firstVanishes: () => "each turn's first card plays twice, and is gone for the battle",
  summonDiscount: (amount) => `summons cost ${amount} less`,
  firstDiscount: (amount) => `each turn's first card costs ${amount} less`,
  burnLasts: () => "heroes' burn never halves",
  poisonLasts: () => "heroes' poison never drops",
  shieldLasts: () => 'your shield no longer fades',
  heroShieldsLast: () => "heroes' shields no longer fade",
  keepsHand: (amount) =>
    `the first ${amount > 1 ? `${amount} cards` : 'card'} left in your hand stays`,
  manaFades: () => 'unspent mana is lost',
  eager: () => 'summons move as they are played',
  tokensStay: () => 'Rats stay after a battle',
  summonsLeave: () => 'summons go home after a battle',
  undying: () => 'slain summons need no rest',
  reprieve: (amount) => `once, when you would fall, stand up with ${amount} health`,
  shatter: (amount) => `chill shatters burn for ${amount} more damage a point`,
  chillPercent: percent('to the weakening of chill', ''),
  cursePercent: percent('to the damage that curse adds', ''),
  freezesAt: (amount) => `it takes ${-amount} less chill to stun`,
  furyFrom: (amount) => `fury comes ${Math.abs(amount)} turns ${amount > 0 ? 'later' : 'sooner'}`,
  yieldPercent: (amount, { laws: base }) =>
    `heroes yield with ${base.yieldPercent + amount}% of their health left, not ${base.yieldPercent}%`,
  breakPercent: (amount) =>
    `it takes ${Math.abs(amount)}% ${amount > 0 ? 'more' : 'less'} damage to break a move`,
  offers: more('card to choose from'),
  mustTake: () => 'a choice of cards cannot be refused',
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
    ...keysOf(laws).map((law) => LAWS[law](laws[law] ?? 0, table)),
    ...reactions.map((reaction) => reactionWords(reaction, table)),
  ]);
}

function movesWords(moves: readonly Move[], table: Table): string {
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
