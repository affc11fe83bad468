// The board in words, for whoever cannot see it or wants one cell explained.

import { type Span, say } from '../../../../core/text/words.ts';
import { at } from '../../../../kit/lookup.ts';
import { capitalised, counted, listed } from '../../../../kit/prose.ts';
import { flight } from '../../rules/arrow.ts';
import { cellAt, exitsOf, isCave, type Position, positionOf } from '../../rules/maze.ts';
import { chartOf, cluesOn, shotsAt } from '../../rules/puzzle/chart.ts';
import { hidesStench, type Shot } from '../../rules/puzzle/plan.ts';
import type { Suspect, View } from '../../rules/puzzle/view-types.ts';
import {
  allOf,
  CLUE_NAMES,
  cluesWords,
  doubtWords,
  grouped,
  isSame,
  named,
  PENCIL_NAMES,
  pencilAt,
} from './phrases.ts';

export function suspectAt({ suspects }: View, place: Position): Suspect | undefined {
  return suspects.find((suspect) => isSame(place, suspect.place));
}

export function tally({ otyughsLeft, pits }: View): string {
  if (otyughsLeft === null)
    return `An arrow for each Otyugh that is left. ${counted(pits, 'pit')}.`;
  return `${counted(otyughsLeft, 'Otyugh')} and ${counted(otyughsLeft, 'arrow')} left. ${counted(pits, 'pit')}.`;
}

/** How each clue within reach of a cave bears on it. */
function bearings(view: View, cave: number): string[] {
  const chart = chartOf(view);
  const bearing = (cell: number): string => {
    const { stench = 'none', breeze = false } = chart.air[cell] ?? {};
    const isBeside = at(chart.plan.beside, cave).includes(cell);
    const senses = [
      ...(stench === 'none' ? [] : [CLUE_NAMES[stench]]),
      ...(breeze && (isBeside || hidesStench(chart.plan, breeze)) ? ['breeze'] : []),
    ];
    return `${isBeside ? '1 step' : '2 steps'} from the ${listed(senses)}`;
  };
  return [...grouped(cluesOn(chart, cave), bearing)]
    .map(([how, cells]) => `${how} at ${allOf(cells.map((cell) => positionOf(view, cell)))}`)
    .sort();
}

export function cellWords(view: View, place: Position): Span[] {
  const chart = chartOf(view);
  const cell = cellAt(view, place);
  const what = `${named(place)} is a ${isCave(chart.plan, cell) ? 'cave' : 'tunnel'}`;
  const exits = say(`Exits: ${listed(exitsOf(chart.plan, cell))}.`, 'caption');
  const mark = pencilAt(view, place);
  const pencilled = mark ? [say(`You marked it "${PENCIL_NAMES[mark]}".`, 'caption')] : [];
  const visited = view.cells.find(({ row, col }) => isSame(place, [row, col]));
  const suspect = suspectAt(view, place);
  if (suspect)
    return [
      say(`${named(place)} is in doubt for ${doubtWords(suspect)}.`),
      say(`It is ${bearings(view, cell).join('; ')}.`, 'caption'),
      exits,
      ...pencilled,
    ];
  if (!visited) {
    const isDead = chart.slain.includes(cell);
    return [
      say(`${what} that you have not been to.${isDead ? ' An Otyugh lies dead there.' : ''}`),
      exits,
      ...pencilled,
    ];
  }
  const clues = view.clues.filter((clue) => isSame(place, clue.cell));
  return [
    ...(clues.length > 0
      ? cluesWords(clues).map((text) => say(text))
      : [say(`${what} with clean air.`)]),
    ...(hidesStench(chart.plan, visited.breeze) ? [say('The breeze hides any stench here.')] : []),
    ...(visited.was ? [say(`Its stench was ${visited.was} before a kill.`, 'quiet')] : []),
    exits,
  ];
}

export function shotsOn(view: View, place: Position): Shot<Position>[] {
  return shotsAt(chartOf(view), cellAt(view, place)).map((shot) => ({
    ...shot,
    from: positionOf(view, shot.from),
  }));
}

export function shotWords({ from, direction, distance }: Shot<Position>): string {
  return `from ${named(from)}, ${direction} ${distance}`;
}

export function shotsWords(view: View, place: Position): Span[] {
  const shots = shotsOn(view, place).map((shot) => {
    const { legs } = flight(
      chartOf(view).plan,
      cellAt(view, shot.from),
      shot.direction,
      shot.distance,
    );
    return say(
      `${capitalised(shotWords(shot))}: by ${allOf(legs.map(({ cell }) => positionOf(view, cell)))}.`,
    );
  });
  return shots.length > 0
    ? shots
    : [say(`No shot reaches ${named(place)} from where you can go yet.`)];
}

export function surveyWords(view: View): Span[] {
  const list = (heading: string, places: readonly Position[]): Span[] =>
    places.length > 0 ? [say(`${heading}: ${allOf(places)}.`)] : [];
  const suspects = (test: (suspect: Suspect) => boolean): Position[] =>
    view.suspects.filter(test).map(({ place }) => place);
  const faint = view.clues.filter(({ kind }) => kind === 'faint');
  const besideFaint = ({ place, otyugh }: Suspect): boolean =>
    otyugh &&
    faint.some(({ cell }) =>
      at(chartOf(view).plan.beside, cellAt(view, cell)).includes(cellAt(view, place)),
    );
  return [
    ...(view.clues.length > 0
      ? cluesWords(view.clues).map((text) => say(text))
      : [say('There is no clue just now.')]),
    ...list('No Otyugh, being 1 step from a faint stench', suspects(besideFaint)),
    ...list(
      view.laws.noDoubtSigns
        ? 'Within reach, and near a clue'
        : 'Within reach, and not plainly safe',
      suspects(({ canEnter }) => canEnter),
    ),
    ...list(
      'Within range of an arrow',
      suspects(({ canShoot }) => canShoot),
    ),
    ...Object.entries(PENCIL_NAMES).flatMap(([mark, name]) =>
      list(
        `Marked "${name}"`,
        view.marks.flatMap((each) => (each.mark === mark ? [each.place] : [])),
      ),
    ),
  ];
}

/** Every passage, a row a line. */
export function passagesWords(view: View): Span[] {
  return Array.from({ length: view.rows }, (_, row) => {
    const cells = view.map.filter((cell) => cell.row === row);
    return say(
      `Row ${row}. ${cells.map(({ col, exits }) => `${col}: ${exits.join(', ')}.`).join(' ')}`,
      'caption',
    );
  });
}
