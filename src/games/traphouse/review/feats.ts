import type { Feat } from '../../../core/sim/review.ts';
import { eventsOf } from '../../../kit/moments.ts';
import type { Traphouse } from '../rules/types.ts';
import { beatsBoss, kills, on, reaches } from './moments.ts';

const tryIn = { mode: 'run' };

const UNHURT_TO = 2;
const BARREL_KILLS = 3;
const BLADE_TO = 3;
const DEEP = 13;

export const FEATS: readonly Feat<Traphouse>[] = [
  {
    id: 'wipe-your-feet',
    name: 'Wipe Your Feet',
    text: `reach floor ${UNHURT_TO} without being hurt.`,
    rank: 'bronze',
    tryIn,
    spoiledBy: on('hurt'),
    when: reaches(UNHURT_TO),
  },
  {
    id: 'notice-to-quit',
    name: 'Notice to Quit',
    text: 'kill the Demon.',
    rank: 'bronze',
    tryIn,
    when: beatsBoss,
  },
  {
    id: 'over-a-barrel',
    name: 'Over a Barrel',
    text: `kill ${BARREL_KILLS} monsters at once with a barrel.`,
    rank: 'silver',
    tryIn,
    when: (now) => kills(now).filter(({ by }) => by === 'barrel').length >= BARREL_KILLS,
  },
  {
    id: 'came-with-the-house',
    name: 'It Came with the House',
    text: 'kill the Demon without having fired any gun but the M1911.',
    rank: 'silver',
    tryIn,
    spoiledBy: (now) => eventsOf(now, 'shot').some(({ weapon }) => weapon !== 'm1911'),
    when: beatsBoss,
  },
  {
    id: 'cutlery-only',
    name: 'Cutlery Only',
    text: `reach floor ${BLADE_TO} without firing a gun.`,
    rank: 'silver',
    tryIn,
    spoiledBy: on('shot'),
    when: reaches(BLADE_TO),
  },
  {
    id: 'unlucky-for-some',
    name: 'Unlucky for Some',
    text: `reach floor ${DEEP}.`,
    rank: 'gold',
    tryIn,
    when: reaches(DEEP),
  },
];
