import type { Question } from '../../../../core/text/words.ts';
import { landingCave } from '../../rules/arrow.ts';
import { beside, cellAt, positionOf } from '../../rules/maze.ts';
import { chartOf, isKnown } from '../../rules/puzzle/chart.ts';
import type { Input } from '../../rules/puzzle/types.ts';
import type { View } from '../../rules/puzzle/view-types.ts';
import { named, PENCIL_NAMES, pencilAt } from './phrases.ts';
import { suspectAt } from './survey.ts';

/** The cave that an input enters or shoots at. It is null for an arrow that meets a wall. */
function aimOf(input: Input, view: View): number | null | undefined {
  const { plan, here } = chartOf(view);
  if (input.kind === 'move') return beside(plan, here, input.direction);
  if (input.kind === 'shoot') return landingCave(plan, here, input.direction, input.distance);
  return input.kind !== 'mark' && 'place' in input && input.place
    ? cellAt(view, input.place)
    : undefined;
}

/** Asked only where the map, or the player's own pencil, says that the move is wrong. */
export function question(input: Input, view: View): Question | undefined {
  const cave = aimOf(input, view);
  if (cave === undefined) return undefined;
  const isShot = input.kind === 'shoot' || input.kind === 'kill';
  const answers = { yes: isShot ? 'Shoot' : 'Step in', no: 'Think again' };
  if (cave === null || (isShot && isKnown(chartOf(view), cave)))
    return {
      text: 'The map shows that this shot will miss, which loses. Shoot anyway?',
      ...answers,
    };
  const place = positionOf(view, cave);
  const mark = pencilAt(view, place);
  if (isShot && !mark && !view.laws.noDoubtSigns && !suspectAt(view, place)?.otyugh)
    return { text: `No stench points to ${named(place)}. Shoot anyway?`, ...answers };
  if (!mark || mark === (isShot ? 'otyugh' : 'safe')) return undefined;
  return {
    text: `You marked ${named(place)} "${PENCIL_NAMES[mark]}". ${answers.yes} anyway?`,
    ...answers,
  };
}
