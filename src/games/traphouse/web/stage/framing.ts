import type { Point } from '../../rules/geometry.ts';
import { ART_PIXEL } from '../pictures.ts';

/** About this many pixels of art span the window, whatever its size. */
const ART_SPAN = 345;
/** And about this many its width at the least, or an upright phone would show half a room. */
const LEAST_WIDTH = 280;
/** The room that it likes to leave round a party, and the least that it ever does. */
const ELBOW_ROOM = { x: 110, y: 130 };
const LEAST_ROOM = { x: 44, y: 70 };
/** It closes in only once this much more room has been to spare for a while, or it would pump. */
const SLACK = 1.2;
const CALM_TICKS = 90;
const EASE = 0.09;

/** How close the camera is, and where it looks so as to hold a whole party. */
export class Framing {
  /** How many CSS pixels a pixel of art takes now, and will once it has settled. */
  zoom = 1;
  goal = 1;
  private size = { x: 1, y: 1 };
  private pixelRatio = 1;
  private closest = 1;
  private calmTicks = 0;
  private centre: Point | undefined;

  /** A pixel of art is a whole number of the screen's own, so that it is sharp at any ratio. */
  fit(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    const zoom = Math.min(Math.sqrt(cssWidth * cssHeight) / ART_SPAN, cssWidth / LEAST_WIDTH);
    const devicePixels = Math.round(zoom * pixelRatio);
    this.size = { x: Math.max(1, cssWidth), y: Math.max(1, cssHeight) };
    this.pixelRatio = pixelRatio;
    this.closest = Math.max(1, devicePixels) / pixelRatio;
    this.zoom = this.goal = this.closest;
    this.cut();
  }

  /** The next frame is not eased into. */
  cut(): void {
    this.centre = undefined;
  }

  /** In pixels of art. */
  spanAt(zoom: number, axis: keyof Point): number {
    return Math.ceil(this.size[axis] / zoom);
  }

  /** Gives the place to look at. In a fight it leans toward `arena`, and never closes in. */
  hold(places: readonly Point[], arena: Point | undefined, ticks: number, glides: boolean): Point {
    const ends = (axis: keyof Point): [number, number] => {
      const along = places.map((place) => place[axis]);
      return [Math.min(...along), Math.max(...along)];
    };
    const box = { x: ends('x'), y: ends('y') };
    const zoomFor = (room: Point): number =>
      ART_PIXEL *
      Math.min(
        this.size.x / (box.x[1] - box.x[0] + 2 * room.x),
        this.size.y / (box.y[1] - box.y[0] + 2 * room.y),
      );
    this.aim(zoomFor(ELBOW_ROOM), arena ? 0 : ticks);
    const ease = this.centre ? 1 - (1 - EASE) ** ticks : 1;
    const gap = this.goal - this.zoom;
    const isSettled = !glides || Math.abs(gap) < this.goal / 200;
    this.zoom = Math.min(isSettled ? this.goal : this.zoom + gap * ease, zoomFor(LEAST_ROOM));

    const along = (axis: keyof Point): number => {
      const [first, last] = box[axis];
      const half = (this.size[axis] / this.zoom / 2) * ART_PIXEL;
      const middle = (first + last) / 2;
      const within = (place: number, room: Point): number => {
        const play = Math.max(0, half - room[axis] - (last - first) / 2);
        return Math.min(middle + play, Math.max(middle - play, place));
      };
      const wanted = within(arena ? (middle + arena[axis]) / 2 : middle, ELBOW_ROOM);
      const was = this.centre?.[axis] ?? wanted;
      return within(was + (wanted - was) * ease, LEAST_ROOM);
    };
    this.centre = { x: along('x'), y: along('y') };
    return this.centre;
  }

  private aim(fitting: number, calmTicks: number): void {
    const closer = this.stepBelow(fitting / SLACK);
    this.calmTicks = closer > this.goal ? this.calmTicks + calmTicks : 0;
    if (fitting < this.goal) this.goal = this.stepBelow(fitting);
    else if (this.calmTicks > CALM_TICKS) this.goal = closer;
  }

  /** Whole pixels of the screen, as far as there are two of them to a pixel of art. */
  private stepBelow(zoom: number): number {
    const devicePixels = zoom * this.pixelRatio;
    const step = devicePixels >= 2 ? 1 : 1 / 4;
    const stepped = Math.max(step, Math.floor(devicePixels / step) * step);
    return Math.min(this.closest, stepped / this.pixelRatio);
  }
}
