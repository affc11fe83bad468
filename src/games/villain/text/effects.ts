import { capitalised, listed, withArticle } from '../../../kit/prose.ts';
import type { Aim, Effect, Hit, Stat, StatusId, Trait, Trigger } from '../content/effects.ts';
import type { TwistRule } from '../content/tuning.ts';
import { tally } from '../rules/kit.ts';
import type { About, View } from '../rules/view-types.ts';

/** At most six characters, however deep the raid goes. */
export function short(amount: number): string {
  if (Math.abs(amount) < 100_000) return String(amount);
  const [size, unit] = (
    [
      [1e12, 'T'],
      [1e9, 'B'],
      [1e6, 'M'],
    ] as const
  ).find(([each]) => Math.abs(amount) >= each) ?? [1e3, 'k'];
  const scaled = amount / size;
  return `${scaled < 100 ? Math.floor(scaled * 10) / 10 : Math.floor(scaled)}${unit}`;
}

export function signed(amount: number): string {
  return amount < 0 ? short(amount) : `+${short(amount)}`;
}

/** It goes before a noun: "half the loot", "75% of the loot". */
export function shareWords(percent: number): string {
  return { 50: 'half', 100: 'all' }[percent] ?? `${percent}% of`;
}

const AIMS: Readonly<Record<Aim, string>> = {
  target: '',
  foes: ' to all foes',
  self: ' to self',
  allies: ' to all allies',
  neediest: ' to the most hurt ally',
  summons: ' to summons',
  villain: ' to you',
};

const PER: Readonly<Record<NonNullable<Hit['plus']>['per'], string>> = {
  burn: 'burn on it',
  poison: 'poison on it',
  shield: 'own shield',
  summon: 'summon',
  mana: 'mana left',
};

const FINDS = {
  boon: 'a random boon',
  item: 'a random item',
  gear: 'a piece of gear',
  page: 'a journal page',
};

