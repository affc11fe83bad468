import { type Twisted, twistsIn } from '../../../../kit/twists.ts';
import { GRADES, type Recipe, type Tuning } from '../../content/puzzle/table.ts';
import type { PuzzleTwist } from '../../content/puzzle/twists.ts';

function recipeUnder(recipe: Recipe, twist: PuzzleTwist): Recipe {
  const { passages, otyughs, pits } = recipe;
  const { morePassages = 0, morePits = 0, fewerOtyughs = 0, spareOtyughs = 0 } = twist;
  return {
    ...recipe,
    passages: passages + Math.round((passages * morePassages) / 100),
    otyughs: [otyughs[0] - fewerOtyughs, otyughs[1] - fewerOtyughs + spareOtyughs],
    pits: [pits[0] + morePits, pits[1] + morePits],
  };
}

function under(tuning: Tuning, twist: PuzzleTwist): Tuning {
  const grades = { ...tuning.grades };
  for (const grade of GRADES) grades[grade] = recipeUnder(grades[grade], twist);
  return {
    ...tuning,
    grades,
    shot: [twist.nearestShot ?? tuning.shot[0], tuning.shot[1]],
    laws: { ...tuning.laws, ...twist.laws },
    inForce: [...tuning.inForce, twist],
  };
}

export function tailor(table: Tuning, options: Twisted): Tuning {
  return twistsIn(options, table.twists).reduce(under, table);
}
