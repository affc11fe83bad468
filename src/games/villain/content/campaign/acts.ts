export const STOPS = ['battle', 'elite', 'event', 'merchant', 'camp', 'treasure', 'boss'] as const;
export type StopKind = (typeof STOPS)[number];

export interface Group {
  readonly area: string;
  /** The first is the one who may yield, if `wavers`. */
  readonly heroes: readonly string[];
  readonly wavers?: boolean;
}

export interface Act {
  readonly name: string;
  readonly area: string;
  readonly opening: string;
  /** For the act's first battles, and then for the rest. */
  readonly early: readonly string[];
  readonly later: readonly string[];
  readonly elites: readonly string[];
  readonly bosses: readonly string[];
  /** It follows the boss. */
  readonly finale?: string;
}

const band = (area: string, ...heroes: string[]): Group => ({ area, heroes });
const wavering = (area: string, ...heroes: string[]): Group => ({ area, heroes, wavers: true });

export const GROUPS: Readonly<Record<string, Group>> = {
  farmyard: wavering('town', 'farmer', 'hound'),
  nightWatch: wavering('town', 'watchman', 'hound'),
  poachers: wavering('forest', 'archer', 'trapper'),
  truffleHunt: wavering('forest', 'hound', 'boar'),
  bakehouse: wavering('town', 'baker', 'hound'),
  hives: wavering('forest', 'beekeeper', 'farmer'),
  grove: wavering('forest', 'druid', 'archer'),
  marketDay: wavering('town', 'baker', 'farmer', 'crier'),
  hueAndCry: wavering('town', 'crier', 'hound', 'watchman'),
  thicket: wavering('forest', 'druid', 'boar', 'hound'),
  hunt: wavering('forest', 'trapper', 'archer', 'hound'),
  orchard: wavering('forest', 'beekeeper', 'farmer', 'archer'),
  sounder: band('forest', 'boar', 'boar'),
  bailiff: band('town', 'bailiff'),
  stag: band('forest', 'stag'),
  ratcatcher: band('town', 'ratcatcher', 'hound'),
  mayor: band('town', 'mayor'),
  huntress: band('forest', 'huntress'),

  errand: wavering('castle', 'squire', 'knight'),
  gate: wavering('castle', 'pikeman', 'crossbowman'),
  pilgrims: wavering('temple', 'monk', 'cleric'),
  vespers: wavering('temple', 'chorister', 'paladin'),
  questioning: wavering('castle', 'inquisitor', 'jester'),
  battlements: wavering('castle', 'knight', 'crossbowman', 'squire'),
  revels: wavering('castle', 'jester', 'knight', 'pikeman'),
  firingLine: wavering('castle', 'crossbowman', 'crossbowman', 'jester'),
  procession: wavering('temple', 'cleric', 'paladin', 'chorister'),
  tribunal: wavering('temple', 'inquisitor', 'paladin', 'squire'),
  choir: wavering('temple', 'chorister', 'monk', 'chorister', 'cleric'),
  crusade: wavering('temple', 'paladin', 'monk', 'chorister'),
  duellist: band('castle', 'duellist'),
  abbess: band('temple', 'abbess', 'chorister'),
  bellringer: band('temple', 'bellringer'),
  champion: band('castle', 'champion'),
  bishop: band('temple', 'bishop'),

  shift: wavering('mines', 'miner', 'sapper'),
  roundsman: wavering('academy', 'lampboy', 'lamp', 'lamp', 'owl'),
  tutorial: wavering('academy', 'apprentice', 'frostmage', 'owl'),
  assay: wavering('mines', 'alchemist', 'miner'),
  matinee: wavering('academy', 'illusionist', 'scribe', 'lamp'),
  blasting: wavering('mines', 'sapper', 'golem', 'sapper'),
  foundry: wavering('mines', 'alchemist', 'golem', 'lamp'),
  deepSeam: band('mines', 'miner', 'miner', 'lampboy'),
  registry: wavering('academy', 'scribe', 'apprentice', 'golem'),
  conjuring: wavering('academy', 'illusionist', 'frostmage', 'owl', 'lamp'),
  faculty: wavering('academy', 'frostmage', 'alchemist', 'scribe', 'apprentice'),
  drill: band('mines', 'drill'),
  proctor: band('academy', 'proctor', 'owl'),
  orrery: band('academy', 'orrery'),
  forgelord: band('mines', 'forgelord'),
  archmage: band('academy', 'archmage'),
  lamplighter: band('palace', 'lamplighter'),
};

export const ACTS: readonly Act[] = [
  {
    name: 'The Shires',
    area: 'town',
    opening:
      'Every street has a lamp that needs no oil, and in every lamp something is breathing. You take the road to the palace.',
    early: ['farmyard', 'nightWatch', 'poachers', 'truffleHunt', 'bakehouse', 'hives', 'grove'],
    later: ['marketDay', 'hueAndCry', 'thicket', 'hunt', 'orchard', 'sounder'],
    elites: ['bailiff', 'stag', 'ratcatcher'],
    bosses: ['mayor', 'huntress'],
  },
  {
    name: 'Crown and Cloister',
    area: 'castle',
    opening:
      'The ledger names a buyer, and the buyer has friends in armour and in vestments. They have heard that you are coming.',
    early: ['errand', 'gate', 'pilgrims', 'vespers', 'questioning'],
    later: ['battlements', 'revels', 'firingLine', 'procession', 'tribunal', 'choir', 'crusade'],
    elites: ['duellist', 'abbess', 'bellringer'],
    bosses: ['champion', 'bishop'],
  },
  {
    name: 'The Lampworks',
    area: 'mines',
    opening:
      'Here the cages are cast and the light is drawn off. Above it all is one window that is never dark.',
    early: ['shift', 'roundsman', 'tutorial', 'assay', 'matinee'],
    later: ['blasting', 'foundry', 'deepSeam', 'registry', 'conjuring', 'faculty'],
    elites: ['drill', 'proctor', 'orrery'],
    bosses: ['forgelord', 'archmage'],
    finale: 'lamplighter',
  },
];

/** The stops of each row of an act's map, which are shuffled among its lanes. The boss comes after. */
export const ROWS: readonly (readonly StopKind[])[] = [
  ['battle', 'battle', 'battle'],
  ['battle', 'battle', 'event'],
  ['battle', 'event', 'event'],
  ['elite', 'battle', 'merchant'],
  ['camp', 'battle', 'event'],
  ['treasure', 'treasure', 'elite'],
  ['battle', 'battle', 'event'],
  ['elite', 'merchant', 'battle'],
  ['battle', 'event', 'battle'],
  ['camp', 'camp', 'camp'],
];
