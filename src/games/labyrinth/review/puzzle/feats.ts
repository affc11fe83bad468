import type { AskedOptions } from '../../../../core/sim/contract.ts';
import type { Feat, Moment } from '../../../../core/sim/review.ts';
import { OPPOSITE } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { has, isWin } from '../../../../kit/moments.ts';
import { GRADES, type Grade } from '../../content/puzzle/table.ts';
import { TWISTS } from '../../content/puzzle/twists.ts';
import { cellAt } from '../../rules/maze.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';

type Now = Moment<Puzzle>;

const LONG_SHOT = 3;
const BENDS = 4;
const KILLS_FROM_A_SPOT = 3;
const MOST_SEEN_PERCENT = 40;
const SOME_TWISTS = 2;
const MANY_TWISTS = 12;

const PUZZLES: Readonly<Record<Grade, string>> = {
  easy: 'a puzzle of any grade',
  normal: 'a normal or harder puzzle',
  hard: 'a hard or fiendish puzzle',
  fiendish: 'a fiendish puzzle',
};

interface Solving extends Omit<Feat<Puzzle>, 'text' | 'tryIn' | 'when'> {
  /** The easiest that counts. No lesson does. */
  readonly grade: Grade;
  /** The rest of its sentence. */
  readonly also?: string;
  readonly twists?: string;
  atTheEnd?(moment: Now): boolean;
}

/** Hints alone win any puzzle, so no feat allows one. */
function solving({ grade, also = '', twists, atTheEnd, ...feat }: Solving): Feat<Puzzle> {
  const tryIn: AskedOptions = { mode: 'puzzle', grade, ...(twists && { twists }) };
  const grades: readonly (Grade | null)[] = GRADES.slice(GRADES.indexOf(grade));
  return {
    ...feat,
    text: `Solve ${PUZZLES[grade]} with no hint${also}.`,
    tryIn,
    when: (moment) =>
      isWin(moment) &&
      moment.view.hints === 0 &&
      grades.includes(moment.view.grade) &&
      (atTheEnd?.(moment) ?? true),
  };
}

/** An arrow turns in each tunnel that is not straight, and nowhere else. */
function bendsIn({ events, view }: Now): number {
  const through = events.find((event) => event.kind === 'shot')?.through ?? [];
  const isBend = ({ exits }: Now['view']['map'][number]): boolean =>
    exits.length === 2 && exits[0] !== OPPOSITE[at(exits, 1)];
  return through.filter((place) => isBend(at(view.map, cellAt(view, place)))).length;
}

function hasEveryPitMarked({ view: { marks, revealed } }: Now): boolean {
  const marked = marks.flatMap(({ place, mark }) => (mark === 'pit' ? String(place) : []));
  return (
    marked.length === revealed?.pits.length &&
    revealed.pits.every((pit) => marked.includes(String(pit)))
  );
}

export const FEATS: readonly Feat<Puzzle>[] = [
  solving({ id: 'first-whiff', name: 'First Whiff', rank: 'bronze', grade: 'easy' }),
  solving({ id: 'two-and-two', name: 'Two and Two', rank: 'bronze', grade: 'normal' }),
  solving({
    id: 'double-knot',
    name: 'Double Knot',
    rank: 'bronze',
    grade: 'normal',
    also: `, under ${SOME_TWISTS} or more twists`,
    twists: 'edgeless,crosswind',
    atTheEnd: ({ view }) => view.twists.length >= SOME_TWISTS,
  }),
  solving({
    id: 'scenic-route',
    name: 'The Scenic Route',
    rank: 'silver',
    grade: 'normal',
    also: `, with a kill by an arrow that bends ${BENDS} or more times`,
    counts: (moment) => Number(bendsIn(moment) >= BENDS),
    needs: 1,
  }),
  solving({
    id: 'mind-the-gaps',
    name: 'Mind the Gaps',
    rank: 'silver',
    grade: 'normal',
    also: ', and end with a pit pencilled on every pit and nowhere else',
    atTheEnd: hasEveryPitMarked,
  }),
  solving({
    id: 'arms-length',
    name: "At Arm's Length",
    rank: 'silver',
    grade: 'normal',
    also: `, shooting only from ${LONG_SHOT} or more caves away, where no twist makes you`,
    spoiledBy: ({ events, view }) =>
      view.nearestShot >= LONG_SHOT ||
      events.some((event) => event.kind === 'shot' && event.distance < LONG_SHOT),
  }),
  {
    id: 'sitting-tenant',
    name: 'Sitting Tenant',
    text: `In ${PUZZLES.normal}, kill ${KILLS_FROM_A_SPOT} Otyughs without leaving your cell, before any hint or mistake.`,
    rank: 'silver',
    tryIn: { mode: 'puzzle', grade: 'hard' },
    needs: KILLS_FROM_A_SPOT,
    anew: (moment) => has(moment, 'walked'),
    counts: (moment) => Number(has(moment, 'killed')),
    when: ({ view: { grade, hints, isPractice } }) =>
      grade !== null && grade !== 'easy' && hints === 0 && !isPractice,
  },
  solving({
    id: 'all-in-the-head',
    name: 'All in the Head',
    rank: 'silver',
    grade: 'hard',
    also: ' and no pencil mark',
    spoiledBy: ({ input }) => input.kind === 'mark',
  }),
  solving({
    id: 'armchair-hunter',
    name: 'Armchair Hunter',
    rank: 'silver',
    grade: 'normal',
    also: `, having visited no more than ${MOST_SEEN_PERCENT}% of its cells`,
    atTheEnd: ({ view }) => 100 * view.cells.length <= MOST_SEEN_PERCENT * view.map.length,
  }),
  solving({ id: 'better-the-fiend', name: 'Better the Fiend', rank: 'gold', grade: 'fiendish' }),
  solving({
    id: 'hopefully-tangled',
    name: 'Hopefully Tangled',
    rank: 'gold',
    look: 'gilded',
    grade: 'fiendish',
    also: `, under ${MANY_TWISTS} twists at once`,
    twists: TWISTS.map(({ id }) => id).join(),
    atTheEnd: ({ view }) => view.twists.length >= MANY_TWISTS,
  }),
];
