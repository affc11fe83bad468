import type { Bot } from '../../../../core/sim/bot.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Nose } from '../../content/puzzle/table.ts';
import { cellAt } from '../../rules/maze.ts';
import { chartOf, openExits } from '../../rules/puzzle/chart.ts';
import { smellOf } from '../../rules/puzzle/hunches.ts';
import type { Input } from '../../rules/puzzle/types.ts';
import type { Puzzle, View } from '../../rules/puzzle/view-types.ts';

const NOSE: Nose = { strong: [3, 1], faint: [-9, 2], sure: 7 };

/** It deduces nothing. It shoots where the smell is worst, if that is bad enough, or else steps where it is least. */
export function byNose(view: View, nose: Nose): Input {
  if (view.canExplore) return { kind: 'explore', place: null };
  const { plan, air } = chartOf(view);
  const worstFirst = view.suspects
    .map((suspect) => ({
      ...suspect,
      smell: smellOf(plan, cellAt(view, suspect.place), (cell) => air[cell]?.stench, nose),
    }))
    .sort((a, b) => b.smell - a.smell);
  const target = worstFirst.find(({ canShoot }) => canShoot);
  const ways = worstFirst.filter(({ canEnter }) => canEnter);
  const way = ways.findLast(({ pit }) => !pit) ?? ways.at(-1);
  if (target && (!way || way.pit || way === target || target.smell >= nose.sure))
    return { kind: 'kill', place: target.place };
  return way
    ? { kind: 'explore', place: way.place }
    : { kind: 'move', direction: at(openExits(view), 0) };
}

export const NAIVE: Bot<Puzzle> = { next: (view) => byNose(view, NOSE) };
