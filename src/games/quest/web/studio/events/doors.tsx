// "Then a way opens" is written on the way, but is chosen from the event.

import type { VNode } from 'preact';
import { OPPOSITE } from '../../../../../kit/directions.ts';
import {
  layoutOf,
  neighbourOf,
  pathOf,
  type Side,
  withWay,
} from '../../../authoring/editing/grid.ts';
import {
  entriesIn,
  keyIn,
  type Manuscript,
  textIn,
  valueAt,
} from '../../../authoring/editing/manuscript.ts';
import { useDesk } from '../desk.ts';
import { Menu } from '../forms/menu.tsx';
import { Remover } from '../forms/remover.tsx';
import { wayBetween } from '../map/edge.tsx';

interface Passage {
  readonly label: string;
  readonly side: Side;
  readonly opener: string | undefined;
}

function passagesOf(story: Manuscript): Passage[] {
  const layout = layoutOf(story);
  return [...layout.keys()].flatMap((place) =>
    (['east', 'south'] as const).flatMap((direction) => {
      const other = neighbourOf(layout, place, direction);
      if (other === undefined) return [];
      const { side } = wayBetween(
        story,
        { place, direction },
        { place: other, direction: OPPOSITE[direction] },
      );
      return {
        label: `between ${place} and ${other}`,
        side,
        opener: keyIn(story, 'events', textIn(valueAt(story, [...pathOf(side), 'until']))),
      };
    }),
  );
}

function opened(story: Manuscript, { side }: Passage, until: string): Manuscript {
  const way = entriesIn(valueAt(story, pathOf(side)));
  return withWay(story, side, {
    ...way,
    blocked: way.blocked ?? 'You cannot get through yet.',
    until,
  });
}

export function OpensAWay({ event }: { readonly event: string }): VNode {
  const { story, edit } = useDesk();
  const free = passagesOf(story).findLast(({ opener }) => opener === undefined);
  return (
    <button
      type="button"
      disabled={!free}
      onClick={() => free && edit((each) => opened(each, free, event))}
    >
      A way opens
    </button>
  );
}

export function Doors({ event }: { readonly event: string }): VNode {
  const { story, edit } = useDesk();
  const passages = passagesOf(story);
  const swap = (old: Passage, label?: string): void => {
    const next = passages.find((each) => each.label === label);
    edit((each) => {
      const cleared = withWay(each, old.side, undefined);
      return next ? opened(cleared, next, event) : cleared;
    });
  };
  return (
    <>
      {passages
        .filter(({ opener }) => opener === event)
        .map((passage, index) => (
          <fieldset class="field" key={index}>
            <legend>A way opens</legend>
            <Remover label="A way opens" onClick={() => swap(passage)} />
            <div class="line">
              <Menu
                label="A way opens"
                value={passage.label}
                options={passages
                  .filter((each) => each === passage || each.opener === undefined)
                  .map(({ label }) => label)}
                onPick={(label) => swap(passage, label)}
              />
            </div>
          </fieldset>
        ))}
    </>
  );
}
