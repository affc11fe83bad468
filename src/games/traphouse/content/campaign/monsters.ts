import { arc, blast } from '../effects.ts';
import type { AttackId } from '../ids.ts';
import type { WingMonster } from '../kinds.ts';
import type { Breed } from '../monsters.ts';
import { points } from '../monsters.ts';

type Figures = readonly [hp: number, speed: number, radius: number, weight: number];

/** A monster scores by how much there is of it. */
export function breed(
  name: string,
  [hp, speed, radius, weight]: Figures,
  attacks: readonly AttackId[],
  traits: Partial<Breed> = {},
): Breed {
  return {
    name,
    hp,
    speed: points(speed),
    score: 5 * Math.ceil(hp / 15),
    radius,
    weight,
    attacks,
    ...traits,
  };
}

export const WING_BREEDS: Readonly<Record<WingMonster, Breed>> = {
  footman: breed('Footman', [45, 26, 16, 1.1], ['tray-bash'], { hasShield: true }),
  bat: breed('Bat', [12, 52, 12, 0.7], ['swoop'], { flies: true }),
  mimic: breed('Mimic', [190, 40, 18, 3], ['chomp', 'spit-cutlery'], { carriesTreasure: true }),
  bust: breed('Creeping Bust', [50, 70, 15, 1.4], ['topple'], { isShy: true, armour: 0.6 }),
  bonecaller: breed('Bonecaller', [55, 28, 15, 1], ['toll'], { keepsAway: 280 }),
  wraith: breed('Wraith', [45, 26, 15, 0.8], ['wail'], {
    flies: true,
    immune: ['chilled', 'frozen'],
  }),
  archer: breed('Bone Archer', [30, 32, 15, 1], ['snipe', 'bone-whack'], { keepsAway: 300 }),
  grub: breed('Grave Grub', [45, 50, 16, 2], ['erupt'], { burrows: true }),
  slime: breed('Sludge', [60, 26, 19, 1.4], ['engulf'], {
    splitsInto: ['slimelet', 'slimelet', 'slimelet'],
  }),
  slimelet: breed('Dribble', [10, 50, 11, 0.6], ['bite']),
  sparker: breed('Jarred Eel', [45, 26, 15, 1], ['crackle'], {
    keepsAway: 200,
    dying: [arc(25, 3)],
  }),
  crab: breed('Bucket Crab', [55, 34, 17, 1.3], ['pinch', 'froth'], { armour: 0.7 }),
  toad: breed('Drain Toad', [60, 18, 18, 1.6], ['gob'], { keepsAway: 320, immune: ['wet'] }),
  imp: breed('Bomb Imp', [16, 58, 12, 0.6], ['go-off'], { dying: [blast(45, 85)] }),
  stoker: breed('Stoker', [110, 20, 21, 2.5], ['coals', 'hammer'], { keepsAway: 180 }),
  salamander: breed('Salamander', [50, 44, 16, 1], ['deep-bite', 'fire-spit'], {
    trail: 'fire',
    immune: ['burning'],
  }),
  tinker: breed('Gremlin', [45, 42, 14, 0.8], ['unscrew'], { keepsAway: 170 }),
  sentry: breed('Sentry', [90, 0, 18, 30], ['sweep']),
  mender: breed('Oiler', [40, 34, 14, 0.8], ['mend'], { flies: true, keepsAway: 260 }),
  lancer: breed('Tin Lancer', [70, 30, 16, 1.4], ['tilt'], { hasShield: true }),
};
