import type { Choice } from '../../../../core/text/frame.ts';
import type { Question } from '../../../../core/text/words.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { landingCave } from '../../rules/arrow.ts';
import { beside, cellAt, positionOf } from '../../rules/maze.ts';
import { chartOf, isKnown, openExits } from '../../rules/puzzle/chart.ts';
import type { Input, View } from '../../rules/puzzle/types.ts';
import { named, PENCIL_NAMES, pencilAt } from './phrases.ts';
import { tally } from './survey.ts';

export function optionsLine({ summary, loss, revealed, lesson, canExplore, laws }: View): string {
  if (summary && lesson)
    return `Type "next" for ${lesson.number < lesson.of ? 'the next lesson' : 'an easy puzzle'}, or "quit".`;
  if (revealed) return 'Type "again" for another, or "quit".';
  if (loss)
    return 'Type "continue" to go on as practice, "reveal" to see it all, "again" for another, or "quit".';
  return `${canExplore ? 'explore (some cells are plainly safe)' : 'explore ROW COL'}, shoot ROW COL, clues${laws.noHints ? '' : ', hint'} or help?`;
}

export function standing(view: View): string[] {
  return view.revealed || view.loss
    ? []
    : [`You are at ${named([view.row, view.col])}. ${tally(view)}`];
}

export function menu(view: View): string[] {
  return [...standing(view), optionsLine(view)];
}

export function choices(view: View): Choice[] {
  const again = { command: 'again', label: 'Play again' };
  if (view.revealed) return [again];
  if (view.loss)
    return [
      { command: 'continue', label: 'Go on as practice' },
      { command: 'reveal', label: 'Show it all' },
      again,
    ];
  return [
    ...(view.canExplore ? ['explore'] : []),
    ...openExits(view).map((exit) => `move ${exit}`),
    ...view.suspects.flatMap(({ place, canEnter, canShoot }) => [
      ...(canEnter ? [`explore ${place.join(' ')}`] : []),
      ...(canShoot ? [`shoot ${place.join(' ')}`] : []),
    ]),
  ].map((command) => ({ command, label: capitalised(command) }));
}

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
  if (!mark || mark === (isShot ? 'otyugh' : 'safe')) return undefined;
  return {
    text: `You marked ${named(place)} "${PENCIL_NAMES[mark]}". ${answers.yes} anyway?`,
    ...answers,
  };
}
