import type { Point } from '../../rules/geometry.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import type { Camera } from './camera.ts';
import type { Particles } from './particles.ts';
import { ring, speck } from './textures.ts';

/** The size that a blast is drawn at. */
export const BARREL_RADIUS = 95;
export const FOREVER = Number.POSITIVE_INFINITY;
export const NOWHERE: Point = { x: 0, y: 0 };

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

/** The bursts that effects are made of. */
export class Debris {
  private readonly particles: Particles;
  private readonly camera: Camera;

  constructor(particles: Particles, camera: Camera) {
    this.particles = particles;
    this.camera = camera;
  }

  blast({ x, y, radius }: Point & { readonly radius: number }): void {
    const scale = Math.min(1, radius / BARREL_RADIUS);
    const frames = [0, 1, 2, 3, 4, 5].map((frame) => pictures.blast(frame));
    this.particles.add({ frames: [pictures.scorch()], x, y, life: FOREVER, litter: true, scale });
    this.particles.add({
      frames,
      x,
      y,
      scale,
      life: 28,
      light: { radius: 300, colour: '#ff9030' },
    });
    this.chips({ x, y }, NOWHERE, '#ffb040', 24, 7);
    this.camera.shake(14 * scale ** 3);
  }

  spark({ x, y }: Point, scale = 1): void {
    this.particles.add({
      frames: [0, 1, 2].map((frame) => pictures.spark(frame)),
      x,
      y,
      life: 8,
      scale,
    });
  }

  puff({ x, y }: Point, count: number, speed = 1): void {
    const frames = [0, 1, 2, 3].map((frame) => pictures.puff(frame));
    for (let index = 0; index < count; index++) {
      this.particles.add({
        frames,
        x,
        y,
        vx: between(-speed, speed),
        vy: between(-speed, speed),
        life: between(14, 24),
        alpha: 0.7,
      });
    }
  }

  chips({ x, y }: Point, way: Point, colour: string, count: number, spread = 2.2): void {
    for (let index = 0; index < count; index++) {
      const speed = between(1, 4);
      this.particles.add({
        frames: [speck(colour)],
        x,
        y,
        vx: way.x * speed + between(-spread, spread),
        vy: way.y * speed + between(-spread, spread),
        rise: between(1, 4),
        scale: Math.random() < 0.5 ? 2 : 1,
        life: between(20, 40),
      });
    }
  }

  /** A ring that spreads to `radius`. */
  wave({ x, y }: Point, radius: number, colour: string): void {
    const size = Math.min(60, Math.round(radius / ART_PIXEL));
    const full = radius / ART_PIXEL / size;
    this.particles.add({
      frames: [ring(size, colour)],
      x,
      y,
      life: 10 + radius / 20,
      scale: 0.3 * full,
      grow: 0.7 * full,
      alpha: 0.7,
    });
  }
}
