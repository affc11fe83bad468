import { at } from '../../../../kit/lookup.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import type { View } from '../../rules/view-types.ts';
import { ghostPicture } from '../art/party.ts';
import { figureOf } from '../looks.ts';
import { cycle, type Frame, mix } from './frame.ts';
import { aimOf, FOOT } from './hunter.ts';
import { perPicture } from './textures.ts';

const ghostIn = remembered((sway: number) => perPicture((body) => ghostPicture(body, 'i', sway)));

/** The hunters of a duel's other run, while they are on this floor. The fallen lie where they fell. */
export function drawRival({ view, air, time, between }: Frame, rival: View, before = rival): void {
  if (rival.level !== view.level) return;
  for (const player of rival.players) {
    const { idle, remains } = figureOf(player);
    const from = before.level === rival.level ? at(before.players, player.seat) : player;
    const { x, y } = mix(from, player, between);
    const picture = player.hp === 0 ? remains : ghostIn(cycle([0, 1], time, 12))(at(idle, 0));
    air.stand(picture, x, y + FOOT, { scaleX: aimOf(player).x < 0 ? -1 : 1, alpha: 0.8 });
  }
}
