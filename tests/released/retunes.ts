const each = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([id, row]) => [id, { ...row, ...change(row) }]));

/** Nothing that a run has seen is left as it was. */
const RETUNES = {
  wizert: (table) => ({
    hp: 9,
    mp: 999,
    fireball: { cost: 50, damage: 1 },
    fleeChance: 1,
    enemies: each(table.enemies, ({ hp }) => ({ hp: 10 * hp, damage: 1 })),
    cells: table.cells.toReversed(),
    points: { room: 1, enemy: 1, escape: 1 },
  }),
  labyrinth: ({ duel }) => ({
    startingArrows: 9,
    farthestShot: 2,
    otyughHits: 1,
    stepsToExit: 3,
    cavesToAPit: 3,
    wanderChance: 1,
    duel: { ...duel, hp: 5, shadowHp: 500 },
  }),
  // Quest has no numbers of its own: a save holds its whole world.
  quest: () => ({}),
  villain: (table) => ({
    startingGold: 5000,
    base: { ...table.base, health: 900 },
    heroes: each(table.heroes, ({ health }) => ({ health: 7 * health })),
    bossEvery: 2,
    furyFrom: 1,
    salePercent: 99,
    keptPercent: { fell: 0, fled: 0, retreated: 1 },
  }),
  traphouse: (table) => ({
    guns: each(table.guns, ({ damage }) => ({ damage: 9 * damage, clip: 2 })),
    breeds: each(table.breeds, ({ hp, speed }) => ({ hp: 3 * hp, speed: speed / 3, radius: 10 })),
    stamina: { ...table.stamina, most: 50 },
    floors: { ...table.floors, leastRooms: 5, mostRooms: 6, bossEvery: 1 },
  }),
};

export const RETUNED_GAMES = ['wizert', 'labyrinth', 'villain', 'traphouse'];

/** The game as a later release might have it, with one more edition of each mode. */
export function retuned(game) {
  const modes = Object.entries(game.rules.editions).map(([mode, editions]) => {
    const newest = Object.keys(editions).length;
    const table = editions[newest];
    return [mode, { ...editions, [newest + 1]: { ...table, ...RETUNES[game.id](table) } }];
  });
  return { ...game, rules: { ...game.rules, editions: Object.fromEntries(modes) } };
}
