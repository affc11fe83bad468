import type { Question } from '../../../core/text/words.ts';
import type { Direction } from '../../../kit/directions.ts';
import { flight } from '../rules/arrow.ts';
import { chartOf } from '../rules/chart.ts';
import { beside } from '../rules/maze.ts';
import type { Input, View } from '../rules/types.ts';
import { goods, percent } from './phrases.ts';

function aboutStep(view: View, direction: Direction): Question | undefined {
  const chart = chartOf(view);
  const next = chart.seen.get(beside(chart, chart.here, direction));
  const answers = { yes: 'Go in', no: 'Stay here' };
  const carried = goods(view.gems, view.arrows);
  if (next?.pit && carried)
    return { text: `Walk into the pit? You would lose ${carried}.`, ...answers };
  if (next?.otyugh !== 'wounded') return undefined;
  const risk = percent(view.woundedKillChance);
  return { text: `Walk in on the wounded Otyugh? It eats you ${risk} of the time.`, ...answers };
}

function aboutShot(view: View, direction: Direction, distance: number): Question | undefined {
  const chart = chartOf(view);
  const { legs, end } = flight(chart, chart.here, direction, distance);
  const landing = chart.seen.get(legs.at(-1)?.cell ?? chart.here);
  if (end === 'unknown' || (end === 'landed' && landing?.otyugh === 'wounded')) return undefined;
  const fate = end === 'landed' ? 'land in a cave with nothing to hit' : 'hit a wall';
  return { text: `That arrow would ${fate}. Shoot it anyway?`, yes: 'Shoot it', no: 'Keep it' };
}

/** It asks only about what the player's own map shows, and so gives nothing away. */
export function question(input: Input, view: View): Question | undefined {
  if (view.summary || view.fight || !('direction' in input)) return undefined;
  if (!view.exits.includes(input.direction)) return undefined;
  if (input.kind === 'move') return aboutStep(view, input.direction);
  const canShoot = view.arrows > 0 && input.distance >= 1 && input.distance <= view.farthestShot;
  return canShoot ? aboutShot(view, input.direction, input.distance) : undefined;
}
