import { createContext, h, type VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { ICONS } from '../content/icons.ts';
import { STAND_INS } from '../content/stand-ins.ts';
import { type Drawing, MOST_SHAPES, readDrawing } from '../rules/world/drawing.ts';
import { fetched, fromBox, iconAddress, isInBox } from './box.ts';

/** The drawings of the world in play, by name. */
export const OwnPictures = createContext<ReadonlyMap<string, string>>(new Map());

const DEEPEST = 12;
const drawings = new Map<string, Drawing>();

function drawingOf(text: string): Drawing {
  const drawing = drawings.get(text) ?? readDrawing(text);
  drawings.set(text, drawing);
  return drawing;
}

/** A save can carry any drawing, so the limits are kept here as well as in the checker. */
function shapesOf(
  name: string,
  own: ReadonlyMap<string, string>,
  room: { shapes: number },
  depth: number,
): VNode[] {
  const text = own.get(name) ?? fromBox(name);
  const icon = isInBox(name) ? undefined : ICONS.get(name);
  if (text === undefined)
    return icon ? [<image key={name} href={iconAddress(icon)} width={100} height={100} />] : [];
  // The box's drawings are made of its own parts, whatever names a world has taken.
  const scope = own.has(name) ? own : new Map<string, string>();
  return drawingOf(text).shapes.flatMap(({ tag, attributes, uses }) => {
    if (room.shapes-- <= 0 || depth > DEEPEST) return [];
    return [
      h(
        tag,
        attributes,
        uses === undefined ? null : shapesOf(uses, scope, room, depth + 1),
      ) as VNode,
    ];
  });
}

interface Props {
  readonly name: string;
  /** What to show if there is no picture of that name. */
  readonly otherwise?: string;
  /** A scene fills its frame, and is cropped to do so. */
  readonly scene?: boolean;
  /** It is cropped only at the top, since its figures stand at its foot. */
  readonly keepsFoot?: boolean;
}

/** Built from checked numbers and colours, and never from markup. The name is always given beside it. */
export function Art({
  name,
  otherwise = STAND_INS.thing,
  scene = false,
  keepsFoot = false,
}: Props): VNode {
  const own = useContext(OwnPictures);
  return useMemo(() => {
    const shown = own.has(name) || isInBox(name) || ICONS.has(name) ? name : otherwise;
    const text = own.get(shown) ?? fromBox(shown);
    const { width, height } = text === undefined ? { width: 100, height: 100 } : drawingOf(text);
    const shapes = shapesOf(shown, own, { shapes: 2 * MOST_SHAPES }, 0);
    const isFigure = scene && width <= height;
    return (
      <svg
        class="art"
        viewBox={isFigure ? '0 0 160 90' : `0 0 ${width} ${height}`}
        preserveAspectRatio={scene ? `xMid${keepsFoot ? 'YMax' : 'YMid'} slice` : undefined}
        stroke-linecap="round"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        {isFigure && shapesOf('field', new Map(), { shapes: MOST_SHAPES }, 0)}
        {isFigure ? <g transform={`translate(55 6) scale(${50 / height})`}>{shapes}</g> : shapes}
      </svg>
    );
  }, [name, otherwise, scene, keepsFoot, own, fetched.value]);
}
