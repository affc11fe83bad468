import { at } from '../../../../kit/lookup.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { colourOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import { cycle, DANGER, type Frame } from './frame.ts';
import { drawBar, IN_FRONT } from './hunter.ts';
import { parted } from './parting.ts';

const LIFT = 62;
const BAR_DROP = 20;
const COVERS = 42;
const LOW_HEALTH = 0.3;

/** Over a hunter's head, or under his feet if that would hide a friend. No badge ever hides one. */
export function drawBadges({ view, places, standing, air, time }: Frame): void {
  const covers = (badge: Point): boolean => places.some((place) => distance(place, badge) < COVERS);
  const badges = parted(
    places.map(({ x, y }) => {
      const [over, under] = [
        { x, y: y - LIFT },
        { x, y: y + LIFT },
      ];
      return covers(over) && !covers(under) ? under : over;
    }),
  );
  for (const { seat, hp, maxHp, ghost } of view.players) {
    const { x, y } = at(badges, seat);
    const toHunter = Math.sign(at(places, seat).y - y);
    const depth = y + IN_FRONT;
    const layer = covers({ x, y }) ? standing : air;
    layer.put(pictures.plaque(seat), x, y, { depth });
    if (view.killedBy) continue;
    const colour = ghost ? '#fff' : hp < maxHp * LOW_HEALTH ? DANGER : colourOf(seat);
    drawBar(layer, { x, y: y + toHunter * BAR_DROP }, ghost?.ready ?? hp / maxHp, colour, depth);
    if (ghost?.ready === 1)
      air.put(pictures.icon('heart'), x, y - toHunter * 28 + cycle([0, -4], time, 15));
  }
}
