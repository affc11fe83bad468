import type { Point } from '../../rules/geometry.ts';
import type { Camera } from '../stage/camera.ts';

/** All that can come between the player and a hunter. */
const PIECES =
  '.slot, .meter, .standing, .kit > *, .thumb, .timers > p, .card, .corner > *, .headline > *, .tip, .cue, .boss, .ghost-name';
/** From the middle of a hunter, it takes in his head and whatever is at his throat. */
const REACH = 34;

/** Fades each piece of the HUD that lies over one of these hunters. */
export function veil(hud: HTMLElement, camera: Camera, hunters: readonly Point[]): void {
  const frame = hud.getBoundingClientRect();
  const spots = hunters.map(({ x, y }) => ({
    from: camera.toScreen({ x: x - REACH, y: y - REACH }),
    to: camera.toScreen({ x: x + REACH, y: y + REACH }),
  }));
  // All are measured before any is changed, so that the page is laid out once.
  const pieces = [...hud.querySelectorAll(PIECES)].map(
    (piece) => [piece, piece.getBoundingClientRect()] as const,
  );
  for (const [piece, { left, right, top, bottom }] of pieces) {
    const covers = spots.some(
      ({ from, to }) =>
        left - frame.left < to.x &&
        right - frame.left > from.x &&
        top - frame.top < to.y &&
        bottom - frame.top > from.y,
    );
    piece.toggleAttribute('data-veiled', covers);
  }
}
