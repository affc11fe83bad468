import type { VNode } from 'preact';
import { OPPOSITE } from '../../../../../kit/directions.ts';
import { pathOf, type Side } from '../../../authoring/editing/grid.ts';
import { entriesIn, type Manuscript, valueAt } from '../../../authoring/editing/manuscript.ts';
import { Art } from '../../art.tsx';
import { useDesk } from '../desk.ts';

export type WayKind = 'open' | 'wall' | 'door' | 'one way';

export const WAY_WORDS: Readonly<Record<WayKind, string>> = {
  open: 'Open path',
  wall: 'Wall',
  door: 'Locked door',
  'one way': 'One way',
};

const POINTERS = { north: '↑', south: '↓', east: '→', west: '←' };

/** What lies between two places, and the side on which it is written. */
export function wayBetween(
  story: Manuscript,
  near: Side,
  far: Side,
): { kind: WayKind; side: Side } {
  const side =
    valueAt(story, pathOf(near)) === undefined && valueAt(story, pathOf(far)) !== undefined
      ? far
      : near;
  const written = valueAt(story, pathOf(side));
  const way = entriesIn(written);
  const isDoor = way.until ?? way.unless ?? way.without;
  return {
    side,
    kind:
      written === undefined
        ? 'open'
        : isDoor
          ? 'door'
          : way['one way'] === undefined
            ? 'wall'
            : 'one way',
  };
}

export function Edge({ near, other }: { readonly near: Side; readonly other: string }): VNode {
  const { story, focus, show } = useDesk();
  const { place, direction } = near;
  const { kind, side } = wayBetween(story, near, { place: other, direction: OPPOSITE[direction] });
  return (
    <button
      type="button"
      class={`edge ${direction} ${kind.replace(' ', '-')}`}
      aria-label={`Between ${place} and ${other}: ${WAY_WORDS[kind].toLowerCase()}`}
      aria-pressed={focus?.name === place && focus.direction === direction}
      onClick={() => show({ section: 'places', name: place, direction })}
    >
      {kind === 'door' && <Art name="wooden door" />}
      {kind === 'one way' && <b aria-hidden="true">{POINTERS[side.direction]}</b>}
    </button>
  );
}
