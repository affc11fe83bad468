// Effects in words, with the campaign's ploys among them.

import { counted } from '../../../../kit/prose.ts';
import {
  type Condition,
  type Count,
  type Deed,
  type Gift,
  type Ploy,
  ployIn,
} from '../../content/campaign/ploys.ts';
import type { Table } from '../../content/campaign/table.ts';
import type { Effect } from '../../content/effects.ts';
import { cardOf, LATE, PURSE, SAVING, WOUND } from '../../rules/campaign/board.ts';
import { row } from '../../rules/scale.ts';
import { effectsWords, signed } from '../effects.ts';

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
  smart: 'health it loses this turn',
  purse: `${PURSE} gold`,
  blow: 'point of its next blow',
  burn: 'burn on it',
  poison: 'poison on it',
  chill: 'chill on it',
  shield: 'shield you have',
  thorns: 'thorn you have',
};

export const CONDITIONS: Readonly<Record<Condition, string>> = {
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
  late: `${LATE} cards came first`,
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
  delay: 'a hero skips to its next move',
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

/** The same effect several times running is said once. */
function withRepeats(words: string): string {
  return words.replace(/(?<=^|[,:] )([a-z][^,.:]+)(?:, \1)+(?=$|[,.])/g, (all, one: string) => {
    const times = all.split(', ').length;
    return `${one}, ${times === 2 ? 'twice' : `${times} times`}`;
  });
}

export function deedsWords(effects: readonly Effect[], table: Table): string {
  // A full stop shows where a condition's reach ends.
  const wordsOf = (effect: Effect): string =>
    asMore(ployWords(effect as Ploy, table), effects[effects.indexOf(effect) - 1]) +
    (ployIn(effect)?.is === 'if' && effect !== effects.at(-1) ? '.' : '');
  return withRepeats(effectsWords(effects, wordsOf))
    .replace(/(doubles \w+) to /g, '$1 on ')
    .replaceAll('., ', '. Then ')
    .replace(/\+?(\d+ (?:shield|might|thorns|taunt|poison)) to self/g, '+$1')
    .replace(/ to self/g, ' on self')
    .replaceAll(', if ', '. If ');
}
