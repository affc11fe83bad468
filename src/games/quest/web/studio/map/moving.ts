import { DIRECTIONS } from '../../../../../kit/directions.ts';
import { notify } from '../../../../../ui/notices.tsx';
import {
  layoutOf,
  neighbourOf,
  type Square,
  withPlaceMoved,
} from '../../../authoring/editing/grid.ts';
import { type Manuscript, namesIn, valueAt } from '../../../authoring/editing/manuscript.ts';
import type { Desk } from '../desk.ts';

function waysIn(story: Manuscript): number {
  const layout = layoutOf(story);
  return namesIn(story, 'places').flatMap((place) =>
    DIRECTIONS.filter(
      (each) => valueAt(story, ['places', place, each]) && neighbourOf(layout, place, each),
    ),
  ).length;
}

export function movePlace({ story, edit }: Desk, place: string, to: Square): void {
  if (
    edit((each) => withPlaceMoved(each, place, to)) &&
    waysIn(withPlaceMoved(story, place, to)) < waysIn(story)
  )
    notify(
      'A door or a wall has gone, because its two places no longer touch. Undo brings it back.',
    );
}
