import { at } from '../../../../kit/lookup.ts';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import type { WeaponId } from '../../content/ids.ts';
import { isGun } from '../../content/records.ts';
import type { Event } from '../../rules/events.ts';
import { beyond, type Point } from '../../rules/geometry.ts';
import type { PlayerView } from '../../rules/view-types.ts';
import { ghostPicture } from '../art/party.ts';
import { colourOf, figureOf, inkOf } from '../looks.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import { FEEL } from './feel.ts';
import { cycle, type Frame, radians } from './frame.ts';
import type { Layer } from './layer.ts';
import { flashOf, perPicture, ring, shadow, speck } from './textures.ts';

export const FOOT = 14;
const ARM = 8;
const FLASH_TICKS = 3.5;
const SWING_TICKS = 9;
const HURT_TICKS = 8;
const BAR = 18;
/** Added to a depth, it puts a picture before all that merely stands on the screen. */
export const IN_FRONT = 2000;

const edgedIn = remembered((ink: string) => perPicture((picture) => picture.outlined(ink)));
const ghostIn = remembered((ink: string, sway: number) =>
  perPicture((picture) => ghostPicture(picture, ink, sway)),
);
const crosshairIn = remembered((ink: string) => pictures.crosshair().recoloured({ w: ink }));

/** A frame, with the hunter who is being drawn and where. */
interface Turn extends Frame {
  readonly player: PlayerView;
  readonly place: Point;
}

export function aimOf({ aim }: PlayerView): Point {
  return { x: Math.cos(radians(aim)), y: Math.sin(radians(aim)) };
}

/** How far the tip of a weapon is from the player's centre. */
export function barrelLength(weapon: WeaponId): number {
  const { grip, muzzle } = pictures.weapon(weapon);
  return ARM + (muzzle[0] - grip[0]) * ART_PIXEL;
}

/** A hunter's figure, and what he holds. */
export class Hunter {
  private shotAt = Number.NEGATIVE_INFINITY;
  private swungAt = Number.NEGATIVE_INFINITY;
  private hurtAt = Number.NEGATIVE_INFINITY;
  private backhand = 1;
  private readonly seat: number;

  constructor(seat: number) {
    this.seat = seat;
  }

  hear(event: Event, time: number): void {
    if (event.kind === 'shot') this.shotAt = time;
    if (event.kind === 'hurt') this.hurtAt = time;
    if (event.kind === 'swung') {
      this.swungAt = time;
      this.backhand *= -1;
    }
  }

  draw(whole: Frame): void {
    const { view, places, floor, standing, lighting, time } = whole;
    const [player, place] = [at(view.players, this.seat), at(places, this.seat)];
    const frame = { ...whole, player, place };
    const { x, y } = place;
    const isAlone = places.length === 1;
    lighting.shine(x, y, (isAlone ? 340 : 230) + 6 * Math.sin(time / 9));
    floor.put(shadow(7), x, y + FOOT - 2);
    const facesWest = player.dodge === null ? aimOf(player).x < 0 : player.vx < 0;
    const pose = { scaleX: facesWest ? -1 : 1 };
    if (player.ghost && !view.killedBy) {
      drawGhost(frame, pose);
      return;
    }
    const body = bodyOf(player, time);
    const picture = isAlone ? body : edgedIn(inkOf(this.seat))(body);
    const isHurt = time - this.hurtAt < HURT_TICKS;
    standing.stand(isHurt ? flashOf(picture) : picture, x, y + FOOT, {
      ...pose,
      depth: depthOf(frame),
    });
    if (player.hp === 0 || player.dodge !== null) return;
    if (time - this.swungAt < SWING_TICKS) this.drawSwing(frame);
    else this.drawGun(frame);
    // In a party, health has the place over his head.
    const bar = { x, y: isAlone ? y - 42 : y + FOOT + 8 };
    if (player.reload !== null || player.draw > 0)
      drawBar(frame.air, bar, player.reload ?? player.draw, '#fff');
  }

