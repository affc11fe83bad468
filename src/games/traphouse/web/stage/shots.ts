import { at } from '../../../../kit/lookup.ts';
import type { MissileKind } from '../../content/attacks.ts';
import { distance } from '../../rules/geometry.ts';
import { pictures } from '../pictures.ts';
import { FEEL } from './feel.ts';
import type { Frame } from './frame.ts';
import { barrelLength } from './hunter.ts';

const SPINNING: readonly MissileKind[] = ['bone', 'web', 'plate', 'cog'];

const UPRIGHT: readonly MissileKind[] = ['orb', 'bubble', 'note'];

export function drawShots({ view, air, lighting, between, time, places }: Frame): void {
  const back = 1 - between;
  for (const { x, y, vx, vy, weapon, hunter } of view.bullets) {
    const place = { x: x - vx * back, y: y - vy * back };
    // The rules fire from the player's centre, but the eye expects the muzzle.
    if (distance(place, at(places, hunter)) < barrelLength(weapon)) continue;
    const { bullet, spins } = FEEL[weapon];
    const stretch = bullet === 'tracer' ? Math.hypot(vx, vy) / 35 : 1;
    air.put(pictures.bullet(bullet), place.x, place.y, {
      rotation: spins ? time / 2.5 : Math.atan2(vy, vx),
      scaleX: stretch,
    });
  }
  for (const { x, y, vx, vy, kind } of view.missiles) {
    const rotation = SPINNING.includes(kind)
      ? time / 4
      : UPRIGHT.includes(kind)
        ? 0
        : Math.atan2(vy, vx);
    air.put(pictures.missile(kind), x - vx * back, y - vy * back, { rotation });
    if (kind === 'fireball') lighting.shine(x, y, 70, 0.8, '#ff5020');
  }
}
