import { Bitmap, grid, paint } from '../../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../../ui/pixels/brushes.ts';
import { chestPicture } from '../props.ts';

const COIN = '.fyy. fyfyY fyfyY yyfYY .YYd.';
const KEY = '.fyy........ fy.yY....... y...yfyyyyyY yy.YY...Y.Yd .YYd....d.d.';
const HEART = '.rrr.rrr. rwprrrrrR rprrrrrrR rrrrrrrRR .rrrrrRR. ..rrrRR.. ...rRR... ....R....';
const STAR = '..y.. yyfyy .yyy. .y.y.';
const SKULL = '.nnnnnn. nnnnnnnN nkknnkkN nkjnnjkN nnnkknnN .nnnnnN. .nknnkN.';

const PADLOCK = `
  ..5554..
  .5kkkk4.
  .5k..k4.
  fffyyyyY
  fyykkyyY
  yyykkyYY
  yyyykyYY
  YYYYYYdd`;

function inked(drawing: string): Bitmap {
  return grid(drawing).outlined('k');
}

function vault(): Bitmap {
  const chest = chestPicture(false).recoloured({ f: '5', y: '4', Y: '3', e: 'C', d: 'b' });
  for (const x of [5, 15]) {
    chest.rect(x, 1, 2, 16, (column) => (column === x ? '4' : '2'));
    for (const y of [3, 7, 14]) chest.dot(x, y, 'w');
  }
  return chest.stamp(inked(PADLOCK), 6, 6);
}

function cursed(): Bitmap {
  const chest = chestPicture(false).recoloured({ f: 'j', y: 'v', Y: 'V', e: 'V', d: 'q', b: 'q' });
  const smoke = grid('..44. .4vv4 .4vV. ..V.. .vv.. vvV.. .VV.. ..VV. ...V.');
  return new Bitmap(chest.width, chest.height + 7)
    .stamp(chest, 0, 7)
    .rect(2, 15, 18, 1, 'j')
    .stamp(smoke, 1, 0)
    .stamp(smoke.mirrored(), 15, 1)
    .stamp(grid('.v. vvV .V.'), 10, 2)
    .stamp(inked(SKULL), 6, 12);
}

const SHRINE = `
  ...........p
  ..........pr
  ..........rr
  ...........R
  ............
  .......ppppp
  .y...ppxxxxx
  .f..pxxRRRRR
  .o..rpprrrrr
  .n..Rrrppppp
  .nN..Rrrrrrr
  .nN...RRrrrr
  5nN5555xRRRR
  5NN44444xxRR
  5444444yyYYY
  555555555555
  44444444YRRR
  .2222222YRRR
  ..344444YRRy
  ..343333YRyy
  ..343443YRRy
  ..343443YRRR
  ..343333YYRR
  ..3444444YYR
  .344444444YY
  555555555555
  444434444443
  333333333333`;

const PEDLAR = `
  ...gggggggG.............
  ..glGlllGlgG............
  ..GGhGGGhGGh............
  .eeeeeeeed..............
  eeSSee..FFFFF...........
  eSeee.FFmmmmFFF.........
  eeee.FmmmmmmmmFF........
  dddd.FmyyymmyyyF........
  eyee.FyIwIyyIwIy........
  edee.FyIkIyyIkIy........
  edee.FmyyymNNyyNpp......
  eeed.FmmmmNNNNNprrp.....
  dddd.FFmmNkNNNNNrr..554.
  .4...FFFmNNkkkkN...5...4
  .4..BiBFFFNNwwN....sss.4
  454.BiiBBBFFFFB..FFsSs3.
  443BiidiiiiiiBBBFFF.YyY.
  .3.FmFdiinnnniBBFF.YYYYd
  ...FmmFinnnnnNBB...yfwyd
  ...FsssinnnnnNBB...yfwyd
  ....sSsinndddNBB...yofod
  ....BiiinndydNBB...YYYdd
  ....BBiinnnnNNBB........
  .....BBBBNNNNBB.........
  ......FFF..FFF..........
  .....sssS..Ssss.........`;

const PLINTH = `
  ..yRRRRRR
  .5Rrrrrrr
  55Rrrrrrr
  55RRRRRRR
  44yYyYyYy
  .22222222
  ..3444444
  .55555555
  .33333333`;

