/** Small changes that the corpus must catch: a file, text that occurs once in it, and its stand-in. */
export const PLANTED = [
  ['src/games/wizert/content/hunt.ts', 'rabidExtraHp: 12', 'rabidExtraHp: 13'],
  [
    'src/games/wizert/content/hunt.ts',
    "orc: ['hit', 'big', 'rest']",
    "orc: ['big', 'hit', 'rest']",
  ],
  ['src/games/wizert/content/tuning.ts', "['beard', 'hat',", "['hat', 'beard',"],
  ['src/games/wizert/rules/floors.ts', 'Math.floor(casts / 2)', 'Math.floor(casts / 3)'],
  ['src/games/wizert/rules/powers.ts', 'Math.max(1, full', 'Math.max(2, full'],
  ['src/games/wizert/rules/refuse.ts', 'state.mp < cost', 'state.mp <= cost'],
  ['src/games/wizert/rules/dungeon.ts', '>= tuning.leastStepsToExit', '> tuning.leastStepsToExit'],
  ['src/games/wizert/rules/floors.ts', '= [dice.chance(0.5),', '= [dice.chance(0.51),'],
];
