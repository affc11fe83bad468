import type { VNode } from 'preact';
import type { Occupant } from '../../../authoring/editing/contents.ts';
import {
  entriesIn,
  namesIn,
  startOf,
  textIn,
  valueAt,
} from '../../../authoring/editing/manuscript.ts';
import { STAND_INS } from '../../../content/stand-ins.ts';
import { idOf } from '../../../rules/world/names.ts';
import { CLIMBS } from '../../../rules/world/world.ts';
import { Art } from '../../art.tsx';
import { faultsUnder, useDesk } from '../desk.ts';
import { drag } from './drag.ts';
import { movePlace } from './moving.ts';
import { Badge, Token } from './token.tsx';

/** Scenes are drawn only on a map that is small enough to take them in. */
const MOST_PICTURES = 100;

export function Tile({
  name,
  occupants,
}: {
  readonly name: string;
  readonly occupants: readonly Occupant[];
}): VNode {
  const desk = useDesk();
  const { story, faults, focus, show } = desk;
  const place = entriesIn(valueAt(story, ['places', name]));
  const tags = [
    startOf(story) === name && 'Start',
    place.danger !== undefined && 'Danger',
    place.dark !== undefined && 'Dark',
    ...CLIMBS.map(
      (climb) =>
        place[climb] !== undefined &&
        `${climb === 'up' ? '↑' : '↓'} ${textIn(valueAt(place, [climb, 'to']))}`,
    ),
  ].filter((tag) => tag !== false);
  const drop = ({ dataset: { row, col } }: HTMLElement): void =>
    movePlace(desk, name, { row: Number(row), col: Number(col) });
  return (
    <>
      <button
        type="button"
        class="place"
        aria-pressed={focus?.section === 'places' && focus.name === name && !focus.direction}
        onPointerDown={(event) => drag(event, '[data-row]', drop)}
        onClick={() => show({ section: 'places', name })}
      >
        {namesIn(story, 'places').length <= MOST_PICTURES && (
          <Art name={idOf(textIn(place.picture) || name)} otherwise={STAND_INS.place} scene />
        )}
        <b dir="auto">{textIn(place.name) || name}</b>
        <span class="tags">
          {tags.map((tag) => (
            <i key={tag}>{tag}</i>
          ))}
        </span>
        <Badge faults={faultsUnder(faults, ['places', name])} />
      </button>
      <div class="occupants">
        {occupants.map((occupant) => (
          <Token key={`${occupant.name} ${occupant.home}`} occupant={occupant} />
        ))}
      </div>
    </>
  );
}
