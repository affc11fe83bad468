import { at } from '../../../../kit/lookup.ts';
import { colourOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import { cycle, DANGER, type Frame } from './frame.ts';
import { drawBar } from './hunter.ts';
import { parted } from './parting.ts';

const LIFT = 62;
const BAR_DROP = 20;
const LOW_HEALTH = 0.3;

/** Over everything, so that no crowd or darkness hides who is where, or how he is. */
export function drawBadges({ view, places, air, time }: Frame): void {
  const badges = parted(places.map(({ x, y }) => ({ x, y: y - LIFT })));
  for (const { seat, hp, maxHp, ghost } of view.players) {
    const { x, y } = at(badges, seat);
    air.put(pictures.plaque(seat), x, y);
    if (view.killedBy) continue;
    const colour = ghost ? '#fff' : hp < maxHp * LOW_HEALTH ? DANGER : colourOf(seat);
    drawBar(air, { x, y: y + BAR_DROP }, ghost?.ready ?? hp / maxHp, colour);
    if (ghost?.ready === 1) air.put(pictures.icon('heart'), x, y - 28 + cycle([0, -4], time, 15));
  }
}
