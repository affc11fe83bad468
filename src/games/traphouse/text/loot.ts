import type { Gadget } from '../content/campaign/gadgets.ts';
import { effectsWords } from '../content/effect-words.ts';
import type { Stat } from '../content/effects.ts';
import type { LootId } from '../content/ids.ts';
import { effectOf } from '../content/perks.ts';
import type { PotionId } from '../content/potions.ts';
import { isBlade, isGadget, isGun, isPerk, isPotion } from '../content/records.ts';
import type { Tuning } from '../content/tuning.ts';
import { NODE } from '../content/units.ts';
import type { Gun } from '../content/weapons.ts';
import type { PlayerView } from '../rules/view-types.ts';
import { duration, percent, rate, rounded } from './figures.ts';

const SHORT_RANGE = 260;

type Perks = PlayerView['perks'];

function bonusOf(stat: Stat, tuning: Tuning, perks: Perks): number {
  return perks.reduce((sum, { id, count }) => {
    const { raises, amount } = tuning.perks[id];
    return raises.includes(stat) ? sum + count * amount : sum;
  }, 0);
}

export function potionTicks(id: PotionId, tuning: Tuning, perks: Perks): number {
  return Math.round(tuning.potions[id].ticks * (1 + bonusOf('potionTime', tuning, perks)));
}

/** Whether it is a copy of a gun that is full already, so that taking it would only use it up. */
export function isSpare(id: LootId, { guns }: PlayerView, tuning: Tuning): boolean {
  const own = guns.find((gun) => gun.id === id);
  return own !== undefined && own.clip === own.clipSize && own.reserve === tuning.guns[own.id].ammo;
}

function potionEffect(id: PotionId, tuning: Tuning, perks: Perks): string {
  const { factor, effects: [first] = [] } = tuning.potions[id];
  const ticks = potionTicks(id, tuning, perks);
  const share = percent(Math.abs(factor - 1));
  const effects: Readonly<Record<PotionId, string>> = {
    health: first?.do === 'heal' && first.amount ? `Heals ${first.amount}` : 'Full health',
    speed: `+${share} speed and attack speed`,
    stamina: 'Unlimited stamina',
    attack: `+${share} damage`,
    time: `Monsters are ${share} slower`,
  };
  return ticks === 0 ? effects[id] : `${effects[id]} for ${duration(ticks)}`;
}

function noted(notes: readonly (string | false | undefined)[]): string {
  return notes.flatMap((note) => (note ? `, ${note}` : [])).join('');
}

function quirkWords({ quirk, knockback, bulletSpeed }: Gun): (string | false | undefined)[] {
  if (!quirk) return [];
  const { ticks, hits, ends, pulse, seeks, bounces, returns, isBeam, drawTicks } = quirk;
  return [
    ticks * bulletSpeed < SHORT_RANGE && 'short range',
    isBeam && 'a beam',
    drawTicks !== undefined && `takes ${duration(drawTicks)} to draw`,
    returns && 'comes back',
    seeks !== undefined && 'seeks monsters',
    bounces !== undefined && 'bounces',
    knockback < 0 && 'drags them to you',
    knockback > 5 && 'shoves',
    hits && effectsWords(hits),
    pulse && `${effectsWords(pulse.effects)} as it flies`,
    ends && `${effectsWords(ends)} where it stops`,
  ];
}

function gadgetWords({ sprungBy, uses, lifeTicks, rechargeTicks, effects, lures }: Gadget): string {
  const when = {
    step: 'When trodden on',
    sight: 'When a monster is near',
    time: lures ? `Draws monsters for ${duration(lifeTicks)}, and then` : 'On landing',
  }[sprungBy];
  return `${when} it ${effectsWords(effects)}${uses > 1 ? `, up to ${uses} times` : ''}. Back on the belt in ${duration(rechargeTicks)}`;
}

/** What a thing does, worked out from its figures, in the hands of a player with these perks. */
export function lootEffect(id: LootId, tuning: Tuning, perks: Perks = []): string {
  const bonus = (stat: Stat): number => bonusOf(stat, tuning, perks);
  if (isPotion(id, tuning)) return potionEffect(id, tuning, perks);
  if (isBlade(id, tuning)) {
    const { damage, reach, knockback, hits, reflects } = tuning.blades[id];
    return `${Math.round(damage * (1 + bonus('swingDamage')))} damage, reach ${rounded(reach / NODE)}${noted(
      [
        knockback < 0 && 'pulls',
        knockback > 15 && 'hurls',
        hits && effectsWords(hits),
        reflects && 'sends shots back',
      ],
    )}`;
  }
  if (isPerk(id, tuning)) return effectOf(tuning.perks[id]);
  if (isGadget(id, tuning)) return gadgetWords(tuning.gadgets[id]);
  if (!isGun(id, tuning)) {
    const heart = `Heals ${tuning.descent?.heart.heals}`;
    return {
      refill: 'Refills every gun',
      ammo: 'A little for every gun',
      heart,
      key: 'Opens a locked chest',
    }[id];
  }
  const gun = tuning.guns[id];
  const damage = Math.round(gun.damage * (1 + bonus('gunDamage')));
  const pace = rate(gun.shotTicks / (1 + bonus('fireRate')));
  const pierces = gun.pierces + bonus('pierces');
  const shot = `${gun.pellets ? `${gun.pellets.count} × ` : ''}${damage} damage`;
  return `${shot}, ${pace}${noted([pierces > 1 && `pierces ${pierces >= 20 ? 'all' : pierces}`, ...quirkWords(gun)])}`;
}
