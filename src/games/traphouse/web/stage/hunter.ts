import { at } from '../../../../kit/lookup.ts';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import type { WeaponId } from '../../content/ids.ts';
import { isGun } from '../../content/records.ts';
import type { Event } from '../../rules/events.ts';
import { beyond, type Point } from '../../rules/geometry.ts';
import type { PlayerView } from '../../rules/view-types.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import { FEEL } from './feel.ts';
import { cycle, type Frame, radians } from './frame.ts';
import { flashOf, shadow, speck } from './textures.ts';

const FOOT = 14;
const ARM = 8;
const FLASH_TICKS = 3.5;
const SWING_TICKS = 9;
const HURT_TICKS = 8;
const RELOAD_BAR = 18;

export function aimOf({ aim }: PlayerView): Point {
  return { x: Math.cos(radians(aim)), y: Math.sin(radians(aim)) };
}

/** How far the tip of a weapon is from the player's centre. */
export function barrelLength(weapon: WeaponId): number {
  const { grip, muzzle } = pictures.weapon(weapon);
  return ARM + (muzzle[0] - grip[0]) * ART_PIXEL;
}

/** The player's figure, and what he holds. */
export class Hunter {
  private shotAt = Number.NEGATIVE_INFINITY;
  private swungAt = Number.NEGATIVE_INFINITY;
  private hurtAt = Number.NEGATIVE_INFINITY;
  private backhand = 1;

  hear(event: Event, time: number): void {
    if (event.kind === 'shot') this.shotAt = time;
    if (event.kind === 'hurt') this.hurtAt = time;
    if (event.kind === 'swung') {
      this.swungAt = time;
      this.backhand *= -1;
    }
  }

  draw(frame: Frame): void {
    const { view, floor, standing, lighting, time } = frame;
    const { player } = view;
    const { x, y } = frame.player;
    lighting.shine(x, y, 340 + 6 * Math.sin(time / 9));
    floor.put(shadow(7), x, y + FOOT - 2);
    const picture = bodyOf(player, time);
    const facesWest = player.dodge === null ? aimOf(player).x < 0 : player.vx < 0;
    const isHurt = time - this.hurtAt < HURT_TICKS;
    standing.stand(isHurt ? flashOf(picture) : picture, x, y + FOOT, {
      scaleX: facesWest ? -1 : 1,
    });
    if (player.hp === 0 || player.dodge !== null) return;
    if (time - this.swungAt < SWING_TICKS) this.drawSwing(frame);
    else this.drawGun(frame);
    if (player.reload !== null || player.draw > 0) drawReload(frame, player.reload ?? player.draw);
  }

  private drawGun(frame: Frame): void {
    const {
      view: { player },
      tuning,
      air,
      lighting,
      time,
    } = frame;
    const { weapon } = player;
    const way = aimOf(player);
    const side = way.x < 0 ? -1 : 1;
    const since = time - this.shotAt;
    const kick = isGun(weapon, tuning) ? Math.min(12, FEEL[weapon].kick) * 0.75 ** since : 0;
    const lowered = player.reload === null ? 0 : 0.7;
    hold(frame, weapon, radians(player.aim) + side * (lowered - kick * 0.022), ARM - kick, side);
    if (!isGun(weapon, tuning) || since >= FLASH_TICKS || FEEL[weapon].flash === 0) return;
    const { flash } = FEEL[weapon];
    const { x, y } = beyond(frame.player, way, barrelLength(weapon) - kick / 2);
    const pose = { anchorX: 0, rotation: radians(player.aim), scaleX: flash, scaleY: flash };
    air.put(pictures.muzzleFlash(since < FLASH_TICKS / 2 ? 0 : 1), x, y, pose);
    lighting.shine(x, y, 110 * flash, 0.7, '#ffd070');
  }

  private drawSwing(frame: Frame): void {
    const {
      view: { player },
      air,
      time,
    } = frame;
    const progress = (time - this.swungAt) / SWING_TICKS;
    const sweep = (1 - 2 * (1 - progress) ** 3) * this.backhand * 1.1;
    hold(frame, player.blade.id, radians(player.aim) + sweep, ARM + 6, this.backhand);
    air.put(
      pictures.slash(Math.round(player.blade.reach / ART_PIXEL)),
      frame.player.x,
      frame.player.y,
      {
        rotation: radians(player.aim) + sweep * 0.15,
        scaleY: this.backhand,
        alpha: 1 - progress ** 2,
      },
    );
  }
}

function bodyOf(player: PlayerView, time: number): Bitmap {
  const { idle, walk, roll, remains } = pictures.player(player.character ?? 'rook');
  if (player.hp === 0) return remains;
  if (player.dodge !== null) return at(roll, Math.floor(player.dodge * roll.length));
  if (player.vx === 0 && player.vy === 0) return cycle(idle, time, 26);
  return cycle(walk, time, player.sprinting ? 3.5 : 5);
}

/** The barrel lies on the line of fire, and goes behind him when he aims north. */
function hold(
  { standing, player }: Frame,
  id: WeaponId,
  rotation: number,
  arm: number,
  side: number,
): void {
  const { picture, grip, muzzle } = pictures.weapon(id);
  const { x, y } = beyond(player, { x: Math.cos(rotation), y: Math.sin(rotation) }, arm);
  standing.put(picture, x, y, {
    anchorX: grip[0] / picture.width,
    anchorY: muzzle[1] / picture.height,
    rotation,
    scaleY: side,
    depth: player.y + FOOT + (Math.sin(rotation) < -0.5 ? -1 : 1),
  });
}

function drawReload({ air, player }: Frame, progress: number): void {
  const left = player.x - (RELOAD_BAR * ART_PIXEL) / 2;
  const top = player.y - 42;
  air.put(speck('#000'), left - 2, top - 2, {
    anchorX: 0,
    anchorY: 0,
    scaleX: RELOAD_BAR + 2,
    scaleY: 4,
  });
  air.put(speck('#fff'), left, top, {
    anchorX: 0,
    anchorY: 0,
    scaleX: Math.ceil(RELOAD_BAR * progress),
    scaleY: 2,
  });
}
