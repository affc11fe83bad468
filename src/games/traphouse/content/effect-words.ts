// Effects in words. The view carries a perk's, so they are here and not in text/.

import { capitalised, counted, listed, withArticle } from '../../../kit/prose.ts';
import type { Ailment, Effect, Moment, Trigger } from './effects.ts';
import { TICKS_A_SECOND } from './units.ts';

const AFFLICTS: Readonly<Record<Ailment, string>> = {
  burning: 'sets fire to',
  chilled: 'chills',
  frozen: 'freezes',
  wet: 'soaks',
  oiled: 'oils',
  held: 'holds',
  dazed: 'dazes',
};

const MOMENTS: Readonly<Record<Moment, string>> = {
  'shot-hit': 'Shooting a monster',
  'swing-hit': 'Hitting a monster with a swing',
  'trap-hit': 'Hitting a monster with a trap',
  kill: 'Killing a monster',
  'trap-kill': 'Killing a monster with a trap',
  combo: 'A combo of kills by trap',
  dodge: 'Dodging',
  reload: 'Reloading an empty clip',
  hurt: 'Being hurt',
  lock: 'The start of a fight',
  skill: 'Using your skill',
  drink: 'Drinking a potion',
};

function time(ticks: number): string {
  return counted(Number((ticks / TICKS_A_SECOND).toFixed(1)), 'second');
}

/** It follows what is limited. */
export function restWords(ticks: number): string {
  return `, at most once ${ticks === TICKS_A_SECOND ? 'a second' : `every ${time(ticks)}`}`;
}

function effectWords(effect: Effect, index: number, all: readonly Effect[]): string {
  const isNamed = all.slice(0, index).some((each) => each.do === 'shove' || each.do === 'afflict');
  const whom =
    'radius' in effect ? (isNamed ? 'them' : 'monsters near by') : isNamed ? 'it' : 'the monster';
  switch (effect.do) {
    case 'hurt':
      return `does ${effect.damage} damage`;
    case 'blast':
      return `sets off a blast for ${effect.damage} damage`;
    case 'afflict':
      return `${AFFLICTS[effect.ailment]} ${whom}`;
    case 'shove':
      return `${effect.force < 0 ? 'pulls in' : 'hurls'} ${whom}`;
    case 'pool':
      return `leaves ${effect.kind} on the floor`;
    case 'arc':
      return `shocks up to ${counted(effect.jumps, 'monster')} for ${effect.damage} damage`;
    case 'shoot':
      return effect.count > 1 ? `fires a ring of ${effect.count} shots` : 'shoots';
    case 'set':
      return `sets ${effect.gadget.endsWith('s') ? effect.gadget : withArticle(effect.gadget)}`;
    case 'claim':
      return 'takes over the traps near by';
    case 'clear-shots':
      return 'stops shots';
    case 'heal':
      return effect.amount ? `gives you ${effect.amount} health` : 'heals you fully';
    case 'refresh':
      return 'fills your stamina';
    case 'reload':
      return 'reloads your gun';
    case 'surge':
      return `works like ${withArticle(capitalised(effect.potion))} potion for ${time(effect.ticks)}`;
    case 'recharge':
      return `brings your ${effect.what} back ${time(effect.ticks)} sooner`;
  }
}

/** It follows a subject: "does 30 damage and chills the monster". */
export function effectsWords(effects: readonly Effect[]): string {
  return listed(effects.map(effectWords));
}

export function triggerWords({ when, only, restTicks, effects }: Trigger): string {
  const cause = only
    ? MOMENTS[when].replace('a monster', withArticle(`${only} monster`))
    : MOMENTS[when];
  // The cause has named the monster already.
  const outcome = effectsWords(effects).replace('the monster', 'it');
  return `${cause} ${outcome}${restTicks ? restWords(restTicks) : ''}`;
}
