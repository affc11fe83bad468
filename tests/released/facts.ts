// What the released files hold. A change here is a broken promise.

export const DIGEST = 'b328fcf71c2fced6071509681ce5817337a8c439a1a5d9b574831c4b0d3b8ab7';

/** Name, status, steps and score. */
export const REPLAYS = [
  ['wizert-won', 'won', 17, 358],
  ['wizert-lost', 'lost', 41, 5],
  ['wizert-slain', 'lost', 57, 75],
  ['wizert-stranded', 'lost', 15, 20],
  ['wizert-rabid', 'won', 38, 417],
  ['labyrinth-won', 'won', 58, 422],
  ['labyrinth-lost', 'lost', 198, 0],
  ['labyrinth-fair', 'won', 113, 896],
  ['quest-won', 'won', 142, 135],
  ['quest-lost', 'lost', 98, 5],
  ['villain-career', 'playing', 394, 2360],
  ['villain-raid', 'playing', 141, 2360],
  ['villain-daily', 'playing', 137, 2350],
  ['traphouse-dead', 'lost', 10175, 485],
  ['traphouse-deep', 'playing', 26100, 2590],
  ['traphouse-easy', 'playing', 28312, 0],
  ['traphouse-range', 'playing', 200, 40],
];

/** Name, turn and view. A save is a moment of the replay that the first part of its name names. */
export const SAVES = [
  ['wizert-won.new', 0, { hp: 100, mp: 200, roomId: 'roots', enemy: null }],
  ['wizert-won.fighting', 1, { hp: 95, mp: 200, roomId: 'cells', enemy: { hp: 8 } }],
  ['wizert-won.walking', 3, { hp: 90, mp: 194, roomId: 'cells', enemy: null }],
  ['wizert-won.escaped', 17, { hp: 68, mp: 173, roomId: 'garden', enemy: null }],
  ['wizert-lost.stranded', 41, { hp: 15, mp: 0, roomId: 'cells', enemy: { hp: 8 } }],
  ['wizert-slain.slain', 57, { hp: 0, mp: 164, roomId: 'throne', enemy: { hp: 8 } }],
  ['wizert-stranded.new', 0, { hp: 20, mp: 24, roomId: 'laboratory', enemy: null }],
  ['wizert-stranded.fighting', 1, { hp: 18, mp: 24, roomId: 'cellar', enemy: { hp: 3 } }],
  ['wizert-stranded.walking', 4, { hp: 18, mp: 16, roomId: 'cellar', enemy: null }],
  ['wizert-stranded.stranded', 15, { hp: 9, mp: 2, roomId: 'chapel', enemy: { hp: 5 } }],
  ['wizert-rabid.stairs', 10, { hp: 11, mp: 12, roomId: 'statues', enemy: null }],
  ['wizert-rabid.last-floor', 28, { hp: 18, mp: 24, roomId: 'crypt', enemy: { hp: 3 } }],
  ['wizert-rabid.escaped', 38, { hp: 12, mp: 15, roomId: 'bridge', enemy: null }],
  [
    'labyrinth-won.new',
    0,
    { row: 0, col: 2, arrows: 3, stench: 'faint', gems: { ruby: 0, emerald: 0, diamond: 0 } },
  ],
  [
    'labyrinth-won.walking',
    1,
    { row: 0, col: 2, arrows: 5, stench: 'faint', gems: { ruby: 0, emerald: 0, diamond: 2 } },
  ],
  [
    'labyrinth-won.after-a-shot',
    3,
    { row: 0, col: 1, arrows: 4, stench: 'strong', gems: { ruby: 0, emerald: 0, diamond: 2 } },
  ],
  [
    'labyrinth-won.duel',
    7,
    { row: 3, col: 1, arrows: 3, stench: 'none', gems: { ruby: 0, emerald: 0, diamond: 2 } },
  ],
  [
    'labyrinth-won.won',
    58,
    { row: 1, col: 4, arrows: 19, stench: 'strong', gems: { ruby: 0, emerald: 0, diamond: 0 } },
  ],
  [
    'labyrinth-lost.pit',
    12,
    { row: 1, col: 2, arrows: 0, stench: 'none', gems: { ruby: 0, emerald: 0, diamond: 0 } },
  ],
  [
    'labyrinth-lost.lost',
    197,
    { row: 4, col: 0, arrows: 0, stench: 'strong', gems: { ruby: 0, emerald: 0, diamond: 1 } },
  ],
  [
    'labyrinth-lost.revealed',
    198,
    { row: 4, col: 0, arrows: 0, stench: 'strong', gems: { ruby: 0, emerald: 0, diamond: 1 } },
  ],
  [
    'labyrinth-fair.new',
    0,
    { row: 1, col: 2, arrows: 3, stench: 'none', gems: { ruby: 0, emerald: 0, diamond: 0 } },
  ],
  ['quest-won.new', 0, { health: 3, square: 37, backpack: ['note'] }],
  ['quest-won.walking', 1, { health: 3, square: 37, backpack: ['note'] }],
  ['quest-won.carrying', 4, { health: 3, square: 38, backpack: ['note', 'lamp'] }],
  ['quest-won.won', 142, { health: 3, square: 4, backpack: ['note', 'lamp', 'feather', 'drum'] }],
  ['quest-lost.hurt', 59, { health: 2, square: 43, backpack: [] }],
  ['quest-lost.lost', 98, { health: 0, square: 43, backpack: ['red sock'] }],
  ['villain-career.start', 0, { screen: 'start', gold: 300, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.menu', 1, { screen: 'menu', gold: 300, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.journal', 2, { screen: 'journal', gold: 300, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.shop', 6, { screen: 'shop', gold: 300, hp: 100, mana: 100, depth: 0 }],
  [
    'villain-career.equipment',
    10,
    { screen: 'equipment', gold: 300, hp: 100, mana: 100, depth: 0 },
  ],
  ['villain-career.choose', 11, { screen: 'choose', gold: 300, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.battle', 16, { screen: 'battle', gold: 300, hp: 100, mana: 100, depth: 1 }],
  ['villain-career.items', 17, { screen: 'items', gold: 300, hp: 100, mana: 100, depth: 1 }],
  ['villain-career.flee', 19, { screen: 'flee', gold: 300, hp: 100, mana: 100, depth: 1 }],
  ['villain-career.attack', 23, { screen: 'attack', gold: 300, hp: 100, mana: 100, depth: 1 }],
  ['villain-career.summary', 38, { screen: 'summary', gold: 300, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.target', 55, { screen: 'target', gold: 300, hp: 100, mana: 100, depth: 1 }],
  ['villain-career.cast', 57, { screen: 'cast', gold: 300, hp: 100, mana: 100, depth: 1 }],
  ['villain-career.summon', 65, { screen: 'summon', gold: 300, hp: 99, mana: 95, depth: 1 }],
  ['villain-career.boon', 99, { screen: 'boon', gold: 300, hp: 65, mana: 100, depth: 1 }],
  ['villain-career.road', 100, { screen: 'road', gold: 300, hp: 65, mana: 100, depth: 1 }],
  ['villain-career.sacrifice', 128, { screen: 'sacrifice', gold: 318, hp: 93, mana: 80, depth: 1 }],
  ['villain-career.upgrade', 149, { screen: 'upgrade', gold: 327, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.sell', 228, { screen: 'sell', gold: 7, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.confirm', 229, { screen: 'confirm', gold: 7, hp: 100, mana: 100, depth: 0 }],
  ['villain-career.event', 267, { screen: 'event', gold: 35, hp: 84, mana: 85, depth: 2 }],
  ['villain-raid.start', 0, { screen: 'start', gold: 35, hp: 100, mana: 100, depth: 0 }],
  ['villain-raid.summary', 141, { screen: 'summary', gold: 660, hp: 100, mana: 100, depth: 0 }],
  ['villain-daily.start', 0, { screen: 'start', gold: 0, hp: 100, mana: 100, depth: 0 }],
  ['villain-daily.summary', 137, { screen: 'summary', gold: 0, hp: 100, mana: 100, depth: 0 }],
  ['traphouse-dead.new', 0, { level: 1, score: 0, player: { hp: 100, weapon: 'm1911', clip: 10 } }],
  [
    'traphouse-dead.walking',
    1,
    { level: 1, score: 0, player: { hp: 100, weapon: 'm1911', clip: 10 } },
  ],
  [
    'traphouse-dead.fighting',
    249,
    { level: 1, score: 0, player: { hp: 100, weapon: 'm1911', clip: 7 } },
  ],
  [
    'traphouse-dead.traps',
    295,
    { level: 1, score: 5, player: { hp: 100, weapon: 'm1911', clip: 4 } },
  ],
  [
    'traphouse-dead.perks',
    9700,
    { level: 1, score: 455, player: { hp: 5, weapon: 'mp40', clip: 32 } },
  ],
  [
    'traphouse-dead.deeper',
    9701,
    { level: 2, score: 455, player: { hp: 20, weapon: 'mp40', clip: 32 } },
  ],
  [
    'traphouse-dead.dead',
    10175,
    { level: 2, score: 485, player: { hp: 0, weapon: 'mp40', clip: 0 } },
  ],
  [
    'traphouse-deep.boss',
    25233,
    { level: 3, score: 2510, player: { hp: 100, weapon: 'desert-eagle', clip: 7 } },
  ],
  ['traphouse-easy.new', 0, { level: 1, score: 0, player: { hp: 100, weapon: 'm1911', clip: 10 } }],
  [
    'traphouse-easy.retried',
    28282,
    { level: 1, score: 0, player: { hp: 100, weapon: 'm1911', clip: 10 } },
  ],
  ['traphouse-range.new', 0, { level: 1, score: 0, player: { hp: 100, weapon: 'ksg', clip: 6 } }],
];

/** Name and settings. Quest's world is `owl-world.json`. */
export const CATALOGUES = [
  ['wizert-classic', {}],
  ['wizert-rabid', { mode: 'rabid' }],
  ['labyrinth-classic', {}],
  ['labyrinth-fair', { mode: 'fair' }],
  [
    'labyrinth-wrapping',
    { rows: 5, cols: 5, interconnectivity: 3, wrapping: true, treasure: 25, otyughs: 8 },
  ],
  ['quest-owl', null],
  ['villain-daily', { mode: 'daily' }],
  ['traphouse-run', {}],
];

/** Game, address, and how its run starts. */
export const LINKS = [
  [
    'wizert',
    '#/wizert?challenge=81sjz0&edition=1&mode=rabid&seed=d%C3%ADa+1',
    { seed: 'día 1', options: { mode: 'rabid' } },
  ],
  [
    'labyrinth',
    '#/labyrinth?challenge=f4722h&edition=1&mode=classic&rows=5&cols=8&interconnectivity=6&wrapping=true&treasure=30&otyughs=3&thieves=1&shadows=1&seed=d%C3%ADa+1',
    { seed: 'día 1', options: { rows: 5, wrapping: true } },
  ],
  [
    'quest',
    '#/quest?challenge=9qgcke&edition=1&link=eJw9UMtOwzAQ_JVlzlY-wBfUC4ITh1ZCCHEwZFtbuN4o3tRUUf4dbRJx8u5Y89iZoUkzw-MUmV5bhkMqOgo8DoWkZYqhUqAsSipUw72Dw0VChsdTKj1pZDpz0MijfV3DAA8dmalwVThUDaPuGByGHL65ws8b4HEgDTmTbSawsgwdZSr9KtJhcUjK15W2m9mYCjx2myzyA48XpVSpytlYi8PAMtiBM6Tlf86eZeccIxvpa5RWLEIN9wr_gWcRW9-iPMLh1JJ267vBxyjygE8z4RsX3cJZJUlt7K3EOF2sRTgo_9pd7zJRDDemTaylUuFx54plWf4ADGl-ag&seed=d%C3%ADa+1',
    { seed: 'día 1', options: { world: { title: 'The Owl' } } },
  ],
  [
    'villain',
    '#/villain?challenge=fypsro&edition=1&mode=daily&seed=d%C3%ADa+1',
    { seed: 'día 1', options: { mode: 'daily' } },
  ],
  [
    'traphouse',
    '#/traphouse?challenge=7bryku&edition=1&mode=easy&seed=d%C3%ADa+1',
    { seed: 'día 1', options: { mode: 'easy' } },
  ],
];
