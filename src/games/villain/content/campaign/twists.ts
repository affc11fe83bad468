import type { Twist as Told } from '../../../../core/sim/contract.ts';
import { give, mana } from '../effects.ts';
import { bleed, conjure, draw, gold, per } from './ploys.ts';
import { on, type Power } from './powers.ts';

export type Twist = Told & Power;

/** The words and the rules are made from the same figures, so that they cannot disagree. */
function twist<Figures>(
  id: string,
  name: string,
  figures: Figures,
  make: (figures: Figures) => Omit<Twist, 'id' | 'name'>,
): Twist {
  return { id, name, ...make(figures) };
}

/** The dailies go by this order, so a new twist comes last. */
export const TWISTS: readonly Twist[] = [
  twist('advance', 'Paid in Advance', { lump: 5, less: 1 }, ({ lump, less }) => ({
    text: `Each battle begins with ${lump} extra mana, but you gain ${less} less a turn.`,
    laws: { regen: -less },
    reactions: [on('battle', mana(lump))],
  })),
  twist('sticky', 'Sticky Pages', { fewer: 2 }, ({ fewer }) => ({
    text: `Cards stay in your hand until you play them, but each turn after the first deals ${fewer} fewer.`,
    laws: { keepsHand: 9, hand: -fewer },
    reactions: [on('battle', draw(fewer))],
  })),
  twist('brambles', 'Hedge Knights', { thorns: 1 }, ({ thorns }) => ({
    text: `The heroes who begin a battle have thorns, which do ${thorns} damage for each blow that is aimed at them.`,
    reactions: [on('battle', give('thorns', thorns, 'foes'))],
  })),
  twist('casual', 'Casual Labour', { less: 1 }, ({ less }) => ({
    text: `Summons cost ${less} less, but go home after each battle.`,
    laws: { summonDiscount: less, summonsLeave: 1 },
  })),
  twist('knuckles', 'Bare Knuckles', { more: 5, price: 2 }, ({ more, price }) => ({
    text: `A Strike does ${more} more damage, but costs you ${price} health unless it ends the battle.`,
    laws: { strikeDamage: more },
    reactions: [on('strike', bleed(price))],
  })),
  {
    id: 'reading',
    name: 'Required Reading',
    text: 'Whenever you are given a choice of cards, you must take one.',
    laws: { mustTake: 1 },
  },
  {
    id: 'ink',
    name: 'Vanishing Ink',
    text: "Each turn's first card plays twice, and puts a useless Writ in your deck. Unless it is a summon, it is then gone for the battle.",
    laws: { firstVanishes: 1 },
    reactions: [{ ...on('play', conjure('Writ', 1, 'deck')), once: 'turn' }],
  },
  twist('meter', 'Meter Running', { fee: 30, fare: 10 }, ({ fee, fare }) => ({
    text: `Each victory pays ${fee} more gold, but each turn after a battle's first costs ${fare} gold.`,
    reactions: [on('victory', gold(fee)), on('turn', gold(-fare))],
  })),
  twist('siege', 'Long Siege', { wall: 4 }, ({ wall }) => ({
    text: `Your shield and the heroes' no longer fade, and each hero gains ${wall} shield as each later turn begins.`,
    laws: { shieldLasts: 1, heroShieldsLast: 1 },
    reactions: [on('turn', give('shield', wall, 'foes'))],
  })),
  twist('pet', 'Spoilt Rotten', { fewer: 2, might: 2, shield: 5 }, ({ fewer, might, shield }) => ({
    text: `You have room for ${fewer} fewer summons, but they gain ${might} might and ${shield} shield as each later turn begins.`,
    laws: { slots: -fewer },
    reactions: [on('turn', give('might', might, 'summons'), give('shield', shield, 'summons'))],
  })),
  twist('variety', 'Variety Act', { more: 1 }, ({ more }) => ({
    text: `Each turn deals ${more} more card, but you cannot play two of the same name in a turn, improved or not.`,
    laws: { hand: more, noRepeats: 1 },
  })),
  twist('plate', 'Clean Plate', { more: 1, price: 1 }, ({ more, price }) => ({
    text: `You gain ${more} more mana a turn, but each card in your hand as you end it costs you ${price} health.`,
    laws: { regen: more },
    reactions: [on('end', per('hand', bleed(price)))],
  })),
];
