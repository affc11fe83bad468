// Following one's nose wins most puzzles that merely need thought. The generator uses this to find those where it fails.

import { at } from '../../../../kit/lookup.ts';
import type { Nose } from '../../content/puzzle/table.ts';
import type { Stench } from '../types.ts';
import type { Hiding } from './grading.ts';
import { isBeside, type Plan, stenchAt } from './plan.ts';

/** How bad a cave smells, from the stench at each visited cell round it. */
export function smellOf(
  plan: Plan,
  cave: number,
  stenchOf: (cell: number) => Stench | undefined,
  nose: Nose,
): number {
  let smell = 0;
  for (const cell of at(plan.around, cave)) {
    const stench = stenchOf(cell);
    if (stench === 'none') return 0;
    if (stench) smell += nose[stench][at(plan.beside, cave).includes(cell) ? 0 : 1];
  }
  return smell;
}

/**
 * Whether a player wins who deduces nothing, and has all the luck. He shoots a cave that smells worst to
 * one of these noses. If none smells sure, he may step where it smells least. He takes whichever is right.
 */
function isLucky(plan: Plan, { start, otyughs, pits }: Hiding, noses: readonly Nose[]): boolean {
  const stenches: (Stench | undefined)[] = plan.exits.map(() => undefined);
  const flags = (): Uint8Array => new Uint8Array(stenches.length);
  const [mayBeOtyugh, mayBePit, isMet, isVisited] = [flags(), flags(), flags(), flags()];
  const { deadStink, deadBlock } = plan.laws;
  for (const cave of plan.caves) mayBeOtyugh[cave] = mayBePit[cave] = Number(cave !== start);
  let living = otyughs;
  let ahead = [start];
  isMet[start] = 1;

  const smell = (cell: number): void => {
    if (plan.laws.breezeHidesStench && isBeside(plan, pits, cell)) return;
    const stench = stenchAt(plan, deadStink ? otyughs : living, cell);
    stenches[cell] = stench;
    if (stench !== 'strong')
      for (const cave of at(stench === 'none' ? plan.around : plan.near, cell))
        mayBeOtyugh[cave] = 0;
  };
  const explore = (): boolean => {
    const waiting: number[] = [];
    for (const cell of ahead) {
      if (mayBeOtyugh[cell] || mayBePit[cell]) {
        waiting.push(cell);
        continue;
      }
      isVisited[cell] = 1;
      smell(cell);
      if (!isBeside(plan, pits, cell)) for (const cave of at(plan.near, cell)) mayBePit[cave] = 0;
      for (const next of at(plan.beside, cell)) {
        if (!isMet[next]) ahead.push(next);
        isMet[next] = 1;
      }
    }
    const hasMoved = waiting.length < ahead.length;
    ahead = waiting;
    return hasMoved;
  };
  const luckyCave = (nose: Nose): number | undefined => {
    const smellAt = (cave: number): number => smellOf(plan, cave, (cell) => stenches[cell], nose);
    const targets = plan.caves.filter(
      (cave) => mayBeOtyugh[cave] && at(plan.shots, cave).some(({ from }) => isVisited[from]),
    );
    const worst = Math.max(1, ...targets.map(smellAt));
    const prey = targets.find((cave) => living.includes(cave) && smellAt(cave) === worst);
    if (prey !== undefined || worst >= nose.sure) return prey;
    const ways = ahead.filter((cave) => !mayBePit[cave]);
    const least = Math.min(...ways.map(smellAt));
    return ways.find((cave) => !living.includes(cave) && smellAt(cave) === least);
  };

  while (living.length > 0) {
    if (explore()) continue;
    const cave = noses.reduce<number | undefined>(
      (found, nose) => found ?? luckyCave(nose),
      undefined,
    );
    if (cave === undefined) return false;
    if (deadBlock && living.includes(cave)) {
      isMet[cave] = 1;
      ahead = ahead.filter((each) => each !== cave);
    }
    mayBeOtyugh[cave] = mayBePit[cave] = 0;
    living = living.filter((each) => each !== cave);
    for (const cell of at(plan.around, cave)) if (stenches[cell]) smell(cell);
  }
  return true;
}

/** One nose alone may take another way, and so miss the place where all of them fail. */
export function yieldsToHunches(plan: Plan, hiding: Hiding, noses: readonly Nose[]): boolean {
  const alone = (nose: Nose): boolean =>
    [0, 3 * nose.strong[0]].some((sure) => isLucky(plan, hiding, [{ ...nose, sure }]));
  return isLucky(plan, hiding, noses) || noses.some(alone);
}
