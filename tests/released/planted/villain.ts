/** Small changes that the corpus must catch: a file, text that occurs once in it, and its stand-in. */
export const PLANTED = [
  ['src/games/villain/content/spells.ts', "hit(15), give('burn', 6)", "hit(15), give('burn', 7)"],
  [
    'src/games/villain/content/heroes.ts',
    "['miner', 'sapper', 'golem', 'alchemist']",
    "['sapper', 'miner', 'golem', 'alchemist']",
  ],
  ['src/games/villain/rules/raid.ts', 'dice.chance(0.35)', 'dice.chance(0.36)'],
  [
    'src/games/villain/content/pools.ts',
    "['gear', 'spell', 'summon']",
    "['spell', 'gear', 'summon']",
  ],
  ['src/games/villain/content/pools.ts', "['town', 'forest',", "['forest', 'town',"],
  [
    'src/games/villain/rules/battle/apply.ts',
    'victim.hp * 2 <= victim.maxHp',
    'victim.hp * 2 < victim.maxHp',
  ],
  ['src/games/villain/rules/battle/apply.ts', '<= effect.percent', '< effect.percent'],
];
