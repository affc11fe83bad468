/** Small changes that the corpus must catch: a file, a text in it, and what replaces that text. */
export const PLANTED = [
  ['src/games/quest/content/verbs.ts', "verb('sob',", "verb('sob, nudge',"],
  ['src/games/quest/content/verbs.ts', "verb('sob',", "verb('sob, weep',"],
  ['src/games/quest/content/verbs.ts', "verb('wish, hope',", "verb('hope, wish',"],
  ['src/games/quest/rules/view.ts', 'LAST_LESSON_BY = 6', 'LAST_LESSON_BY = 7'],
  ['src/games/quest/rules/view.ts', "(['take', 'talk'] as const)", "(['talk', 'take'] as const)"],
  ['src/games/quest/rules/aim.ts', 'state.health < world.health', 'state.health <= world.health'],
  ['src/games/quest/rules/match.ts', 'rank >= bestRank', 'rank > bestRank'],
  ['src/games/quest/rules/world/read.ts', 'sheet.health ?? 3', 'sheet.health ?? 4'],
];
