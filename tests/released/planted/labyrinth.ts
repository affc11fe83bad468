/** Small changes that the corpus must catch: a file, a text in it, and what replaces that text. */
export const PLANTED = [
  ['src/games/labyrinth/content/tuning.ts', 'woundedKillChance: 0.5', 'woundedKillChance: 0.55'],
  [
    'src/games/labyrinth/content/tuning.ts',
    "['gather', 'guard', 'drift', 'lunge']",
    "['guard', 'gather', 'drift', 'lunge']",
  ],
  [
    'src/games/labyrinth/content/tuning.ts',
    "gems: ['ruby', 'emerald',",
    "gems: ['emerald', 'ruby',",
  ],
  ['src/games/labyrinth/content/tuning.ts', 'freeTries: 6', 'freeTries: 7'],
  ['src/games/labyrinth/content/tuning.ts', 'startsCompared: 12', 'startsCompared: 11'],
  ['src/games/labyrinth/rules/winnable.ts', '> allArrows', '>= allArrows'],
  ['src/games/labyrinth/rules/refuse.ts', 'input.distance <= most', 'input.distance < most'],
];
