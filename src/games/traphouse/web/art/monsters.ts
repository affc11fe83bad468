import type { Figure } from './figure.ts';
import { skeleton } from './monsters/skeleton.ts';

const MONSTERS = { skeleton };

export const MONSTER_KINDS = Object.keys(MONSTERS) as (keyof typeof MONSTERS)[];

/** Draws the frames afresh, so callers keep the result. */
export function monsterFigure(kind: keyof typeof MONSTERS): Figure {
  return MONSTERS[kind]();
}
