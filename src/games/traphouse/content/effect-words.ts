// Effects in words. The view carries a perk's, so they are here and not in text/.

import { listed, withArticle } from '../../../kit/prose.ts';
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
  'shot-hit': 'A shot that hits',
  'swing-hit': 'A swing that hits',
  'trap-hit': 'A trap that hits',
  kill: 'A kill',
  'trap-kill': 'A kill by trap',
  combo: 'A combo',
  dodge: 'A dodge',
  reload: 'Reloading an empty clip',
  hurt: 'Being hurt',
  lock: 'The start of a fight',
  skill: 'Your skill',
  drink: 'Drinking a potion',
};

function time(ticks: number): string {
  return `${Number((ticks / TICKS_A_SECOND).toFixed(1))} s`;
}

function effectWords(effect: Effect, index: number, all: readonly Effect[]): string {
  const isNamed = all.slice(0, index).some((each) => each.do === 'shove' || each.do === 'afflict');
  const whom =
    'radius' in effect ? (isNamed ? 'them' : 'monsters near by') : isNamed ? 'it' : 'the monster';
  switch (effect.do) {
    case 'hurt':
      return `does ${effect.damage} damage`;
    case 'blast':
      return `bursts for ${effect.damage}`;
    case 'afflict':
      return `${AFFLICTS[effect.ailment]} ${whom}`;
    case 'shove':
      return `${effect.force < 0 ? 'pulls in' : 'hurls'} ${whom}`;
    case 'pool':
      return `leaves ${effect.kind} on the floor`;
    case 'arc':
      return `shocks up to ${effect.jumps} for ${effect.damage}`;
    case 'shoot':
      return effect.count > 1 ? `fires a ring of ${effect.count} shots` : 'shoots';
    case 'set':
      return `sets ${effect.gadget.endsWith('s') ? effect.gadget : withArticle(effect.gadget)}`;
    case 'claim':
      return 'takes over the traps near by';
    case 'clear-shots':
      return 'stops shots';
    case 'heal':
      return `heals ${effect.amount ?? 'you fully'}`;
    case 'refresh':
      return 'fills your stamina';
    case 'reload':
      return 'reloads your gun';
    case 'surge':
      return `gives ${time(effect.ticks)} of the ${effect.potion} potion`;
    case 'recharge':
      return `brings your ${effect.what} back ${time(effect.ticks)} sooner`;
  }
}

/** It follows a subject: "bursts for 30 and chills all near". */
export function effectsWords(effects: readonly Effect[]): string {
  return listed(effects.map(effectWords));
}

export function triggerWords({ when, only, restTicks, effects }: Trigger): string {
  const limit = restTicks ? `, once in ${time(restTicks)}` : '';
  return `${MOMENTS[when]}${only ? ` of a ${only} monster` : ''} ${effectsWords(effects)}${limit}`;
}
