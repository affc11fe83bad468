// The campaign's hunters, stairs and offers, in words made from their records.

import { counted, listed } from '../../../../kit/prose.ts';
import type { Route } from '../../content/campaign/descent.ts';
import type { CharacterId } from '../../content/campaign/hunters.ts';
import { effectsWords, restWords } from '../../content/effect-words.ts';
import { effectOf } from '../../content/perks.ts';
import type { Records } from '../../content/records.ts';
import type { Cost } from '../../rules/campaign/offers.ts';
import type { Denial } from '../../rules/events.ts';
import type { Prompt, View } from '../../rules/view-types.ts';
import { lootName } from '../names.ts';
import { badgeOf } from '../party.ts';

export const STORY = {
  opening:
    'The house gains a room every night, and the village loses a field. Somebody is down there, building.',
  title: 'The House Stands Still',
  ending:
    'The Architect folds up like a ruler. Its plans have room for everyone in the world, and no door out: it only ever wanted somebody to stay. You pencil in a front door, and a note to leave it open. Overhead, for the first time in a hundred years, nothing creaks.',
};

export function characterLines(id: CharacterId, tuning: Records): string[] {
  const { skill, weakness, gun, blade, belt } = tuning.characters[id];
  return [
    `Skill: ${skill.name} ${effectsWords(skill.effects)}${restWords(skill.restTicks)}.`,
    `Weakness: ${weakness.name}. ${effectOf(weakness)}.`,
    `Begins with ${listed([gun, blade, ...belt].map((each) => lootName(each, tuning)))}.`,
  ];
}

const SIDE_ROOMS = {
  shop: 'a shop',
  shrine: 'a shrine',
  vault: 'a locked chest',
  cursed: 'a cursed chest',
  secret: 'a secret',
  treasure: 'a chest',
};

export function routeWords({ rooms, crowd, champions, heals }: Route): string {
  const chests = rooms.filter((room) => room === 'treasure').length;
  const gifts = [
    ...(heals ? [`${heals} more health`] : []),
    ...new Set(
      rooms.map((room) =>
        room === 'treasure' && chests > 1 ? counted(chests, 'chest') : SIDE_ROOMS[room],
      ),
    ),
  ];
  const price = crowd ? 'more monsters' : champions && 'champions';
  return `${listed(gifts)}${price ? `, but ${price}` : ''}`;
}

export function costWords({ amount, in: currency }: Cost): string {
  return currency === 'health' ? `${amount} health` : counted(amount, currency.slice(0, -1));
}

export const DENIALS: Readonly<Record<Denial, string>> = {
  tired: 'Out of stamina',
  healthy: 'Your health is full already',
  'no-potion': 'No potion there',
  'no-trap': 'No trap is ready',
  'no-skill': 'Your skill is not ready',
  'has-perk': 'You can hold no more of that perk',
  'short-of-coins': 'You have too few coins',
  'short-of-keys': 'It is locked, and you have no key',
  'short-of-health': 'You have too little health to give',
};

/** What choosing it would do, in a few words. */
export function deedOf(
  { kind, loot, cost, route, hunter }: Prompt,
  { rooms, room, campaign }: View,
  tuning: Records,
): string {
  const price = cost ? ` for ${costWords(cost)}` : '';
  if (loot) return `${cost ? 'Buy' : 'Take'} ${lootName(loot, tuning)}${price}`;
  if (kind === 'friend') return `Revive ${badgeOf(hunter ?? 0)}${price}`;
  if (kind === 'lever') return 'Pull the lever';
  if (kind === 'stairs')
    return route ? `Go down the ${route} stairs` : campaign ? 'Leave the house' : 'Go down';
  return `Open the ${rooms.find(({ id }) => id === room)?.kind === 'cursed' ? 'cursed ' : ''}chest${price}`;
}
