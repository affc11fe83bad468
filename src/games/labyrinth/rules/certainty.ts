import type { Direction } from '../../../kit/directions.ts';
import { chartOf, isSafe } from './chart.ts';
import { type Finding, isInDoubt, type Lore } from './deduce.ts';
import { beside, cellAt, exitsOf } from './maze.ts';
import type { View } from './types.ts';

/** Something that is sure to be safe. With `facing`, it is done to the next cell that way. */
interface Errand {
  readonly purpose: 'explore' | 'fetch' | 'sniff' | 'shoot';
  readonly from: number;
  readonly facing: Direction | null;
  readonly steps: number;
  readonly firstStep: Direction | null;
}

export function loreOf(view: View): Lore {
  const chart = chartOf(view);
  const slain = new Map<number, number>();
  let hasStrayKill = false;
  for (const { from, direction, distance, result } of view.shots) {
    if (result !== 'killed') continue;
    const archer = cellAt(chart, from);
    const next = beside(chart, archer, direction);
    // At a distance of 1 the next cell is either the Otyugh's cave or a tunnel, and both are now safe.
    if (distance === 1) slain.set(next, archer);
    if (distance > 1 || chart.seen.get(next)?.exits.length === 2) hasStrayKill = true;
  }
  return { chart, slain, hasStrayKill };
}

export function isClear(finding: Finding | undefined): boolean {
  return finding?.noOtyugh !== undefined && finding.noPit !== undefined;
}

/** The lowest-numbered, so that which Otyugh is shot never depends on where the player stands. */
export function quarryIn(findings: ReadonlyMap<number, Finding>): number | undefined {
  const proved = [...findings].filter(([, { otyugh }]) => otyugh).map(([cell]) => cell);
  return proved.length > 0 ? Math.min(...proved) : undefined;
}

/** The nearest safe errand. It shoots only when nothing else is left, so it ends the same from anywhere. */
export function nextErrand(
  lore: Lore,
  findings: ReadonlyMap<number, Finding>,
  arrows: number,
): Errand | undefined {
  const { chart } = lore;
  const quarry = arrows > 0 ? quarryIn(findings) : undefined;
  let shot: Errand | undefined;
  const reached = new Map<number, Pick<Errand, 'steps' | 'firstStep'>>([
    [chart.here, { steps: 0, firstStep: null }],
  ]);
  for (const [from, walk] of reached) {
    const seen = chart.seen.get(from);
    if (seen && walk.steps > 0 && seen.arrows > 0)
      return { purpose: 'fetch', from, facing: null, ...walk };
    if (seen && walk.steps > 0 && isInDoubt(lore, from, seen))
      return { purpose: 'sniff', from, facing: null, ...walk };
    for (const facing of exitsOf(chart, from)) {
      const next = beside(chart, from, facing);
      if (isClear(findings.get(next))) return { purpose: 'explore', from, facing, ...walk };
      if (next === quarry) shot ??= { purpose: 'shoot', from, facing, ...walk };
      const known = chart.seen.get(next);
      if (known && isSafe(known) && !reached.has(next)) {
        reached.set(next, { steps: walk.steps + 1, firstStep: walk.firstStep ?? facing });
      }
    }
  }
  return shot;
}
