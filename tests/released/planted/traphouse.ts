const GAME = 'src/games/traphouse';

/** Small changes that the corpus must notice, each as a file, its text and what replaces it. */
export const PLANTED = [
  [`${GAME}/content/weapons.ts`, 'ammo: 35,', 'ammo: 36,'],
  [`${GAME}/content/designs.ts`, '{ ...HALLS, ...TRAP_ROOMS }', '{ ...TRAP_ROOMS, ...HALLS }'],
  [`${GAME}/content/pools.ts`, "['foyer', 'cloakroom']", "['cloakroom', 'foyer']"],
  [`${GAME}/rules/attacks.ts`, 'LONGEST_LEAD_TICKS = 50', 'LONGEST_LEAD_TICKS = 51'],
  [`${GAME}/rules/harm.ts`, 'FASTEST_PUSH = 14', 'FASTEST_PUSH = 15'],
  [`${GAME}/rules/usables.ts`, '<= tuning.player.useReach', '< tuning.player.useReach'],
  [`${GAME}/rules/floors.ts`, 'level >= strayDemons.fromFloor', 'level > strayDemons.fromFloor'],
];
