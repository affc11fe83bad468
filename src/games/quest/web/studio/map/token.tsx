import type { VNode } from 'preact';
import { type Occupant, withOccupantMoved } from '../../../authoring/editing/contents.ts';
import { textIn, valueAt } from '../../../authoring/editing/manuscript.ts';
import { withGift } from '../../../authoring/editing/plotting.ts';
import { amountText } from '../../../authoring/editing/references.ts';
import { idOf } from '../../../rules/world/names.ts';
import { Art } from '../../art.tsx';
import { type Fault, faultsUnder, useDesk } from '../desk.ts';
import { STAND_IN_FOR } from '../pictures/gallery.ts';
import { drag } from './drag.ts';

/** A mark on whatever has something wrong with it. */
export function Badge({ faults }: { readonly faults: readonly Fault[] }): VNode | null {
  if (faults.length === 0) return null;
  const isWarning = faults.every((fault) => fault.isWarning);
  return (
    <b
      class={isWarning ? 'badge warning' : 'badge'}
      role="img"
      aria-label={isWarning ? 'has a tip' : 'has a problem'}
    >
      {isWarning ? '?' : '!'}
    </b>
  );
}

export function Token({ occupant }: { readonly occupant: Occupant }): VNode {
  const { story, faults, focus, edit, make, show } = useDesk();
  const { section, name, count, holder } = occupant;
  const drop = ({ dataset }: HTMLElement): void => {
    const { giver } = dataset;
    if (giver !== undefined) make('events', (each) => withGift(each, occupant, giver));
    const to = dataset.holder ?? dataset.place;
    if (to !== undefined) edit((each) => withOccupantMoved(each, occupant, to));
  };
  return (
    <button
      type="button"
      class={holder === undefined ? 'token' : 'token inside'}
      data-holder={section === 'things' ? name : undefined}
      data-giver={section === 'people' ? name : undefined}
      aria-pressed={focus?.section === section && focus.name === name}
      onPointerDown={(event) =>
        drag(
          event,
          section === 'items' ? '[data-holder], [data-giver], [data-place]' : '[data-place]',
          drop,
        )
      }
      onClick={() => show({ section, name })}
    >
      <Art
        name={idOf(textIn(valueAt(story, [section, name, 'picture'])) || name)}
        otherwise={STAND_IN_FOR[section]}
      />
      <span>
        {amountText(name, count)}
        {holder !== undefined && ` in ${holder}`}
      </span>
      <Badge faults={faultsUnder(faults, [section, name])} />
    </button>
  );
}