function hitWords({ amount, times, plus, to, pierces, drains, finishes }: Hit): string {
  const notes = [
    plus && `+${short(plus.each)} per ${PER[plus.per]}`,
    pierces && 'piercing',
    drains && 'heals by half',
    finishes && 'doubled at half health or less',
  ].filter(Boolean);
  return `${short(amount)} damage${times ? ` ×${times}` : ''}${AIMS[to]}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

type PloyWords = (effect: Effect) => string;

function effectWords(effect: Effect, ployWords?: PloyWords): string {
  switch (effect.do) {
    case 'ploy':
      return ployWords?.(effect) ?? effect.is;
    case 'hit':
      return hitWords(effect);
    case 'status': {
      // The sign parts a gift from a price that comes before it.
      const amount = effect.status === 'might' ? signed(effect.amount) : short(effect.amount);
      return `${effect.status === 'stun' ? 'stun' : `${amount} ${effect.status}`}${AIMS[effect.to]}`;
    }
    case 'double':
      return `doubles ${effect.status}${AIMS[effect.to]}`;
    case 'heal':
      return `+${short(effect.amount)} health${effect.to === 'self' ? '' : AIMS[effect.to]}`;
    case 'grow':
      return `+${effect.amount} max health${effect.to === 'self' ? '' : AIMS[effect.to]}`;
    case 'cleanse':
    case 'dispel':
      return `clears ${effect.do === 'cleanse' ? 'ailments' : 'shield and blessings'}${AIMS[effect.to].replace(' to ', ' from ')}`;
    case 'mana':
    case 'gold':
      return `${signed(effect.amount)} ${effect.do}`;
    case 'bleed':
      return `costs ${effect.amount} health`;
    case 'strike':
      return `strike ${effect.amount} times`;
    case 'call':
      return `calls ${withArticle(effect.name)}`;
    case 'rally':
      return 'each summon makes its first move now';
    case 'perish':
      return 'then dies';
    case 'find':
      return FINDS[effect.what];
    case 'gamble':
      return `${effect.percent}% chance of ${effectsWords(effect.win, ployWords)}, or else ${effectsWords(effect.lose, ployWords)}`;
  }
}

/** Every description is made here from the effects themselves, so none can disagree with its rule. */
export function effectsWords(effects: readonly Effect[], ployWords?: PloyWords): string {
  const aimOf = (effect: Effect | undefined): string =>
    effect && 'to' in effect && effect.do !== 'heal' ? AIMS[effect.to] : '';
  // "5 damage and 2 burn to all foes" says whom once.
  const parts = effects.map((effect, index) => {
    const words = effectWords(effect, ployWords);
    const aim = aimOf(effect);
    const isShared =
      aim !== '' &&
      aim === aimOf(effects[index + 1]) &&
      words.endsWith(aim) &&
      effects[index + 1]?.do === 'status';
    return isShared ? `${words.slice(0, -aim.length)} and` : `${words},`;
  });
  return parts.join(' ').slice(0, -1) || 'nothing';
}

/** The villain's own effects, in which "self" is the player. */
export function ownWords(effects: readonly Effect[]): string {
  return effectsWords(effects).replaceAll('to self', 'to you');
}

const STAT_WORDS: Readonly<Record<Stat, (amount: number) => string>> = {
  health: (amount) => `+${amount} health`,
  mana: (amount) => `+${amount} mana`,
  regen: (amount) => `+${amount} mana a turn`,
  defence: (amount) => `+${amount} defence`,
  slots: (amount) => `+${amount} summon slot`,
  strikePercent: (amount) => `+${amount}% Strike`,
  spellPercent: (amount) => `+${amount}% spell power`,
  summonPercent: (amount) => `+${amount}% summon power`,
  summonHealthPercent: (amount) => `+${amount}% summon health`,
  spellDiscount: (amount) => `spells cost ${amount} less`,
  summonDiscount: (amount) => `summons cost ${amount} less`,
  goldPercent: (amount) => `+${amount}% gold`,
};

const TRIGGERS: Readonly<Record<Trigger, string>> = {
  battle: 'as a battle begins',
  turn: 'after each turn',
  strike: 'when you strike',
  cast: 'when you cast',
  summon: 'each new summon gets',
  kill: 'when a hero falls',
  loss: 'when you lose a summon',
  hurt: 'whoever hits you takes',
  victory: 'after a victory',
};

export function traitWords({ stats = {}, when, effects = [], alone }: Trait): string {
  const parts = Object.entries(stats).map(([stat, amount]) => STAT_WORDS[stat as Stat](amount));
  const steady =
    parts.length > 0 ? [`${parts.join(', ')}${alone ? ' while you have no summons' : ''}`] : [];
  return [
    ...steady,
    ...(when ? [`${TRIGGERS[when]}: ${effectsWords(effects).replace('to self', 'to you')}`] : []),
  ].join('; ');
}

/** "Boar ×2 and Druid". */
export function crowdWords(names: readonly string[]): string {
  return listed([...tally(names)].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
}

export function twistWords(twist: TwistRule | null): string {
  const notes = [
    twist?.encounter && 'an event on the way',
    twist?.effects?.length && `on the way, ${effectsWords(twist.effects)}`,
    twist?.heroPercent && `they are ${twist.heroPercent}% stronger`,
    twist?.goldPercent && `+${twist.goldPercent}% gold`,
    twist?.prize && 'they carry a piece of gear',
  ].filter(Boolean);
  return capitalised(notes.join(', '));
}

function roadWords({ heroes, isBoss, twist }: NonNullable<About['road']>): string {
  return `${isBoss ? 'Boss: ' : ''}${crowdWords(heroes)}. ${twistWords(twist)}`;
}

/** `brief` leaves out what a summon's sacrifice does. */
export function aboutWords(
  { effects, strike, trait, summon, road, holds }: About,
  brief = false,
): string {
  if (road) return roadWords(road);
  if (holds)
    return `${holds.used.join(', ') || 'none'}${holds.spare.length > 0 ? `. Spare: ${holds.spare.join(', ')}` : ''}`;
  if (summon) {
    const moves = summon.moves.map((move) => effectsWords(move.effects)).join('; or ');
    return `${short(summon.health)} health. At random: ${moves}${brief ? '' : `. Sacrifice: ${effectsWords(summon.sacrifice)}`}`;
  }
  const parts = [
    effects && ownWords(effects),
    strike && `Strike: ${effectsWords(strike)}`,
    trait && traitWords(trait),
  ];
  return capitalised(parts.filter(Boolean).join('; '));
}

export function statusMeaning(
  status: StatusId,
  { chillPercent, cursePercent, freezesAt, shatter }: View['statusRules'],
): string {
  return {
    burn: 'Hurts for that much after each turn, then halves.',
    poison: 'Hurts for that much after each turn, then drops by 1.',
    chill: `Deals ${chillPercent}% less for that many turns. Chill shatters burn for ${shatter}× its damage, and ${freezesAt} chill stuns.`,
    curse: `Takes ${cursePercent}% more from blows, burn and poison for that many turns.`,
    stun: 'Misses its next move.',
    wary: 'Cannot be stunned for that many turns.',
    shield: 'Soaks up that much damage, but not burn, poison or piercing blows.',
    taunt: 'Draws every single blow for that many turns. Spells and items can still choose.',
    might: 'Adds that much to each blow.',
    thorns: 'Deals that much to whoever aims a blow or a spell at it alone.',
  }[status];
}
