import { wantsStillness } from '../../../../ui/appearance.ts';
import { preferences } from '../../../../ui/preferences.ts';
import type { Point } from '../../rules/geometry.ts';
import { ART_PIXEL } from '../pictures.ts';
import { Framing } from './framing.ts';
import type { Bounds } from './layer.ts';

const EASE = 0.12;
const KICK_KEPT = 0.75;
const SHAKE_KEPT = 0.86;
const HARDEST_SHAKE = 16;
/** As a share of the screen. Any further from its middle, the hunter would be under the HUD. */
const FURTHEST_LEAD = 0.2;

export class Camera {
  readonly bounds: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly framing = new Framing();
  private readonly lead: Point = { x: 0, y: 0 };
  private readonly recoil: Point = { x: 0, y: 0 };
  private trembling = 0;

  private readonly steadiness: number;

  /** Four guns would shake it without end, so each of a party counts for less. */
  constructor(partySize: number) {
    this.steadiness = partySize;
  }

  kick(x: number, y: number): void {
    this.recoil.x += x;
    this.recoil.y += y;
  }

  shake(strength: number): void {
    this.trembling = Math.min(HARDEST_SHAKE, Math.max(this.trembling, strength) + strength / 4);
  }

  /** `wanted` is how far ahead of the player to look. */
  follow(player: Point, wanted: Point, ticks: number): void {
    const { lead, recoil, bounds } = this;
    const ease = 1 - (1 - EASE) ** ticks;
    const { framing } = this;
    for (const axis of ['x', 'y'] as const) {
      const most = FURTHEST_LEAD * ART_PIXEL * framing.spanAt(framing.zoom, axis);
      lead[axis] += (Math.min(most, Math.max(-most, wanted[axis])) - lead[axis]) * ease;
    }
    const allowed =
      wantsStillness() || ticks === 0 ? 0 : preferences.peek().shake / this.steadiness;
    const [width, height] = [framing.spanAt(framing.zoom, 'x'), framing.spanAt(framing.zoom, 'y')];
    const jolt = (kick: number): number =>
      (kick + (Math.random() * 2 - 1) * this.trembling) * allowed;
    // The player and the offset are rounded apart, or he would jitter against the frame.
    const edge = (centre: number, offset: number, span: number): number =>
      (Math.round(centre / ART_PIXEL) + Math.round(offset / ART_PIXEL) - (span >> 1)) * ART_PIXEL;
    bounds.left = edge(player.x, lead.x + jolt(recoil.x), width);
    bounds.top = edge(player.y, lead.y + jolt(recoil.y), height);
    bounds.right = bounds.left + width * ART_PIXEL;
    bounds.bottom = bounds.top + height * ART_PIXEL;
    recoil.x *= KICK_KEPT ** ticks;
    recoil.y *= KICK_KEPT ** ticks;
    this.trembling *= SHAKE_KEPT ** ticks;
  }

  /** Where a place is on the canvas, in CSS pixels. */
  toScreen({ x, y }: Point): Point {
    const scale = this.framing.zoom / ART_PIXEL;
    return { x: (x - this.bounds.left) * scale, y: (y - this.bounds.top) * scale };
  }

  /** The place under a point of the canvas, given in CSS pixels. */
  toWorld({ x, y }: Point): Point {
    return {
      x: this.bounds.left + (x / this.framing.zoom) * ART_PIXEL,
      y: this.bounds.top + (y / this.framing.zoom) * ART_PIXEL,
    };
  }
}
