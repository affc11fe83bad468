import { at } from '../../../../kit/lookup.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';
import { ghostPicture } from '../art/party.ts';
import { figureOf } from '../looks.ts';
import { cycle, type Frame, mix } from './frame.ts';
import { aimOf, FOOT } from './hunter.ts';
import { perPicture } from './textures.ts';

const ghostIn = remembered((sway: number) => perPicture((body) => ghostPicture(body, 'i', sway)));

/** Nearer to a hunter than this, a ghost fades and has no name, or he would be taken for it. */
const APART = 48;
const HEAD = 40;

/**
 * The hunters of a duel's other run, while they are on this floor. The fallen lie where they fell.
 * Gives the place for the rival's name.
 */
export function drawRival(
  { view, places, floor, time, between }: Frame,
  rival: View,
  before = rival,
): Point | undefined {
  if (rival.level !== view.level) return undefined;
  const [head] = rival.players.map((player) => {
    const { idle, remains } = figureOf(player);
    const from = before.level === rival.level ? at(before.players, player.seat) : player;
    const { x, y } = mix(from, player, between);
    const picture = player.hp === 0 ? remains : ghostIn(cycle([0, 1], time, 12))(at(idle, 0));
    const apart = Math.min(1, ...places.map((place) => distance(place, { x, y }) / APART));
    // It is under all that stands, so it hides nothing that matters.
    floor.stand(picture, x, y + FOOT, { scaleX: aimOf(player).x < 0 ? -1 : 1, alpha: 0.8 * apart });
    return apart === 1 ? { x, y: y - HEAD } : undefined;
  });
  return head;
}