function crack(): Bitmap {
  const lines = new Bitmap(18, 18);
  const branches = [
    '7,0 7,2 11,5 6,9 10,12 8,15 9,17',
    '11,5 14,5 15,2 17,2',
    '6,9 3,8 2,11 0,11',
    '10,12 13,12 15,15',
  ];
  for (const [order, branch] of branches.entries()) {
    const bends = points(branch);
    for (const [index, [x, y]] of bends.entries()) {
      const [fromX, fromY] = bends[index - 1] ?? [x, y];
      if (order === 0) lines.line(fromX + 1, fromY, x + 1, y, 'y');
      lines.line(fromX, fromY, x, y, order === 0 ? 'w' : 'Y');
    }
  }
  return lines.outlined('k');
}

/** Sparse blue over a white veil, since the palette has no translucent blue. */
function ice(): Bitmap {
  return new Bitmap(24, 26)
    .polygon(points('3,0 21,0 24,4 24,24 22,26 2,26 0,24 0,4'), 'I')
    .polygon(points('3,1 21,1 23,4 23,24 22,25 2,25 1,24 1,4'), (x, y) => {
      if (y < 5) return y === 4 ? 'w' : (x + y) % 2 === 0 ? 'I' : 'W';
      if (x > 20 || y > 22) return (x + y) % 2 === 0 ? 'i' : 'I';
      return x % 2 === 0 && (x + y * 2) % 8 === 0 ? 'I' : 'H';
    })
    .line(3, 11, 7, 7, 'w')
    .line(3, 15, 10, 8, 'W')
    .line(15, 21, 19, 17, 'W');
}

export const PROP_PICTURES = {
  coin: (): Bitmap => inked(COIN),
  key: (): Bitmap => inked(KEY),
  heart: (): Bitmap => inked(HEART),
  vault,
  cursed,
  shrine: (): Bitmap => symmetric(grid(SHRINE), { 4: '3', 5: '4', p: 'r' }).outlined('k'),
  pedlar: (): Bitmap => inked(PEDLAR),
  plinth: (): Bitmap => symmetric(grid(PLINTH), { 5: '4' }).outlined('k'),
  crack,
  ice,
  stars: (): Bitmap => new Bitmap(12, 6).stamp(grid(STAR), 0, 2).stamp(grid(STAR), 7, 0),
  drop: (): Bitmap => grid('..I.. .Iii. Iwiii iiiiB .iBB.'),
  mapShop: (): Bitmap => grid('..yyy.. .yfdyy. yfdddyY yydyyyY yydddYY .yydYY. ..YYY..'),
  mapShrine: (): Bitmap => grid('...p... ..ppp.. ....... rrrrrrR .rrrrR. ...5... .55554.'),
  mapLock: (): Bitmap => grid('..555.. .5...5. .5...5. fyyyyyY yyykyyY yyykyyY YYYYYYY'),
  mapCurse: (): Bitmap => grid('.jjjjv. jjjjjjv jkkjkkv jkkjkkv jjjkjjv .jjjjv. .j.j.v.'),
};

const KICK = `
  ..........w...
  nnnnN......w..
  NNNNm...y...w.
  eeedd....y..w.
  eSeyd.....y..w
  eSedd.....y..w
  eSeyd......y.w
  eSeeddd....y.w
  eSeeeee55..y.w
  eeeeee5554.y.w
  dddddd4443.y.w
  bbb.bbbbbb..w.
  bbb......y..w.
  ...........w..`;

const WHISTLE = `
  ......I....I..
  ..I...I...I...
  ...I..I..I....
  ..............
  ....555kk55555
  ..55www55wwww5
  .5ww5555544444
  .5w554455433..
  r555433454....
  r555433443....
  r455544443....
  r.4444433.....
  .r.33333......
  ..rr..........`;

const FLAMBE = `
  ....O.........
  ....oO...O....
  .O.OoO........
  .o.oyoO.O.....
  OoOoyyoOo.....
  OyoyfyyooO....
  oyyffyyyoO....
  oyffwffyyo....
  4yfwwwffy4....
  5oyfwwfyo44eee
  455555544333dd
  3444433332....
  .33333222.....
  ..............`;

function shiver(): Bitmap {
  const quarter = grid('....I.w .I...Iw ..w...w ...w..w I...w.w .I...Iw wwwwwww');
  const flake = paint(13, 13, (x, y) => quarter.at(6 - Math.abs(x - 6), 6 - Math.abs(y - 6)));
  return new Bitmap(16, 16).stamp(flake.outlined('B'), 0, 0);
}

export const SKILL_PICTURES = {
  kick: (): Bitmap => inked(KICK),
  whistle: (): Bitmap => inked(WHISTLE),
  flambe: (): Bitmap => inked(FLAMBE),
  shiver,
};
