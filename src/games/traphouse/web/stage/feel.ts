import type { MonsterKind } from '../../content/monsters.ts';
import type { GunId } from '../../content/weapons.ts';

/** How a gun looks in the hand. None of it touches the rules. */
interface Feel {
  /** How far the gun and the camera jump back, and how hard the screen shakes. */
  readonly kick: number;
  readonly shake: number;
  readonly flash: number;
  readonly bullet: 'light' | 'heavy' | 'pellet' | 'tracer';
  readonly casing: 'brass' | 'shell';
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
};
