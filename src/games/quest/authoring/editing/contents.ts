// What is in each place, and moving it.

import {
  CAST,
  type Cast,
  type Manuscript,
  namesIn,
  textIn,
  textsIn,
  valueAt,
  withValue,
} from './manuscript.ts';
import { referenceIn } from './references.ts';

/** An item, a person or a thing, in one of its homes. */
export interface Occupant {
  readonly section: Cast;
  readonly name: string;
  /** As it is written: a place, a thing, the backpack, or nothing. */
  readonly home: string;
  /** The thing that it is in, and the place. */
  readonly holder: string | undefined;
  readonly place: string | undefined;
  readonly count: number;
}

export function occupantsOf(story: Manuscript): Occupant[] {
  return CAST.toReversed().flatMap((section) =>
    namesIn(story, section).flatMap((name) => {
      const written = valueAt(story, [section, name, 'in']);
      const homes =
        Array.isArray(written) && written.length > 0 ? textsIn(written) : [textIn(written)];
      return [...new Set(homes)].map((home) => {
        const found = referenceIn(story, 'home', home);
        const holder = found?.section === 'things' ? found.name : undefined;
        const place =
          holder === undefined
            ? found
            : referenceIn(story, 'place', textIn(valueAt(story, ['things', holder, 'in'])));
        return {
          section,
          name,
          home,
          holder,
          place: place?.name,
          count: homes.filter((each) => each === home).length,
        };
      });
    }),
  );
}

/** Of several of a kind, one moves. */
export function withOccupantMoved(
  story: Manuscript,
  { section, name, home }: Occupant,
  to: string,
): Manuscript {
  const path = [section, name, 'in'];
  const homes = textsIn(valueAt(story, path));
  return withValue(
    story,
    path,
    section === 'items' ? homes.toSpliced(Math.max(0, homes.indexOf(home)), 1, to) : to,
  );
}
