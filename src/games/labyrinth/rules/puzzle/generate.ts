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
import { yieldsToHunches } from './hunches.ts';
import { isBeside, type Plan, planOf, stenchAt } from './plan.ts';

// What each fault of a puzzle weighs, beside an Otyugh that cannot be killed.
const HALT_WORTH = 6;
const HUNCH_WORTH = 2;
const CLOSE_CHANCE = 0.3;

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
  const index = dice.between(0, caves.length - 1);
  // Clues that must be taken together come of Otyughs that are close.
  const close = dice.chance(CLOSE_CHANCE) ? at(plan.far, dice.pick(otyughs)) : [];
  caves[index] = dice.pick(close.length > 0 ? close : plan.caves);
  return hidingIn(caves, otyughs.length);
}

function hidingIn([start = 0, ...caves]: readonly number[], otyughs: number): Hiding {
  return { start, otyughs: caves.slice(0, otyughs), pits: caves.slice(otyughs) };
}

/** How many more halts the grade needs. It is infinite for a puzzle that has too many. */
function haltsWanted(
  { halts, isDeep }: Trial,
  { halts: [least, most], haltsIfDeep }: Recipe,
): number {
  if (halts > most) return Number.POSITIVE_INFINITY;
  return Math.max(0, ((isDeep && haltsIfDeep) || least) - halts);
}

function hideIn(
  plan: Plan,
  recipe: Recipe,
  noses: Tuning['noses'],
  dice: Dice,
): Hiding | undefined {
  const otyughs = dice.between(...recipe.otyughs);
  const count = 1 + otyughs + dice.between(...recipe.pits);
  if (plan.caves.length < 2 * count) return undefined;
  let best: { readonly hiding: Hiding; readonly lack: number } | undefined;
  for (let tries = 0; tries < recipe.triesAMaze; tries++) {
    const hiding = best
      ? moved(plan, best.hiding, dice)
      : hidingIn(sample(dice, plan.caves, count), otyughs);
    if (!isSound(plan, hiding)) continue;
    const result = trial(plan, hiding, recipe.haltsIfDeep !== null);
    const isFinishDull = result.leftAtLastHalt > recipe.leftAtLastHalt;
    const lack = HALT_WORTH * haltsWanted(result, recipe) + result.left + Number(isFinishDull);
    if (best && lack > best.lack) continue;
    const isLazy = recipe.halts[0] > 0 && (result.left > 0 || yieldsToHunches(plan, hiding, noses));
    if (lack === 0 && !isLazy) return hiding;
    const whole = lack + (isLazy ? HUNCH_WORTH : 0);
    if (!best || whole <= best.lack) best = { hiding, lack: whole };
  }
  return undefined;
}

export function generate(grade: Grade, tuning: Tuning, dice: Dice): Layout {
  const recipe = tuning.grades[grade];
  const { rows, cols, passages } = recipe;
  const wrapping = tuning.laws.wraps === true;
  for (let mazes = 0; mazes < tuning.mostMazes; mazes++) {
    const maze = carve({ rows, cols, wrapping, interconnectivity: passages }, dice);
    const hiding = hideIn(planOf(maze, tuning), recipe, tuning.noses, dice);
    if (hiding) return { ...maze, ...hiding };
  }
  throw new Problem(`This seed gave no ${grade} puzzle. Try another seed.`);
}

const made = new Recent<Layout>(8);

/** Remembered, so that a page can hand in one that its worker has `ready` before the run begins. */
export function layoutFor(grade: Grade, tuning: Tuning, dice: Dice, ready?: Layout): Layout {
  const { grades, noses, shot, laws } = tuning;
  const key = JSON.stringify([grades[grade], noses, shot, laws, dice.words()]);
  return made.get(key, () => ready ?? generate(grade, tuning, new Dice(dice.words())));
}
