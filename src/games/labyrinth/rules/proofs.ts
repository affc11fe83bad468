import { loreOf, nextErrand } from './certainty.ts';
import { deduce } from './deduce.ts';
import { beside, positionOf } from './maze.ts';
import type { Advice, Input, View } from './types.ts';

/** The next action that is proved safe, with the cells that the proof rests on. */
export function provedAdvice(view: View): Advice | undefined {
  const lore = loreOf(view);
  const findings = deduce(lore);
  const errand = nextErrand(lore, findings, view.arrows);
  if (!errand) return undefined;
  const { purpose, from, facing, steps, firstStep } = errand;
  const { noOtyugh, noPit, otyugh } =
    (facing && findings.get(beside(lore.chart, from, facing))) || {};
  const direction = firstStep ?? facing ?? 'north';
  const input: Input =
    purpose === 'shoot' && steps === 0
      ? { kind: 'shoot', direction, distance: 1 }
      : { kind: 'move', direction };
  const clues = new Set(otyugh ? [otyugh.clue] : [noOtyugh?.clue, noPit]);
  return {
    input,
    reason:
      purpose === 'fetch' || purpose === 'sniff'
        ? purpose
        : (otyugh?.why ?? noOtyugh?.why ?? 'fresh'),
    from: positionOf(lore.chart, from),
    facing,
    stepsAway: steps,
    ...(facing && { target: positionOf(lore.chart, beside(lore.chart, from, facing)) }),
    clues: [...clues].flatMap((cell) => (cell === undefined ? [] : [positionOf(lore.chart, cell)])),
  };
}
