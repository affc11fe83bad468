// Hides the hazards at random, and then moves one at a time until the puzzle is as hard as asked.

import { Problem } from '../../../../core/base/problems.ts';
import { Dice } from '../../../../core/sim/dice.ts';
import { sample } from '../../../../kit/chance.ts';
import { at } from '../../../../kit/lookup.ts';
import { Recent } from '../../../../kit/memo.ts';
import type { Grade, Recipe, Tuning } from '../../content/puzzle/table.ts';
import { carve } from '../carve.ts';
import type { Maze } from '../maze.ts';
import { type Hiding, type Trial, trial } from './grading.ts';
import { isBeside, type Plan, planOf, stenchAt } from './plan.ts';

export interface Layout extends Maze, Hiding {}

/** A puzzle opens with room to explore, and every Otyugh has a cave that some shot reaches. */
function isSound(plan: Plan, { start, otyughs, pits }: Hiding): boolean {
  return (
    new Set([start, ...otyughs, ...pits]).size === 1 + otyughs.length + pits.length &&
    otyughs.every((cave) => at(plan.shots, cave).length > 0) &&
    stenchAt(plan, otyughs, start) === 'none' &&
    !isBeside(plan, pits, start)
  );
}

function moved(plan: Plan, { start, otyughs, pits }: Hiding, dice: Dice): Hiding {
  const caves = [start, ...otyughs, ...pits];
  caves[dice.between(0, caves.length - 1)] = dice.pick(plan.caves);
  return hidingIn(caves, otyughs.length);
}

function hidingIn([start = 0, ...caves]: readonly number[], otyughs: number): Hiding {
  return { start, otyughs: caves.slice(0, otyughs), pits: caves.slice(otyughs) };
}

function fits({ left, halts, isDeep }: Trial, { halts: [least, most] }: Recipe): boolean {
  return left === 0 && (isDeep || (halts >= least && halts <= most));
}

/** More halts are better up to the grade's most, and then more kills. */
function meritOf({ left, halts }: Trial, { halts: [least, most] }: Recipe): number {
  return halts > most ? Number.NEGATIVE_INFINITY : 3 * Math.min(halts, least) - left;
}

function hideIn(plan: Plan, recipe: Recipe, dice: Dice): Hiding | undefined {
  const otyughs = dice.between(...recipe.otyughs);
  const count = 1 + otyughs + dice.between(...recipe.pits);
  if (plan.caves.length < 2 * count) return undefined;
  let best: { readonly hiding: Hiding; readonly merit: number } | undefined;
  for (let tries = 0; tries < recipe.triesAMaze; tries++) {
    const hiding = best
      ? moved(plan, best.hiding, dice)
      : hidingIn(sample(dice, plan.caves, count), otyughs);
    if (!isSound(plan, hiding)) continue;
    const result = trial(plan, hiding, recipe.haltsIfDeep);
    if (fits(result, recipe)) return hiding;
    const merit = meritOf(result, recipe);
    if (!best || merit >= best.merit) best = { hiding, merit };
  }
  return undefined;
}

export function generate(grade: Grade, tuning: Tuning, dice: Dice): Layout {
  const recipe = tuning.grades[grade];
  const { rows, cols, passages } = recipe;
  for (let mazes = 0; mazes < tuning.mostMazes; mazes++) {
    const maze = carve({ rows, cols, wrapping: false, interconnectivity: passages }, dice);
    const hiding = hideIn(planOf(maze, tuning.shot), recipe, dice);
    if (hiding) return { ...maze, ...hiding };
  }
  throw new Problem(`This seed gave no ${grade} puzzle. Try another seed.`);
}

const made = new Recent<Layout>(8);

/** Remembered, so that a page can hand in one that its worker has `ready` before the run begins. */
export function layoutFor(grade: Grade, tuning: Tuning, dice: Dice, ready?: Layout): Layout {
  const key = JSON.stringify([tuning.grades[grade], tuning.shot, dice.words()]);
  return made.get(key, () => ready ?? generate(grade, tuning, new Dice(dice.words())));
}
