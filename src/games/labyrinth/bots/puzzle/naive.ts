import type { Bot } from '../../../../core/sim/bot.ts';
import { at } from '../../../../kit/lookup.ts';
import { cellAt } from '../../rules/maze.ts';
import { chartOf, cluesOn } from '../../rules/puzzle/chart.ts';
import type { Input, Puzzle, Suspect, View } from '../../rules/puzzle/types.ts';

/** How much each stench round a cave adds to its smell, by its steps away. */
const WEIGHTS = { strong: [3, 1], faint: [0, 2], none: [0, 0] } as const;
const SMELLS_SURE = 7;

export function smellOf(view: View, { place, otyugh }: Suspect): number {
  const chart = chartOf(view);
  const cave = cellAt(view, place);
  return (otyugh ? cluesOn(chart, cave) : []).reduce((sum, cell) => {
    const isBeside = at(chart.plan.beside, cave).includes(cell);
    return sum + WEIGHTS[chart.air[cell]?.stench ?? 'none'][isBeside ? 0 : 1];
  }, 0);
}

/** It deduces nothing. It shoots where the smell is worst, if that is bad enough, or else steps where it is least. */
export function byNose(view: View, smellsSure: number): Input {
  if (view.canExplore) return { kind: 'explore', place: null };
  const worstFirst = view.suspects.toSorted((a, b) => smellOf(view, b) - smellOf(view, a));
  const target = worstFirst.find(({ canShoot }) => canShoot);
  const ways = worstFirst.filter(({ canEnter }) => canEnter);
  const way = ways.findLast(({ pit }) => !pit) ?? ways.at(-1);
  const isBad = (suspect: Suspect): boolean => smellOf(view, suspect) >= smellsSure;
  if (target && (!way || way.pit || way === target || isBad(target)))
    return { kind: 'kill', place: target.place };
  return way
    ? { kind: 'explore', place: way.place }
    : { kind: 'move', direction: at(view.exits, 0) };
}

export const NAIVE: Bot<Puzzle> = { next: (view) => byNose(view, SMELLS_SURE) };