  private drawGun(frame: Turn): void {
    const { player, tuning, air, lighting, time } = frame;
    const { weapon } = player;
    const way = aimOf(player);
    const side = way.x < 0 ? -1 : 1;
    const since = time - this.shotAt;
    const kick = isGun(weapon, tuning) ? Math.min(12, FEEL[weapon].kick) * 0.75 ** since : 0;
    const lowered = player.reload === null ? 0 : 0.7;
    hold(frame, weapon, radians(player.aim) + side * (lowered - kick * 0.022), ARM - kick, side);
    if (!isGun(weapon, tuning) || since >= FLASH_TICKS || FEEL[weapon].flash === 0) return;
    const { flash } = FEEL[weapon];
    const { x, y } = beyond(frame.place, way, barrelLength(weapon) - kick / 2);
    const pose = { anchorX: 0, rotation: radians(player.aim), scaleX: flash, scaleY: flash };
    air.put(pictures.muzzleFlash(since < FLASH_TICKS / 2 ? 0 : 1), x, y, pose);
    lighting.shine(x, y, 110 * flash, 0.7, '#ffd070');
  }

  private drawSwing(frame: Turn): void {
    const { player, air, time } = frame;
    const progress = (time - this.swungAt) / SWING_TICKS;
    const sweep = (1 - 2 * (1 - progress) ** 3) * this.backhand * 1.1;
    hold(frame, player.blade.id, radians(player.aim) + sweep, ARM + 6, this.backhand);
    air.put(
      pictures.slash(Math.round(player.blade.reach / ART_PIXEL)),
      frame.place.x,
      frame.place.y,
      {
        rotation: radians(player.aim) + sweep * 0.15,
        scaleY: this.backhand,
        alpha: 1 - progress ** 2,
      },
    );
  }
}

/** In a party's crowds a hunter would be lost, so he is drawn in front of them and of badges. */
function depthOf({ place, places }: Turn): number {
  return place.y + FOOT + (places.length > 1 ? 2 * IN_FRONT : 0);
}

function bodyOf(player: PlayerView, time: number): Bitmap {
  const { idle, walk, roll, remains } = figureOf(player);
  if (player.hp === 0) return remains;
  if (player.dodge !== null) return at(roll, Math.floor(player.dodge * roll.length));
  if (player.vx === 0 && player.vy === 0) return cycle(idle, time, 26);
  return cycle(walk, time, player.sprinting ? 3.5 : 5);
}

/** The barrel lies on the line of fire, and goes behind him when he aims north. */
function hold(frame: Turn, id: WeaponId, rotation: number, arm: number, side: number): void {
  const { standing, place } = frame;
  const { picture, grip, muzzle } = pictures.weapon(id);
  const { x, y } = beyond(place, { x: Math.cos(rotation), y: Math.sin(rotation) }, arm);
  standing.put(picture, x, y, {
    anchorX: grip[0] / picture.width,
    anchorY: muzzle[1] / picture.height,
    rotation,
    scaleY: side,
    depth: depthOf(frame) + (Math.sin(rotation) < -0.5 ? -1 : 1),
  });
}

/** The ring shows how far a wail would reach, once there is breath for one. */
function drawGhost(
  { player, place, air, floor, tuning, time }: Turn,
  pose: { scaleX: number },
): void {
  const { seat, ghost } = player;
  const picture = ghostIn(inkOf(seat), cycle([0, 1], time, 12))(at(figureOf(player).idle, 0));
  air.stand(picture, place.x, place.y + FOOT + 3 * Math.sin(time / 12), { ...pose, alpha: 0.75 });
  if (ghost?.wail !== 1) return;
  const reach = ring(tuning.party.ghost.wail.radius / ART_PIXEL, colourOf(seat));
  floor.put(reach, place.x, place.y, { alpha: 0.45 });
}

export function drawCrosshair({ air, places }: Frame, seat: number, { x, y }: Point): void {
  air.put(crosshairIn(places.length === 1 ? 'w' : inkOf(seat)), x, y);
  if (places.length > 1) air.put(pictures.badge(seat, 'small'), x + 16, y + 16);
}

export function drawBar(
  layer: Layer,
  { x, y }: Point,
  share: number,
  colour: string,
  depth = y,
): void {
  const left = x - (BAR * ART_PIXEL) / 2;
  const corner = { anchorX: 0, anchorY: 0, depth };
  layer.put(speck('#000'), left - 2, y - 2, { ...corner, scaleX: BAR + 2, scaleY: 4 });
  layer.put(speck(colour), left, y, { ...corner, scaleX: Math.ceil(BAR * share), scaleY: 2 });
}
