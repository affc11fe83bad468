import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { TILE } from '../../content/units.ts';
import { type Area, centreOf, type Point } from '../../rules/geometry.ts';
import type { RoomView, View } from '../../rules/view-types.ts';
import { pictures } from '../pictures.ts';
import { mapIconOf } from '../stage/elements.ts';
import { canvasOf } from '../stage/textures.ts';

const MINIMAP: Omit<Area, 'col' | 'row'> = { cols: 76, rows: 58 };

function iconOf(room: RoomView): Bitmap | null {
  if (room.chest === 'shut' || room.kind === 'shop' || room.kind === 'shrine')
    return mapIconOf(room.kind);
  if (room.kind === 'boss' && !room.clear) return pictures.icon('skull');
  return room.stairs ? pictures.icon('stairs') : null;
}

/** The start and the length of a span round some edges, with a margin and never too short. */
function spanOf(edges: readonly number[], least: number): [number, number] {
  const [first, last] = [Math.min(...edges), Math.max(...edges)];
  const length = Math.max(least, last - first + 6);
  return [Math.round((first + last - length) / 2), length];
}

/** No smaller than the minimap, or the first room would be enlarged to fill the screen. */
export function wholeFloor({ rooms, corridors }: View): Area {
  const areas = [...rooms, ...corridors];
  const [col, cols] = spanOf(
    areas.flatMap((area) => [area.col, area.col + area.cols]),
    MINIMAP.cols,
  );
  const [row, rows] = spanOf(
    areas.flatMap((area) => [area.row, area.row + area.rows]),
    MINIMAP.rows,
  );
  return { col, row, cols, rows };
}

/** One pixel to a tile. A visited room is filled, and one not yet entered is only outlined. */
function paintMap(canvas: HTMLCanvasElement, view: View, shown: Area): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  context.setTransform(1, 0, 0, 1, -shown.col, -shown.row);
  context.clearRect(shown.col, shown.row, shown.cols, shown.rows);
  const fill = ({ col, row, cols, rows }: Area, colour: string, inset = 0): void => {
    context.fillStyle = colour;
    context.fillRect(col + inset, row + inset, cols - 2 * inset, rows - 2 * inset);
  };
  const mark = (icon: Bitmap | null, { x, y }: Point): void => {
    if (icon)
      context.drawImage(
        canvasOf(icon),
        Math.round(x / TILE - icon.width / 2),
        Math.round(y / TILE - icon.height / 2),
      );
  };
  for (const corridor of view.corridors) fill(corridor, '#6d5a8c');
  for (const room of view.rooms) {
    fill(room, room.visited ? '#a796c4' : '#ffc247');
    fill(room, room.visited ? '#6d5a8c' : '#1c1429', 1);
  }
  for (const gate of view.gates) fill(gate, '#ff2d55');
  for (const { x, y } of view.items)
    fill({ col: Math.floor(x / TILE), row: Math.floor(y / TILE), cols: 2, rows: 2 }, '#6fe07a');
  for (const room of view.rooms) mark(iconOf(room), centreOf(room));
  if (view.players.length === 1) mark(pictures.icon(view.player.character ?? 'rook'), view.player);
  else
    for (const player of view.players.toReversed())
      mark(pictures.badge(player.seat, 'small'), player);
}

export function FloorMap({
  view,
  whole,
}: {
  readonly view: View;
  readonly whole?: boolean;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const col = Math.round(view.player.x / TILE - MINIMAP.cols / 2);
  const row = Math.round(view.player.y / TILE - MINIMAP.rows / 2);
  const shown = whole ? wholeFloor(view) : { col, row, ...MINIMAP };
  useLayoutEffect(() => {
    if (canvas.current) paintMap(canvas.current, view, shown);
  });
  // Setting its size anew for each painting would have the page laid out again.
  return <canvas ref={canvas} class="floor-map" width={shown.cols} height={shown.rows} />;
}
