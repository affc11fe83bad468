import type { GunId } from '../../content/ids.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import type { ShotLook } from '../pictures.ts';

/** How a gun looks in the hand. None of it touches the rules. */
interface Feel {
  /** How far the gun and the camera jump back, and how hard the screen shakes. */
  readonly kick: number;
  readonly shake: number;
  readonly flash: number;
  readonly bullet: ShotLook;
  readonly casing: 'brass' | 'shell' | null;
  readonly spins?: boolean;
}

function contraption(bullet: ShotLook, kick: number, spins = false): Feel {
  return { kick, shake: kick / 4, flash: 0, bullet, casing: null, spins };
}

export const FEEL: Readonly<Record<GunId, Feel>> = {
  m1911: { kick: 6, shake: 1, flash: 1, bullet: 'light', casing: 'brass' },
  'desert-eagle': { kick: 14, shake: 4, flash: 1.5, bullet: 'heavy', casing: 'brass' },
  mp40: { kick: 4, shake: 1.5, flash: 1, bullet: 'light', casing: 'brass' },
  m14: { kick: 7, shake: 1.5, flash: 1.2, bullet: 'tracer', casing: 'brass' },
  ksg: { kick: 22, shake: 7, flash: 2, bullet: 'pellet', casing: 'shell' },
  ak47: { kick: 6, shake: 2.5, flash: 1.3, bullet: 'heavy', casing: 'brass' },
  minigun: { kick: 4, shake: 3, flash: 1.5, bullet: 'light', casing: 'brass' },
  l96a1: { kick: 26, shake: 6, flash: 1.8, bullet: 'tracer', casing: 'brass' },
  barrett: { kick: 24, shake: 8, flash: 2, bullet: 'tracer', casing: 'brass' },
  lobber: contraption('grenade', 14, true),
  blowlamp: contraption('flame', 1),
  'burning-glass': contraption('light', 1),
  hanger: contraption('hanger', 6, true),
  'storm-jar': contraption('bolt', 8),
  harpoon: contraption('harpoon', 18),
  longbow: contraption('arrow', 12),
  icebox: contraption('ice', 5),
  pump: contraption('water', 2),
  'oil-can': contraption('oil', 5),
  bellows: contraption('gust', 12),
  hive: contraption('bee', 3),
  'saw-thrower': contraption('saw', 10, true),
  firework: contraption('rocket', 16),
  'tack-gun': contraption('tack', 6),
  plughole: contraption('whirl', 12, true),
  'dinner-bell': contraption('chime', 5),
  ember: contraption('ember', 0),
  pellet: contraption('heavy', 0),
  rivet: contraption('light', 0),
};

/** The colour of what flies off each monster. */
export const CHIPS: Readonly<Record<MonsterKind, string>> = {
  skeleton: '#efe6d0',
  zombie: '#7fb04f',
  voidwalker: '#b070ff',
  'black-widow': '#9be04a',
  huntsman: '#9be04a',
  tarantula: '#9be04a',
  giant: '#d04040',
  cyclops: '#d04040',
  ogre: '#d04040',
  scherik: '#ffd24a',
  demon: '#ff8a2a',
  footman: '#efe6d0',
  bat: '#8d52d9',
  mimic: '#b57d48',
  bust: '#bdcad9',
  butler: '#efe6d0',
  dowager: '#9be04a',
  bonecaller: '#efe6d0',
  wraith: '#a5ecff',
  archer: '#efe6d0',
  grub: '#c2af96',
  sexton: '#83502f',
  organist: '#a5ecff',
  slime: '#72bb4e',
  slimelet: '#72bb4e',
  sparker: '#a5ecff',
  crab: '#838fa8',
  toad: '#72bb4e',
  gullet: '#8aaea3',
  imp: '#ff8a2a',
  stoker: '#565b75',
  salamander: '#ff8a2a',
  tinker: '#72bb4e',
  sentry: '#ffd24a',
  mender: '#ffd24a',
  lancer: '#bdcad9',
  architect: '#ffd24a',
};
