import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DIRECTIONS, OPPOSITE } from '../../../../../kit/directions.ts';
import { capitalised } from '../../../../../kit/prose.ts';
import { controlsIn, nearest } from '../../../../../ui/focus-geometry.ts';
import { occupantsOf } from '../../../authoring/editing/contents.ts';
import { beside, boundsOf, layoutOf, type Square } from '../../../authoring/editing/grid.ts';
import { CAST, startOf } from '../../../authoring/editing/manuscript.ts';
import { Art } from '../../art.tsx';
import { ARROWS } from '../arrows.ts';
import { useDesk } from '../desk.ts';
import { Adding, type Addition, KINDS } from './adding.tsx';
import { drag } from './drag.ts';
import { Edge } from './edge.tsx';
import { Tile } from './tile.tsx';
import { Token } from './token.tsx';

function steer(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const way = ARROWS[event.key];
  if (!way || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  nearest(event.target, controlsIn(event.currentTarget), way)?.focus();
}

/** The map is the editor: squares for places, with the ways between them and a rim to grow into. */
export function MapEditor(): VNode {
  const { story, focus } = useDesk();
  const [addition, setAddition] = useState<Addition>();
  const [isSmall, setSmall] = useState(false);
  const scroller = useRef<HTMLElement>(null);
  const [layout, occupants] = useMemo(
    () => [layoutOf(story), occupantsOf(story)] as const,
    [story],
  );
  const names = new Map([...layout].map(([name, { row, col }]) => [`${row} ${col}`, name]));
  const nameAt = ({ row, col }: Square): string | undefined => names.get(`${row} ${col}`);
  const { top, left, bottom, right } = boundsOf(layout);
  const [rows, cols] = [bottom - top + 3, right - left + 3];
  const squares = Array.from({ length: rows * cols }, (_, index) => ({
    row: top - 1 + Math.floor(index / cols),
    col: left - 1 + (index % cols),
  }));
  const here =
    (focus?.section === 'places'
      ? focus.name
      : occupants.findLast(({ name }) => name === focus?.name)?.place) ??
    startOf(story) ??
    [...layout.keys()][0];
  const loose = occupants.filter(({ place }) => place === undefined);
  useLayoutEffect(() => {
    scroller.current
      ?.querySelector('.current')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [here]);

  const area = ({ row, col }: Square, down = 0, across = 0): Record<string, number> => ({
    gridRow: 2 * (row - top) + 3 + down,
    gridColumn: 2 * (col - left) + 3 + across,
  });
  const tracks = (count: number, size: string): string =>
    `var(--rim) var(--gap) ${new Array(count - 2).fill(size).join(' var(--way) ')} var(--gap) var(--rim)`;
  const squareAt = (square: Square): VNode[] => {
    const name = nameAt(square);
    const spot = { 'data-row': square.row, 'data-col': square.col, style: area(square) };
    if (name === undefined) {
      const side = DIRECTIONS.find((each) => nameAt(beside(square, OPPOSITE[each])) !== undefined);
      const where = side
        ? `${side} of ${nameAt(beside(square, OPPOSITE[side]))}`
        : `by itself, in row ${square.row + 2}, column ${square.col + 2}`;
      return [
        <button
          type="button"
          key={`${square.row} ${square.col}`}
          class={side ? 'plot' : 'plot far'}
          tabIndex={side ? 0 : -1}
          aria-label={`Add a place ${where}`}
          {...spot}
          onClick={() => setAddition({ section: 'places', square })}
        >
          +
        </button>,
      ];
    }
    const edges = (['east', 'south'] as const).flatMap((direction) => {
      const other = nameAt(beside(square, direction));
      return other === undefined ? (
        []
      ) : (
        <div
          key={`${direction} of ${name}`}
          class="between"
          style={area(square, Number(direction === 'south'), Number(direction === 'east'))}
        >
          <Edge near={{ place: name, direction }} other={other} />
        </div>
      );
    });
    return [
      <div
        key={`at ${name}`}
        class={name === here ? 'tile current' : 'tile'}
        data-place={name}
        {...spot}
      >
        <Tile name={name} occupants={occupants.filter(({ place }) => place === name)} />
      </div>,
      ...edges,
    ];
  };
  return (
    <div class="map">
      <div class="palette">
        {CAST.map((section) => {
          const { word, picture, help } = KINDS[section];
          const add = (place: string | undefined): void =>
            setAddition(place === undefined ? undefined : { section, place });
          return (
            <button
              type="button"
              key={section}
              aria-label={`Add: ${word} ${help}, in ${here}`}
              onPointerDown={(event) =>
                drag(event, '[data-place]', ({ dataset }) => add(dataset.place))
              }
              onClick={() => add(here)}
            >
              <Art name={picture} />
              <span>
                <b>+ {capitalised(word)}</b> <small>{help}</small>
              </span>
            </button>
          );
        })}
        <button type="button" class="zoom" onClick={() => setSmall(!isSmall)}>
          {isSmall ? 'Zoom in' : 'Zoom out'}
        </button>
      </div>
      <section
        class={isSmall ? 'squares small' : 'squares'}
        aria-label="The map"
        ref={scroller}
        onKeyDown={steer}
      >
        <div
          style={{
            gridTemplateRows: tracks(rows, 'minmax(var(--tall), auto)'),
            gridTemplateColumns: tracks(cols, 'var(--wide)'),
          }}
        >
          {squares.flatMap(squareAt)}
        </div>
      </section>
      {loose.length > 0 && (
        <section class="loose" aria-label="Not on the map">
          <small>Not on the map</small>
          {loose.map((occupant) => (
            <Token key={`${occupant.name} ${occupant.home}`} occupant={occupant} />
          ))}
        </section>
      )}
      {addition && <Adding addition={addition} onClose={() => setAddition(undefined)} />}
    </div>
  );
}
