import type { Texture } from 'pixi.js';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import type { Point } from '../../rules/geometry.ts';
import { retain } from '../../rules/world.ts';
import type { Frame } from './frame.ts';
import { quality } from './quality.ts';

interface Particle extends Point {
  readonly frames: readonly (Bitmap | Texture)[];
  readonly life: number;
  vx?: number;
  vy?: number;
  /** How fast it is thrown upward. With this, it falls, bounces and slides to rest. */
  rise?: number;
  /** It lies under whatever walks, and fades only at the end of its life. */
  readonly litter?: boolean;
  readonly spin?: number;
  readonly scale?: number;
  readonly grow?: number;
  readonly mirrored?: boolean;
  /** It is stretched into a line that begins at its place. */
  readonly streak?: { readonly length: number; readonly rotation: number };
  readonly alpha?: number;
  readonly light?: { readonly radius: number; readonly colour: string };
}

interface Live extends Particle {
  age: number;
  height: number;
  rotation: number;
}

const GRAVITY = 0.35;
const DRAG = 0.9;
const FADE_TICKS = 60;

/** Show and nothing more. They use the browser's chance, never the run's dice. */
export class Particles {
  private litter: Live[] = [];
  private sparks: Live[] = [];

  add(particle: Particle): void {
    const { mostLitter, mostSparks } = quality();
    const [list, most] = particle.litter ? [this.litter, mostLitter] : [this.sparks, mostSparks];
    if (list.length >= most) {
      // A shell case gives way before a body does.
      list.splice(
        Math.max(
          0,
          list.findIndex(({ life }) => life < Number.POSITIVE_INFINITY),
        ),
        1,
      );
    }
    list.push({ ...particle, age: 0, height: 0, rotation: particle.streak?.rotation ?? 0 });
  }

  clear(): void {
    this.litter = [];
    this.sparks = [];
  }

  /** `isOpen` keeps what slides from sliding into a wall. */
  advance(ticks: number, isOpen: (place: Point) => boolean): void {
    for (const list of [this.litter, this.sparks]) {
      retain(list, (particle) => {
        move(particle, ticks, isOpen);
        particle.age += ticks;
        return particle.age < particle.life;
      });
    }
  }

  draw({ floor, air, lighting }: Frame): void {
    for (const particle of [...this.litter, ...this.sparks]) {
      const { frames, age, life, x, y, height, rotation, light, litter } = particle;
      const through = age / life;
      const picture = frames[Math.floor(through * frames.length)];
      if (!picture) continue;
      const scale = (particle.scale ?? 1) + (particle.grow ?? 0) * Math.sqrt(through);
      const fade = litter
        ? Math.min(1, (life - age) / FADE_TICKS)
        : frames.length === 1
          ? 1 - through ** 3
          : 1;
      const pose = {
        rotation,
        anchorX: particle.streak ? 0 : 0.5,
        scaleX: particle.streak?.length ?? (particle.mirrored ? -scale : scale),
        scaleY: scale,
        alpha: fade * (particle.alpha ?? 1),
      };
      (litter ? floor : air).put(picture, x, y - height, pose);
      if (light) lighting.shine(x, y, light.radius, 1 - through, light.colour);
    }
  }
}

function move(particle: Live, ticks: number, isOpen: (place: Point) => boolean): void {
  const { vx = 0, vy = 0, rise, spin = 0 } = particle;
  if (Math.abs(vx) + Math.abs(vy) > 0.05) {
    const next = { x: particle.x + vx * ticks, y: particle.y + vy * ticks };
    const isBlocked = particle.litter && !isOpen(next);
    const kept = isBlocked ? -0.3 : DRAG ** (particle.height > 0 ? ticks / 3 : ticks);
    if (!isBlocked) Object.assign(particle, next);
    particle.vx = vx * kept;
    particle.vy = vy * kept;
  }
  if (rise === undefined) return;
  particle.height = Math.max(0, particle.height + rise * ticks);
  particle.rotation += spin * ticks;
  particle.rise = rise - GRAVITY * ticks;
  if (particle.height === 0 && rise < 0) particle.rise = rise < -1.5 ? -rise * 0.4 : undefined;
}
