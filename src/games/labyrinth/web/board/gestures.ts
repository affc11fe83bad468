import { optional } from '../../../../ui/optional.ts';
import { pressInHand } from '../../../../ui/presses/press.ts';
import type { Camera, Point } from './camera.ts';

/** A press that travels less than this, in CSS pixels, is a click and not a drag. */
const CLICK_SLOP = 10;

/** Dragging pans, a wheel or a pinch zooms, and anything else is a click. It gives its own undoing. */
export function listenForGestures(
  element: HTMLElement,
  camera: Camera,
  onClick: (point: Point) => void,
): () => void {
  const pressed = new Map<number, Point>();
  let dragging = false;
  let tapped: Point | null = null;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const stop = new AbortController();
  const options = { signal: stop.signal };

  element.addEventListener(
    'pointerdown',
    (event) => {
      if (event.button !== 0) return;
      optional(() => element.setPointerCapture(event.pointerId));
      // The view moves with the player. So a tap means the place under it as it comes down, and
      // the second half of a double tap, which would find another place there, means nothing.
      tapped = pressInHand()?.isRepeat ? null : camera.toMaze(pointOf(event));
      pressed.set(event.pointerId, pointOf(event));
      dragging = pressed.size > 1;
    },
    options,
  );
  element.addEventListener(
    'pointermove',
    (event) => {
      const before = pressed.get(event.pointerId);
      const now = pointOf(event);
      if (!before || (!dragging && apart(before, now) < CLICK_SLOP)) return;
      dragging = true;
      pressed.set(event.pointerId, now);
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      if (other) camera.zoomBy(apart(now, other) / Math.max(1, apart(before, other)), other);
      else camera.panBy(now.x - before.x, now.y - before.y);
    },
    options,
  );
  element.addEventListener(
    'pointerup',
    (event) => {
      if (pressed.delete(event.pointerId) && !dragging && tapped) onClick(tapped);
    },
    options,
  );
  // Without capture, a lift outside the board is never heard.
  for (const type of ['pointercancel', 'pointerleave'] as const)
    element.addEventListener(type, (event) => void pressed.delete(event.pointerId), options);
  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      camera.zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, pointOf(event));
    },
    { ...options, passive: false },
  );
  return () => stop.abort();
}
