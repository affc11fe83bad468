import type { Point } from '../../rules/geometry.ts';
import { distance } from '../../rules/geometry.ts';
import { ART_PIXEL } from '../pictures.ts';
import type { Particles } from './particles.ts';
import { speck } from './textures.ts';

const KINK_EVERY = 22;
const KINK = 9;

/** A beam, or with kinks a bolt of lightning, from a place by the whole of `dx` and `dy`. */
export function addStreak(
  particles: Particles,
  { x, y, dx, dy }: Point & { dx: number; dy: number },
  isJagged: boolean,
): void {
  const pieces = isJagged ? Math.ceil(Math.hypot(dx, dy) / KINK_EVERY) : 1;
  let from = { x, y };
  for (let piece = 1; piece <= pieces; piece++) {
    const stray = (): number => (piece < pieces ? (Math.random() * 2 - 1) * KINK : 0);
    const to = { x: x + (dx * piece) / pieces + stray(), y: y + (dy * piece) / pieces + stray() };
    particles.add({
      frames: [speck(isJagged ? '#c8f6ff' : '#fff5b0')],
      ...from,
      life: isJagged ? 9 : 5,
      scale: 2,
      streak: {
        length: distance(from, to) / ART_PIXEL,
        rotation: Math.atan2(to.y - from.y, to.x - from.x),
      },
    });
    from = to;
  }
}
