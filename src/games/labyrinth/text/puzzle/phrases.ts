import { at } from '../../../../kit/lookup.ts';
import { listed } from '../../../../kit/prose.ts';
import type { Position } from '../../rules/maze.ts';
import type { Clue, Pencil } from '../../rules/puzzle/types.ts';
import type { Suspect, View } from '../../rules/puzzle/view-types.ts';

/** Row, then column. A proof names many, so it is short. */
export function named([row, col]: Position): string {
  return `(${row},${col})`;
}

export function allOf(places: readonly Position[], joiner = 'and'): string {
  return listed(places.map(named), joiner);
}

export function isSame(one: Position, other: Position | null | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

export function pencilAt({ marks }: View, place: Position | null): Pencil | undefined {
  return marks.find((each) => isSame(each.place, place))?.mark;
}

export const CLUE_NAMES: Readonly<Record<Clue['kind'], string>> = {
  faint: 'faint stench',
  strong: 'strong stench',
  breeze: 'breeze',
};

export const PENCIL_NAMES: Readonly<Record<Pencil, string>> = {
  safe: 'safe',
  otyugh: 'Otyugh',
  pit: 'pit',
};

/** What a clue asks for. `needs` is how many Otyughs 2 steps away are still to be found. */
export function meaningOf({ kind, near, far }: Clue, needs = 2): string {
  if (kind === 'breeze') return `a pit at ${allOf(near, 'or')}`;
  if (kind === 'faint')
    return far.length > 0 && needs > 0
      ? `just one Otyugh, at ${allOf(far, 'or')}`
      : 'no more Otyughs';
  const several =
    needs === 1
      ? `a second Otyugh at ${allOf(far, 'or')}`
      : `Otyughs in ${far.length === 2 ? 'both' : 'at least two of'} ${allOf(far)}`;
  return [
    ...(near.length > 0 ? [`an Otyugh at ${allOf(near, 'or')}`] : []),
    ...(far.length >= needs ? [several] : []),
  ].join(', or else ');
}

/** Things with the same key, in the order that each key was first met. */
export function grouped<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Clues of a kind that say the same are told in one sentence. */
export function cluesWords(clues: readonly Clue[]): string[] {
  return [...grouped(clues, (clue) => `${clue.kind} ${meaningOf(clue)}`).values()].map((alike) => {
    const clue = at(alike, 0);
    return `The ${CLUE_NAMES[clue.kind]} at ${allOf(alike.map(({ cell }) => cell))} means ${meaningOf(clue)}.`;
  });
}

export function doubtWords({ otyugh, pit }: Suspect): string {
  return otyugh && pit ? 'an Otyugh or a pit' : otyugh ? 'an Otyugh' : 'a pit';
}

export function titleOf({ lesson, grade }: Pick<View, 'lesson' | 'grade'>): string {
  return lesson
    ? `Lesson ${lesson.number} of ${lesson.of}: ${lesson.name}`
    : `${grade === 'easy' ? 'An' : 'A'} ${grade} puzzle`;
}
