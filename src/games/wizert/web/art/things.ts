import { type Bitmap, CLEAR, grid, paint } from '../../../../ui/pixels/bitmap.ts';
import { noise, ramp } from '../../../../ui/pixels/patterns.ts';
import { Canvas } from './canvas.ts';
import { symmetric } from './props.ts';

const HEALTH = `
  .....ooou.....
  .....ooou.....
  ....WWWlll....
  .....Wnnl.....
  .....Wnnl.....
  .....Wnnl.....
  ...WWnnnnll...
  ..WnnnnRnnnl..
  .WnWnnnnnnnnl.
  .WRWRRRRRRRrl.
  WRWRrrrrrrrrrl
  WRWrWWrWWrrrul
  WRrrWWWWWrrrul
  WRrrWWWWWrrrul
  WRrrrWWWrrrrul
  lRrrrrWrrrruul
  .lrrrrrrrruul.
  .lrrrrrruuuul.
  ..lluuuuuull..
  ....llllll....`;

const MAGICKA = `
  ......YY......
  .....YWYo.....
  ......Yo......
  .....WWll.....
  .....Wnnl.....
  .....Wnnl.....
  .....WnCl.....
  .....Wnnl.....
  ....WCCCCl....
  ....WCBBbl....
  ...WCBBBBbl...
  ...WCBWBBbl...
  ..WCBBWBBBbl..
  ..WCWWWWWBbl..
  .WCBBWWWBBbbl.
  .WCBBWBWBBbbl.
  WCBBBBBBBbbbbl
  WBBBBBbbbbbbnl
  lbbbbbbbbbnnnl
  .llllllllllll.`;

const HAT = `
  ...........BBBb.......
  ..........BBbbbbb.....
  .........BBbbbn.bY....
  ........BBYbbbn.......
  .......BBbbbbYbn......
  ......BBbbbbbbbn......
  ......YYYYYYYooo......
  .BBBBBBBBBbbbbbbbbbbn.
  BBbbbbbbbbbbbbbbbbbnnn`;

const EYES = {
  well: '..lWWWWWrrr ..lRRkkkkRR ..lRRWWkRRR ..lRRRRRrRR',
  hurt: '..lrrrrWWWr ..lWWkkRRRR ..lRRRRkRRR ..lRRkkRrRR',
  dead: '..Wddddddll ..Wllklklll ..Wlllkllll ..Wllklkldl',
};

const MOUTHS = {
  well: '..lWRRWWWrr ..WWWWWWWWW ..lWlllkkkk ...lWWWWWrr ...lWlWWWWW',
  hurt: '..lWRRWWWrr ..WWWWWWWWW ..lWlWWkkkk ...lWWkkrrr ...lWWWkkkk',
  dead: '..lWlllWWdd ..WWWWWWWWW ..lWlWWWkkk ...lWWWkkRR ...lWWWWWRR',
};

const BEARD = '..bblWlWWlW .BbbblWlWlW BBbbbblWlWW BBbbbbbblWW';

export function potionPicture(kind: 'health' | 'magicka'): Bitmap {
  return grid(kind === 'health' ? HEALTH : MAGICKA).outlined('k');
}

/** Seen from behind: a white core with tongues of flame spiralling back at the viewer. */
export function fireballPicture(): Bitmap {
  const heat = (x: number, y: number): number => {
    const distance = Math.hypot(x - 13.5, y - 13.5);
    const turn = (Math.atan2(y - 13.5, x - 13.5) / Math.PI + 1) * 3.5 + distance / 7;
    return 1 - distance / (9 + 5.5 * (turn % 1)) + noise(x, y) * 0.06;
  };
  const flame = paint(
    28,
    28,
    ramp('rrRRYYYWWW', (x, y) => heat(x, y) * 1.25),
  );
  return paint(28, 28, (x, y) => (heat(x, y) > 0.04 ? flame.at(x, y) : CLEAR));
}

export function wizertPortrait(mood: 'well' | 'hurt' | 'dead'): Bitmap {
  const face = new Canvas(22, 22)
    .stamp(symmetric(`${EYES[mood]} ${MOUTHS[mood]} ${BEARD}`), 0, 9)
    .stamp(grid(HAT), 0, 0);
  if (mood === 'hurt') face.stamp(grid('.C CW Cc'), 19, 10).lines('15,13 15,16', 'r');
  return face.outlined('k');
}
