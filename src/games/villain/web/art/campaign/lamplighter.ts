import type { Drawing } from '../figures/puppet.ts';
import { GOLD, LINEN, RED, SKIN } from '../palette.ts';

/** Someone looks out of every one. */
const CAGED_LAMP = '...Y... .bbccd. bbcccdd .aoyoa. .akwka. .aywya. .aoyoa. bbcccdd';

export const lamplighter: Drawing = (on) => {
  const lamps = [
    [3, 26],
    [3, 14],
    [11, 4],
    [23, 0],
    [35, 4],
    [42, 14],
  ] as const;
  for (const [x, y] of lamps) on.line(23, 21, x, y + 4, 'c');
  on.horn(GOLD, '14,35 -6,30 0,-5 47,-6 50,28 32,33', 0.6, 0.6);
  for (const [x, y] of lamps) on.pixels(x - 3, y, CAGED_LAMP);
  return on
    .slab(RED, '16,27 30,27 34,53 8,55')
    .legs(LINEN, GOLD, 24, 44, 3, 1.2)
    .slab(LINEN, '15,26 23,26 22,39 18,52 4,57 11,46 18,37')
    .slab(LINEN, '26,26 32,26 30,37 36,52 30,50')
    .slab(GOLD, '21,26 28,26 28,41 25,44 21,41')
    .dots('w', '25,33 25,36 25,39')
    .trace('Y', '20,41 17,51 6,55', '29,42 31,49 34,50')
    .slab(LINEN, '14,17 21,23 28,23 33,17 31,27 17,27')
    .ball(LINEN, 23, 16, 6, 5)
    .slab(SKIN, '19,14 28,13 30,16 30,22 26,27 23,26 19,21')
    .horn(LINEN, '19,15 22,8 31,12', 2, 1.2)
    .ball(LINEN, 18, 17, 1.8)
    .ball(LINEN, 18, 20, 1.8)
    .pixels(
      21,
      15,
      '.b.....b. b.b...b.b ......... kkk..kkk. .yk...yk. ....S.... q......q. .qwwwwq.. ..qqqq...',
    )
    .pixels(23, 27, 'wwww 9rrw .ww. .9w.')
    .pole('48,57 49,9', GOLD)
    .horn(GOLD, '49,14 54,15 53,9', 0.5)
    .flame(49, 8)
    .arm(LINEN, '32,29 39,35 48,31', LINEN, 1.8)
    .trace('Y', '44,31 45,34')
    .arm(LINEN, '15,29 11,36 19,36', LINEN, 1.8)
    .ball(GOLD, 15, 28, 3.4, 1.6)
    .ball(GOLD, 33, 28, 3, 1.6)
    .sparkle(41, 44, 'y');
};
