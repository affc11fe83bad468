import type { StatusId } from './effects.ts';
import { EDITIONS, type Tuning } from './tuning.ts';

/** Names of icons of game-icons.net. */
export const STATUS_ICONS: Readonly<Record<StatusId, string>> = {
  burn: 'flame',
  poison: 'drop',
  chill: 'snowflake-1',
  curse: 'death-skull',
  stun: 'knockout',
  wary: 'semi-closed-eye',
  shield: 'shield',
  taunt: 'targeted',
  might: 'biceps',
  thorns: 'thorny-vine',
};

/** For menu entries by their commands, and for the parts of an intent. */
export const OTHER_ICONS: Readonly<Record<string, string>> = {
  battle: 'crossed-swords',
  lair: 'evil-tower',
  shop: 'swap-bag',
  sell: 'two-coins',
  equipment: 'chest-armor',
  upgrade: 'anvil-impact',
  journal: 'book-cover',
  sacrifice: 'sacrificial-dagger',
  retreat: 'run',
  share: 'scroll-quill',
  again: 'crossed-swords',
  weapon: 'broadsword',
  armour: 'leather-armor',
  trinket: 'gem-pendant',
  spells: 'spell-book',
  summons: 'magic-portal',
  'train health': 'heart-plus',
  'train mana': 'magic-swirl',
  'train defence': 'shield',
  'train slots': 'paw-print',
  hit: 'plain-dagger',
  heal: 'health-normal',
};

function iconsIn(tuning: Tuning): string[] {
  return (['spells', 'gear', 'items', 'boons'] as const).flatMap((table) =>
    tuning.pools[table].flatMap((id) => tuning[table][id]?.icon ?? []),
  );
}

export function allIcons(): Set<string> {
  const ofWares = Object.values(EDITIONS)
    .flatMap((editions) => Object.values(editions))
    .flatMap(iconsIn);
  return new Set([...ofWares, ...Object.values(STATUS_ICONS), ...Object.values(OTHER_ICONS)]);
}
