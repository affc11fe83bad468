import { Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { behind, curve, points, solid, stroke } from '../../../../ui/pixels/brushes.ts';
import { GLOOM } from './palette.ts';

export { otyughPicture } from './otyugh.ts';

const HERO = grid(`
  ..........cddddc.........
  .........cdeedddb........
  .........cddddccb...f....
  .........rrrrrqqq...6f...
  ......cdeeedddddccb.6.f..
  .......bbbbbbbbbbb..6..f.
  .........asssssfa...6..f.
  .565.....sskssksf...6...f
  .343.....sskssksf...6...f
  ..d.......ssssff....6...e
  ..d......RRrffrrq...6...e
  .ssf...uurRRrrrqttn.6..ss
  .sffnuuuutrrrqtdtttttnssf
  ..dnnttnuttrttdtnnnnnnnff
  ..c.....uttrtdttn...6...e
  ..c.....utttdtttn...6...e
  ........bbbbyybba...6..e.
  ........uttttttnn...6..e.
  ........tttnnttnn...6.e..
  .........443.433....6e...
  .........433.433....e....
  .........dcb.dcb.........
  .........ccb.ccb.........
  ........dccb.cccb........`);

const FLAMES = [
  grid('..o.. ..oo. .oyo. .oyyo oywyo oywyo .oyo.'),
  grid('.o... .o..r .ooo. oyyo. oywyo oywyo .oyo.'),
];

const THIEF = grid(`
  .........rr...........
  ........rRRrr.........
  .......rRRrrrq..e.e...
  ......rRrrrrrrq.fed...
  ......Rrqqqqqrqfyyed..
  .....rrssssffqqffeeed.
  .....r1111111111feeeed
  .....r1wk11wk1qffeeeed
  .....rqsss1sffqfeeeedd
  .w....qsswwwfqqfeeeedc
  .w6....qqfffqqsseeeddc
  .w6...rRrqqqrrsfedddc.
  .w6..rRrr54rrrqqcccc..
  yyoo.Rrr5443rrqq......
  .ss544rq5443rrqq......
  .sf333rqbybbqrrqq.....
  ......rq4433qrrqq.....
  ......q443443qrrqq....
  ......443..433qq.q....
  ......43....433.......
  ......cb.....cb.......
  ....cccb....ccb.......`);

const GRAVE = grid(`
  .......666665.......
  .....6665555554.....
  ....665555555544....
  ....6555wwww5354....
  ...6555wwwww63554...
  ...6555w1ww165354...
  ...6555w1ww165554...
  ...65555wwww55554...
  ...65555w66w55544...
  ...65555555555544...
  ...65533333335544...
  ...63555555555544...
  ...65353333355444...
  ...i5555555554444...
  ..jih555555444i4h...
  .jihhcddddccbhihh...
  .ihcddeddcccbbbhih..
  .cdddcdccccbcbbbba..
  cccccccbbbbbbbaaaaa.`);

/** Outlines a figure and sets it on a shadow, which lifts it off any floor. */
function standing(figure: Bitmap): Bitmap {
  const picture = new Bitmap(figure.width + 2, figure.height + 4).stamp(figure.outlined('k'), 0, 0);
  return picture.ellipse(figure.width / 2, figure.height, 8, 2, behind(picture, 'z'));
}

/** On odd frames all above the knees sinks a pixel, which reads as breathing. */
function breathing(figure: Bitmap, frame: number, headroom = 0): Bitmap {
  const knees = figure.height + headroom - 4;
  return new Bitmap(figure.width, figure.height + headroom).rect(
    0,
    0,
    figure.width,
    knees + 4,
    (x, y) => figure.at(x, y - headroom - (y < knees ? frame % 2 : 0)),
  );
}

export function heroPicture(frame: number): Bitmap {
  const hero = breathing(HERO, frame);
  const flame = FLAMES[frame % 2];
  return standing(flame ? hero.stamp(flame, 0, frame % 2) : hero);
}

export function thiefPicture(frame: number): Bitmap {
  return standing(breathing(THIEF, frame));
}

/** Its outline is light, unlike any other figure's, since it is as black as the map. */
export function shadowPicture(frame: number): Bitmap {
  const picture = new Bitmap(32, 34);
  const drift = frame % 2;
  solid(
    picture,
    GLOOM,
    (mask) => {
      mask.ellipse(15.5, 11, 5, 5, 'k');
      stroke(mask, curve(points(drift ? '15,9 14,3 21,2' : '15,9 18,4 12,1')), 4, 0, 'k');
      stroke(
        mask,
        curve(points(drift ? '16,17 18,26 8,27 13,31' : '16,17 12,26 22,27 18,32')),
        5,
        0,
        'k',
      );
      const arm = new Bitmap(32, 34);
      stroke(arm, curve(points(`12,16 6,20 4,${14 + drift}`)), 1.6, 0.6, 'k');
      for (const [x, y] of points('1,10 4,8 7,10')) arm.line(4, 14 + drift, x, y + drift, 'k');
      stroke(arm, curve(points(`13,19 12,25 ${8 + drift * 2},28`)), 2, 0, 'k');
      mask.stamp(arm, 0, 0).stamp(arm.mirrored(), 0, 0);
    },
    'P',
  );
  return picture.stamp(grid('ww....ww Vww..wwV .VV..VV. ........ .V.VV.V. ..V..V..'), 12, 9);
}

export function gravePicture(): Bitmap {
  return standing(GRAVE);
}
