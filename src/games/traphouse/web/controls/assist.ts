import { distance, type Point, toward } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';

/** The cosine of 16°. */
export const NEAR_THE_AIM = 0.96;
export const ANY_WAY = -1;
const FURTHEST = 520;

/** Turns a stick's aim to the likeliest monster within `cone` of it, if there is one. */
export function assisted(
  aim: Point,
  { player, monsters }: View,
  cone: number,
  reach = FURTHEST,
): Point {
  const way = toward({ x: 0, y: 0 }, aim);
  const candidates = monsters
    .filter(
      (monster) =>
        !monster.warded && monster.stance !== 'down' && distance(player, monster) <= reach,
    )
    .map((monster) => {
      const to = toward(player, monster);
      const agreement = to.x * way.x + to.y * way.y;
      return {
        to,
        agreement,
        cost: distance(player, monster) * (1.05 - Math.max(agreement, NEAR_THE_AIM)),
      };
    })
    .filter(({ agreement }) => agreement >= cone);
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.to ?? way;
}
