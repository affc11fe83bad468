// Every description comes from the fields that the rules read.

import { capitalised, counted, listed, withArticle } from '../../../../kit/prose.ts';
import type { Term } from '../../content/deep/bargain.ts';
import type { Charm, Knack } from '../../content/deep/charms.ts';
import type { Casting, Craft, Effect } from '../../content/deep/spells.ts';
import type { SpellFacts } from '../../rules/deep/events.ts';
import type { Offer } from '../../rules/deep/view-types.ts';

export const STATS = { hp: 'HP', mp: 'MP', maxHp: 'max HP', maxMp: 'max MP' } as const;

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

function effectWords(effect: Effect): string {
  switch (effect.kind) {
    case 'damage': {
      const { amount, isFire, toAll, eachTurn, ofIntent, refund } = effect;
      const more = [
        toAll && ' to every foe',
        eachTurn && `, and ${eachTurn} more for each turn gone by`,
        ofIntent && ', plus all that the foe is about to deal',
        refund && `, and a kill gives ${refund} MP`,
      ];
      return `${amount} ${isFire ? 'fire ' : ''}damage${more.filter(Boolean).join('')}`;
    }
    case 'sting':
      return `stings for ${effect.amount} this turn and 1 less each turn after, through any shell or mirror`;
    case 'whet':
      return `your staff does ${effect.amount} more for the rest of the fight`;
    case 'ward':
      return `stops every blow for ${counted(effect.amount, 'turn')} and throws half of it back`;
    case 'wallUp':
      return `walls a foe up for ${counted(effect.amount, 'turn')}, unable to strike or be struck`;
    case 'freeze':
      return 'freezes the foe just as it is for a turn, but not twice running';
    case 'break':
      return 'breaks every chant';
    case 'hurry':
      return 'moves the foe on to its next beat';
    case 'turn':
      return "the foe's blow hits its friend, or else itself";
    case 'expose':
      return 'leaves the foe wide open this turn';
    case 'soothe':
      return 'every foe loses all that its blows have gained, from anger or from the depth';
    case 'beguile':
      return 'the foe loses its next turn, wide open';
    case 'hide':
      return 'nothing touches you or the foes this turn, and their beats go by';
    case 'daze':
      return 'every foe loses its turn, wide open';
    case 'keen':
      return CRAFTS.keen;
    default:
      return `${signed(effect.amount)} ${STATS[effect.kind]}`;
  }
}

export function effectsWords(effects: readonly Effect[]): string {
  return effects.map(effectWords).join('; ');
}

export const CRAFTS: Readonly<Record<Craft, string>> = {
  unlock: 'opens a locked door',
  seal: 'shuts a door to roamers',
  lull: 'sends the foes behind a door to sleep',
  lure: 'swaps you with the foes behind a door, unless they guard the stairs',
  dig: 'lets you hear through inner walls, and digs through one',
  keen: 'keen ears for this floor: hear two rooms off, tell imitations, and know the easiest way down',
};

export function priceWords({ cost, hpCost, isQuick }: Casting): string {
  const prices = [(cost > 0 || !hpCost) && `${cost} MP`, hpCost && `${hpCost} HP`];
  return `${prices.filter(Boolean).join(' and ')}${isQuick ? ', takes no turn' : ''}`;
}

export function onlyHeals({ effects }: Casting): boolean {
  return effects.every(({ kind }) => kind === 'hp');
}

export function spellWords(casting: Casting): string {
  const { effects, craft } = casting;
  const other = craft ? `; between fights, ${CRAFTS[craft]}` : '';
  return `${priceWords(casting)}: ${effectsWords(effects)}${onlyHeals(casting) ? ', in a fight' : ''}${other}`;
}

export function spellName({ name, isHoned }: Pick<SpellFacts, 'name' | 'isHoned'>): string {
  return isHoned ? `${name}+` : name;
}

const KNACKS: Readonly<Record<Knack, (amount: number) => string>> = {
  staff: (amount) => `your staff does ${amount} more`,
  brace: (amount) => `bracing stops ${amount} more of each blow`,
  fire: (amount) => `fire does ${amount} more`,
  thorns: (amount) => `a foe that hits your brace takes ${amount}`,
  onBreak: (amount) => `breaking a chant does ${amount} more`,
  onOpen: (amount) => `a foe that is wide open takes ${amount} more`,
  killMp: (amount) => `each foe that falls gives ${amount} MP`,
  killHp: (amount) => `each foe that falls gives ${amount} HP`,
  firstSpell: (amount) => `the first spell of each fight costs ${amount} MP less`,
  patience: (amount) => `foes take ${amount + 1} rounds of their rhythm to grow angry, not 1`,
  stairsHp: (amount) => `the stairs heal ${amount} more`,
  potionHp: (amount) => `every potion also heals ${amount}`,
  keen: () => 'keen ears on every floor',
  stealth: () => 'sleepers never wake, and you can take what they guard',
};

export function charmWords({ knack, amount }: Charm): string {
  return KNACKS[knack](amount);
}

type Particulars = Pick<Offer, 'spell' | 'charm' | 'foe'>;

function learnWords(spell: SpellFacts | null): string {
  if (!spell) return 'a new spell';
  return `${spell.isHoned ? 'hone' : 'learn'} ${spell.name} (${spellWords(spell)})`;
}

function termWords(term: Term, sign: 1 | -1, { spell, charm, foe }: Particulars): string {
  switch (term.kind) {
    case 'keys':
      return counted(term.amount, 'key');
    case 'potions':
      return sign > 0
        ? `${counted(term.amount, 'potion')}, if you have room`
        : 'your oldest potion';
    case 'alarm':
      return `an alarm: foes on this floor and the next hit ${term.amount} harder`;
    case 'charm':
      return charm ? `the ${charm.name} (${charmWords(charm)})` : 'a charm';
    case 'fight':
      return `a fight with ${withArticle(foe ?? 'foe')}`;
    case 'learn':
      return learnWords(spell);
    case 'hone':
      return 'hone a spell of your choice';
    case 'forget':
      return 'a spell of your choice';
    case 'name':
      return 'the name of every potion';
    case 'keen':
      return CRAFTS.keen;
    case 'lull':
      return 'every foe on this floor falls asleep';
    case 'unlock':
      return 'every lock on this floor opens';
    case 'descend':
      return "drop to the next floor, without the stairs' gift";
    default:
      return `${sign > 0 ? '+' : ''}${term.amount} ${STATS[term.kind]}`;
  }
}

/** At the stairs, going down is the label, and only the gift is told. */
export function offerWords(offer: Pick<Offer, 'gives' | 'takes'> & Particulars): string {
  const { gives, takes } = offer;
  const gain = listed(
    gives
      .filter(({ kind }, index) => index === 0 || kind !== 'descend')
      .map((term) => termWords(term, 1, offer)),
  );
  const price = listed(takes.map((term) => termWords(term, -1, offer)));
  return price ? `${capitalised(gain)}. Price: ${price}` : capitalised(gain);
}
