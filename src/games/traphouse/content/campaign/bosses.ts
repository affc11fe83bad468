import { at } from '../../../../kit/lookup.ts';
import type { AttackId } from '../ids.ts';
import type { WingBoss } from '../kinds.ts';
import type { Breed } from '../monsters.ts';
import { breed } from './monsters.ts';

type Routine = readonly AttackId[];

const THIRDS = [1, 0.66, 0.33];

function boss(name: string, hp: number, speed: number, routines: readonly Routine[]): Breed {
  const phases = routines.map((attacks, index) => ({
    atHealth: at(THIRDS, index),
    attacks,
    minions: [],
  }));
  return breed(name, [hp, speed, 30, 20], ['backhand'], { phases, hasRoutine: true });
}

export const BOSSES: Readonly<Record<WingBoss, Breed>> = {
  butler: boss('The Butler', 9000, 26, [
    ['first-course', 'clear-the-table'],
    ['ring-for-staff', 'spin-plates', 'clear-the-table', 'gong', 'first-course'],
    ['drop-the-tureen', 'spin-plates', 'clear-the-table', 'gong', 'first-course', 'ring-for-staff'],
  ]),
  dowager: boss('The Dowager', 9000, 32, [
    ['lace', 'descend', 'pearls'],
    ['nieces', 'needles', 'gong', 'lace', 'descend'],
    ['pearls', 'descend', 'descend', 'gong', 'needles', 'nieces'],
  ]),
  sexton: boss('The Sexton', 11_000, 26, [
    ['spadeful', 'knell', 'dig-graves'],
    ['exhume', 'coffin-rush', 'knell', 'spadeful', 'dig-graves'],
    ['dig-graves', 'coffin-rush', 'coffin-rush', 'knell', 'spadeful', 'exhume'],
  ]),
  organist: boss('The Organist', 11_000, 20, [
    ['chord', 'scales', 'change-key', 'knell'],
    ['choristers', 'scales', 'change-key', 'knell', 'chord'],
    ['fugue', 'change-key', 'knell', 'chord', 'scales', 'choristers'],
  ]),
  gullet: boss('Old Gullet', 16_000, 24, [
    ['gargle', 'belly-slide', 'bow-wave', 'downpour'],
    ['cough-up', 'burst-main', 'belly-slide', 'bow-wave', 'gargle'],
    ['downpour', 'bow-wave', 'belly-slide', 'burst-main', 'belly-slide', 'gargle', 'cough-up'],
  ]),
  architect: boss('The Architect', 24_000, 28, [
    ['rule-lines', 'demolish', 'curtain-wall', 'pace-out'],
    ['take-on-hands', 'compasses', 'pace-out', 'repossess', 'curtain-wall', 'demolish'],
    [
      'repossess',
      'compasses',
      'demolish',
      'pace-out',
      'rule-lines',
      'curtain-wall',
      'pace-out',
      'take-on-hands',
    ],
  ]),
};

/** In the campaign it has a routine, and is still warded while its minions live. */
export const WING_DEMON: Breed = {
  ...boss('The Demon', 12_500, 30, []),
  attacks: ['demon-smash'],
  immune: ['burning'],
  phases: [
    { atHealth: 1, attacks: ['demon-fan', 'heat-wave'], minions: ['imp', 'imp', 'skeleton'] },
    {
      atHealth: 0.7,
      attacks: ['brimstone', 'heat-wave', 'demon-fan'],
      minions: ['salamander', 'imp', 'imp', 'zombie'],
    },
    {
      atHealth: 0.35,
      attacks: ['demon-ring', 'brimstone', 'heat-wave', 'demon-fan'],
      minions: ['stoker', 'imp', 'salamander', 'imp'],
    },
  ],
};
