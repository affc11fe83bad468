import type { Figure } from './figure.ts';
import { demon } from './monsters/demon.ts';
import { cyclops, giant, ogre, scherik } from './monsters/ogres.ts';
import { skeleton } from './monsters/skeleton.ts';
import { blackWidow, huntsman, tarantula } from './monsters/spiders.ts';
import { voidwalker } from './monsters/voidwalker.ts';
import { zombie } from './monsters/zombie.ts';

const MONSTERS = {
  skeleton,
  zombie,
  voidwalker,
  'black-widow': blackWidow,
  huntsman,
  tarantula,
  giant,
  cyclops,
  ogre,
  scherik,
  demon,
};

export const MONSTER_KINDS = Object.keys(MONSTERS) as (keyof typeof MONSTERS)[];

/** Draws the frames afresh, so callers keep the result. */
export function monsterFigure(kind: keyof typeof MONSTERS): Figure {
  return MONSTERS[kind]();
}
