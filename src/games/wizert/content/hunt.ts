export type EnemyId = 'goblin' | 'orc' | 'banshee' | 'queen';
export type PotionId = 'health' | 'magicka';

/** A `big` blow is signalled by the one before it. After a `rest` there is none. */
export type Beat = 'hit' | 'big' | 'rest';

export type Edge =
  'maxHp' | 'maxMp' | 'damage' | 'restores' | 'wardDiscount' | 'mpAKill' | 'armour' | 'potionExtra';

export interface Boon {
  readonly name: string;
  readonly edge: Edge;
  readonly amount: number;
}

const BOONS = {
  beard: { name: 'Thicker Beard', edge: 'maxHp', amount: 6 },
  hat: { name: 'Taller Hat', edge: 'maxMp', amount: 7 },
  pepper: { name: 'Hot Pepper', edge: 'damage', amount: 2 },
  hands: { name: 'Warm Hands', edge: 'restores', amount: 4 },
  mirror: { name: 'Pocket Mirror', edge: 'wardDiscount', amount: 1 },
  cinders: { name: 'Cinder Pouch', edge: 'mpAKill', amount: 2 },
  vest: { name: 'Woollen Vest', edge: 'armour', amount: 1 },
  straw: { name: 'Long Straw', edge: 'potionExtra', amount: 5 },
} as const satisfies Record<string, Boon>;

export type BoonId = keyof typeof BOONS;

/** What waits in a room. */
export interface Contents {
  readonly enemy?: EnemyId;
  readonly potion?: PotionId;
  readonly rabid?: boolean;
}

export interface HuntTuning {
  /** For each floor, its designs. */
  readonly floors: readonly (readonly (readonly string[])[])[];
  /** What the letters of a design stand for, in the order of the key to the maps. */
  readonly legend: readonly { readonly letter: string; readonly holds: Contents }[];
  /** It stands on the last exit. The title is its name in short. */
  readonly boss: { readonly id: EnemyId; readonly title: string };
  readonly beats: Readonly<Record<EnemyId, readonly Beat[]>>;
  readonly bigBlowTimes: number;
  /** It stops the next blow, and throws this much back from a big one. */
  readonly ward: { readonly cost: number; readonly returns: number };
  readonly rabidExtraHp: number;
  readonly onStairs: { readonly hp: number; readonly mp: number };
  readonly boons: Readonly<Record<BoonId, Boon>>;
  readonly pointsATurnUnderPar: number;
}

/** S is the start and X the stairs. The other letters are in the legend. */
const FLOORS = [
  [
    ['S g b . o', 'b . O m b', 'o g g b .', 'h b o X b', '. o b g m'],
    ['b S b h o', 'g o g B .', '. b m o b', 'o B g . X', 'm o b o b'],
    ['o b . b m', 'S g O o b', 'b o g b X', 'g . m g o', 'h b o B .'],
  ],
  [
    ['S b . o h', 'o g B m b', 'b . g o B', 'm O b g .', 'o b h o X'],
    ['m b S o b', 'o B g b h', 'b . o g O', 'g m B . b', 'X o b o m'],
    ['. o b B X', 'b m g o .', 'O g b h b', 'o . B g o', 'S b o m b'],
  ],
  [
    ['S o m b o', 'b g B . h', 'o . g O b', 'B h o m Q', 'm b . b o'],
    ['b h O m b', 'S g b o Q', 'o . g h B', 'b B m g o', 'm o b . b'],
    ['o b Q b m', 'B m . O h', 'g b h g b', 'o B g . o', 'm b o S b'],
  ],
];

export const HUNT: HuntTuning = {
  floors: FLOORS,
  legend: [
    { letter: 'Q', holds: { enemy: 'queen' } },
    { letter: 'g', holds: { enemy: 'goblin' } },
    { letter: 'o', holds: { enemy: 'orc' } },
    { letter: 'b', holds: { enemy: 'banshee' } },
    { letter: 'O', holds: { enemy: 'orc', rabid: true } },
    { letter: 'B', holds: { enemy: 'banshee', rabid: true } },
    { letter: 'h', holds: { potion: 'health' } },
    { letter: 'm', holds: { potion: 'magicka' } },
  ],
  boss: { id: 'queen', title: 'Queen' },
  beats: {
    goblin: ['hit'],
    orc: ['hit', 'big', 'rest'],
    banshee: ['hit', 'big', 'rest'],
    queen: ['hit', 'big', 'rest', 'hit', 'hit', 'big', 'rest'],
  },
  bigBlowTimes: 2,
  ward: { cost: 2, returns: 3 },
  rabidExtraHp: 12,
  onStairs: { hp: 6, mp: 10 },
  boons: BOONS,
  pointsATurnUnderPar: 10,
};
