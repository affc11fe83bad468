import { type Bitmap, CLEAR, grid, paint } from '../../../../ui/pixels/bitmap.ts';
import { bands, clouds, points } from '../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { EARTH } from './palette.ts';
import { spike, stoneAt } from './rock.ts';

export { fighterPicture } from './fighters.ts';

const WIDTH = 160;
const HEIGHT = 80;
/** The fighters stand at y = 70. The ground begins behind them, which gives it depth. */
const HORIZON = 63;

const TORCH = grid(`
  ...o...
  ..oo...
  ..oyo.r
  .oyyoo.
  .oywyo.
  .oywyo.
  ..oyo..
  .56543.
  ..dcb..
  ...cb..
  ..453..
  ...cb..
  ...b...`);
const CRYSTALS = grid(`
  ....v.....
  ...vut....
  ...vut..v.
  v..vut.vut
  vu.vutvut.
  .vuvutvut.
  .vutuntn..
  ..utuntn..`);

export function duelBackdrop(): Bitmap {
  const torchlight = (x: number, y: number): number => 1 - Math.hypot(x - 17, y - 30) / 30;
  const rock = (x: number, y: number, lit: number): number => {
    const stone = stoneAt(x * 0.7, y, 6);
    return stone.crack ? lit * 0.45 : lit * (1 + stone.relief * 0.35);
  };
  const opening = (x: number, y: number): number =>
    Math.hypot((x - 84) / 54, (y - 56) / 46) + 0.2 * clouds(x / 7, y / 7) - 1.1;
  // Mist in the far cavern makes a pale ground for the Shadow to stand against.
  const mist = bands('12nnt', (x, y) => 1.05 - Math.hypot((x - 86) / 75, (y - 56) / 50));
  const picture = paint(WIDTH, HEIGHT, mist);
  for (let x = 34; x < 140; x += 9) {
    spike(picture, x + 3, HORIZON, Math.round(7 + 20 * noise(x, 1) ** 2), '22n');
    spike(picture, x, 8, -Math.round(12 + 22 * noise(x, 2)), '122');
  }
  const cold = bands('k12345', (x, y) => rock(x, y, 0.62 - opening(x, y) * 0.7));
  const warm = bands('1abcde', (x, y) => rock(x, y, 0.25 + torchlight(x, y) * 0.7));
  const floor = bands(`k${EARTH}`, (x, y) => {
    const slab = stoneAt(x * 0.6, y * 2.2, 6);
    return (
      0.8 - Math.hypot((x - 76) / 150, (y - 70) / 24) + (slab.crack ? -0.14 : slab.relief * 0.06)
    );
  });
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const [stoneX, stoneY] = stoneAt(x * 0.7, y, 6).centre;
      const wall = torchlight(stoneX / 0.7, stoneY) > 0.25 ? warm : cold;
      const ground = y > HORIZON - 2 + 3 * clouds(x / 6, 0);
      picture.dot(x, y, ground ? floor : opening(x, y) > 0 ? wall : CLEAR);
    }
  }
  for (const [x, length] of points('44,17 53,22 70,13 98,16 109,23 121,15'))
    spike(picture, x, 0, -length, '234');
  for (const [x, height] of points('4,24 12,12 147,14 155,28'))
    spike(picture, x, HEIGHT - 1, height, 'k13');
  return picture.stamp(TORCH.outlined('a'), 13, 24).stamp(CRYSTALS.outlined('1'), 135, 56);
}
