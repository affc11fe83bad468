import { at } from '../../../../kit/lookup.ts';
import { distance } from '../../rules/geometry.ts';
import { colourOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import { cycle, DANGER, type Frame } from './frame.ts';
import { drawBar, IN_FRONT } from './hunter.ts';
import { parted } from './parting.ts';

const LIFT = 62;
const BAR_DROP = 20;
const COVERS = 42;
const LOW_HEALTH = 0.3;

/** In front of everything, unless it would hide a hunter, who then stands in front of it. */
export function drawBadges({ view, places, standing, air, time }: Frame): void {
  const badges = parted(places.map(({ x, y }) => ({ x, y: y - LIFT })));
  for (const { seat, hp, maxHp, ghost } of view.players) {
    const { x, y } = at(badges, seat);
    const depth = y + IN_FRONT;
    const layer = places.some((place) => distance(place, { x, y }) < COVERS) ? standing : air;
    layer.put(pictures.plaque(seat), x, y, { depth });
    if (view.killedBy) continue;
    const colour = ghost ? '#fff' : hp < maxHp * LOW_HEALTH ? DANGER : colourOf(seat);
    drawBar(layer, { x, y: y + BAR_DROP }, ghost?.ready ?? hp / maxHp, colour, depth);
    if (ghost?.ready === 1) air.put(pictures.icon('heart'), x, y - 28 + cycle([0, -4], time, 15));
  }
}
