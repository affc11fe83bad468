import type { Choice } from '../../../../core/text/frame.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { openExits } from '../../rules/puzzle/chart.ts';
import type { View } from '../../rules/puzzle/view-types.ts';
import { named } from './phrases.ts';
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
