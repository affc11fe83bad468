// Rough worths, read off the records, in points of the villain's health. One mana buys about 4.

import { keysOf } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import type { Beast, Card } from '../../content/campaign/cards/card.ts';
import type { Foe } from '../../content/campaign/heroes/hero.ts';
import { type Count, flattened, type Ploy, ployIn } from '../../content/campaign/ploys.ts';
import type { Law, Moment, Power } from '../../content/campaign/powers.ts';
import type { Aim, Effect, Move, StatusId } from '../../content/effects.ts';

const CROWD: Partial<Record<Aim, number>> = { foes: 2, allies: 1.8, summons: 1.5 };
const STATUSES: Readonly<Record<StatusId, number>> = {
  burn: 0.85,
  poison: 1.3,
  chill: 1.3,
  curse: 2.6,
  stun: 10,
  shield: 0.65,
  taunt: 2,
  might: 4.5,
  thorns: 1.8,
  wary: 0,
};
const COUNTS: Partial<Record<Count, number>> = {
  blow: 14,
  shield: 8,
  burn: 5,
  poison: 5,
  hand: 3,
  dread: 3,
  mercy: 3,
  mana: 2,
  losses: 1,
  played: 2.3,
};
const PLOYS: Partial<Record<Ploy['is'], number>> = {
  draw: 1.7,
  redeal: 2,
  echo: 7,
  cheapen: 2.5,
  conjure: 2,
  spread: 5,
  quench: -3,
  empty: -4,
  fester: 3.5,
  restrike: 2.5,
  resacrifice: 2,
  spur: 9,
  'spur-first': 3,
  misdirect: 13,
  delay: 5,
  steal: 3,
  pass: 1,
  recall: 6,
  wake: 2,
  devour: 3,
  gift: 6,
};
/** How often each comes in a turn. */
const MOMENTS: Readonly<Record<Moment, number>> = {
  battle: 0.25,
  turn: 0.9,
  end: 1,
  strike: 1,
  cast: 1.4,
  trick: 1.6,
  play: 3.2,
  repeat: 0.5,
  summon: 0.45,
  kill: 0.35,
  loss: 0.5,
  sacrifice: 0.3,
  hurt: 1.2,
  bleed: 0.7,
  shatter: 0.3,
  break: 0.25,
  shuffle: 0.3,
  victory: 0.3,
  spare: 0.1,
  finish: 0.1,
  camp: 0.1,
  pickup: 0.15,
};
const LAWS: Partial<Record<Law, number>> = {
  regen: 4,
  mostMana: 0.1,
  hand: 2,
  slots: 1.5,
  strikes: 3,
  strikeDamage: 0.5,
  sacrifices: 0.5,
  gifts: 2,
  spellsBleed: 4,
  curfew: -0.5,
  summonDiscount: 1.5,
  firstDiscount: 2.8,
  burnLasts: 3.4,
  poisonLasts: 1.8,
  shieldLasts: 4.5,
  keepsHand: 0.8,
  manaFades: -2,
  eager: 1.3,
  tokensStay: 0.6,
  undying: 1.3,
  reprieve: 0.1,
  shatter: 0.4,
  chillPercent: 0.04,
  cursePercent: 0.03,
  furyFrom: 0.3,
  yieldPercent: 0.06,
  breakPercent: -0.03,
  offers: 0.7,
  improvedFinds: 2,
  pricePercent: -0.03,
  goldPercent: 0.018,
  restPercent: 0.03,
  campDeeds: 2,
};

function effectWorth(effect: Effect): number {
  const ploy = ployIn(effect);
  if (ploy?.is === 'if') return 0.55 * effectsWorth(ploy.effects);
  if (ploy?.is === 'per') return (COUNTS[ploy.count] ?? 1.8) * effectWorth(ploy.effect);
  if (ploy?.is === 'conjure' && ploy.into === 'deck') return -2 * ploy.amount;
  if (ploy) return (PLOYS[ploy.is] ?? 0) * ('amount' in ploy ? ploy.amount : 1);
  const crowd = 'to' in effect ? (CROWD[effect.to] ?? 1) : 1;
  switch (effect.do) {
    case 'hit': {
      const amount =
        effect.amount +
        (effect.plus ? effect.plus.each * (COUNTS[effect.plus.per as Count] ?? 1.8) : 0);
      return (
        amount *
        (effect.times ?? 1) *
        crowd *
        (0.5 +
          (effect.drains ? 0.35 : 0) +
          (effect.finishes ? 0.2 : 0) +
          (effect.pierces ? 0.05 : 0))
      );
    }
    case 'status':
      return (
        effect.amount *
        crowd *
        STATUSES[effect.status] *
        (effect.status === 'might' && effect.to === 'foes' ? -0.8 : 1)
      );
    case 'heal':
      return effect.amount * (effect.to === 'summons' ? 0.4 : 0.9);
    case 'grow':
      return effect.amount * 2;
    case 'mana':
      return effect.amount * 3.2;
    case 'bleed':
      return -effect.amount * 0.9;
    case 'gold':
      return effect.amount * 0.15;
    case 'call':
    case 'double':
      return 4 * crowd;
    default:
      return 1;
  }
}

function effectsWorth(effects: readonly Effect[]): number {
  return effects.reduce((sum, effect) => sum + effectWorth(effect), 0);
}

/** For each turn that it holds. */
export const powerWorth = remembering(({ laws = {}, reactions = [] }: Power): number => {
  const steady = keysOf(laws).reduce((sum, law) => sum + (LAWS[law] ?? 0) * (laws[law] ?? 0), 0);
  return reactions.reduce((sum, { when, effects, every = 1, once, only }) => {
    const often = Math.min(MOMENTS[when] / every, once === 'battle' ? 0.2 : 9) * (only ? 0.45 : 1);
    return sum + often * effectsWorth(effects);
  }, steady);
});

function mean(moves: readonly Move[], worthOf: (effects: readonly Effect[]) => number): number {
  return moves.reduce((sum, { effects }) => sum + worthOf(effects), 0) / moves.length;
}

/** What a summon does in a turn. */
export const beastPace = remembering(
  (beast: Beast): number => mean(beast.moves, effectsWorth) + powerWorth(beast),
);

/** The damage that a hero does in a turn, with a little for all else. */
export const foePace = remembering(({ moves }: Foe): number =>
  mean(moves, (effects) =>
    flattened(effects).reduce(
      (sum, effect) =>
        sum +
        (effect.do === 'hit' ? effect.amount * (effect.times ?? 1) * (CROWD[effect.to] ?? 1) : 4),
      0,
    ),
  ),
);

/** What it gives, less what it costs, each time that it is drawn. */
export const cardWorth = remembering(({ effects, beast, pact, cost, once, kind }: Card): number => {
  if (kind === 'junk') return -6;
  if (beast)
    return (
      beastPace(beast) * 1.7 +
      beast.health * 0.1 +
      effectsWorth(beast.sacrifice) * 0.2 -
      cost * 1.6 -
      1
    );
  const worth = effectsWorth(effects) + (pact ? powerWorth(pact) * 3 : 0);
  return (worth - cost * 3.2) * (once ? 0.8 : 1) + (cost === 0 ? -0.7 : 0);
});
