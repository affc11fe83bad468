import { Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';

const OPEN_JAWS = grid(`
  ...w...w..w...w...
  ..w54.w5..54.w54..
  ..33333333333333..
  .43kkkkkkkkkkkk32.
  43kkkkkRrrRkkkkk32
  e3kkkkRrpprRkkkk3d
  e3kwkkkRRRRkkkwk3d
  43kw5kkwkkwkkw5k32
  .4w55kw5kk55kw553.
  ..45545544554553..
  ...333333333332...
  ..............4.4.
  ...............4.4
`);

const SHUT_JAWS = grid(`
  .....44444443.....
  ...443333333332...
  ..4kwwwkwwwkwwk2..
  .43kkwkkkwkkkwk32.
  .43kkwk5kwk5kwk32.
  .435kkk5kkk5kkk32.
  .4355k555k555k532.
  .4444444444444432.
  ee43...RrrR...32dd
  dd33333333333322bb
  ..............4.4.
  ...............4.4
`);

const BOARD = grid(`
  gggggggggwgggggG
  gGGGGGGGGwwGGGGh
  gGwwwwwwwwwwGGGh
  gGwwwwwwwwwwwwGh
  gGwwwwwwwwwwGGGh
  gGGGGGGGGwwGGGGh
  gGGGGGGGGwGGGGGh
  eeeeeeeeeeeeeedd
`);

const SPRING_TURN = grid('.3..2. 5w554.');

/** The board is hinged on the right, so it tips that way when the spring lets go. */
function spring(isSprung: boolean): Bitmap {
  const lift = isSprung ? 7 : 3;
  const picture = new Bitmap(18, 11 + lift).rect(0, 9 + lift, 18, 2, (_, y) =>
    'ed'.charAt(y - 9 - lift),
  );
  for (let y = 7 + lift; y > 5; y -= 2) picture.stamp(SPRING_TURN, 2, y);
  const drop = (x: number): number => (isSprung ? Math.floor(x / 2) : 0);
  if (!isSprung) picture.stamp(SPRING_TURN, 11, 8).stamp(SPRING_TURN, 11, 10);
  return picture.rect(1, 0, 16, 18, (x, y) => BOARD.at(x - 1, y - drop(x))).outlined('k');
}

const TURRET = grid(`
  ...gg.............
  .fyyyyY...........
  fyyyyyyY.....5....
  yYYYYYYd555555....
  yYkYkYYd333334....
  YYYYYYdd.....3....
  .dddddd...........
  ...543............
  ..e543d...........
  ..e.e.d...........
  .ed.e.dd..........
  .e..e..d..........
  ed..e..dd.........
  4...4...4.........
`);

const FLASH = grid('.y..o oyfy. ywwfy oyfy. .y..o');

const POT = grid(`
  .....eeed.....
  .....eddd.....
  ...33444322...
  ....211111....
  ...34433221...
  ..3454333221..
  .345433333221.
  .344333333221.
  .343333333221.
  .333333333221.
  .333333333221.
  .233333332221.
  ..2233322221..
  ...11111111...
`);

const SHARDS = grid(`
  ..4.......3...
  ......ed......
  .3..........4.
  .34......3....
  .343...3.32.2.
  .3333.33332221
  .233333332221.
  ..2233322221..
  ...11111111...
`);

/** `glaze` recolours the clay, and `spill` is the edge and middle of what runs out. */
function pot(
  glaze: Record<string, string>,
  badge: Bitmap,
  spill: string,
  isSprung: boolean,
): Bitmap {
  if (!isSprung) return POT.recoloured(glaze).stamp(badge, 4, 5).outlined('k');
  return new Bitmap(18, 14)
    .ellipse(8.5, 10, 8.5, 3, spill.charAt(0))
    .ellipse(8.5, 10, 7, 2, spill.charAt(1))
    .stamp(SHARDS.recoloured(glaze).outlined('k'), 1, 0);
}

const OIL_DROP = grid('...k... ...k... ..kkk.. .kkkkk. .kvkkk. .kykkk. ..kkk..');
const SNOWFLAKE = grid('...w... .w.w.w. ..www.. wwwBwww ..www.. .w.w.w. ...w...');
const CLAY = { 1: 'b', 2: 'd', 3: 'e', 4: 'S', 5: 's' };
const FROSTED = { 1: 'B', 2: 'B', 3: 'i', 4: 'I', 5: 'w', e: 'w', d: '5' };

const MOUSE = grid(`
  ....555....555....
  ...5ppp5..5ppp4...
  ...5ppp5555ppp4...
  ....5555555554....
  .....55k55k54.....
  .....55k55k54.....
  yy....55rr54......
  y.y....5ww4.......
  .yY...rrrrRR......
  ..YYYrrrrrrRR.....
  .yY..rrnnnnRR.....
  y.y..rrnnnNRR...p.
  yy...rrnnNNRR..p..
  ......RRRRRRppp...
  .....554..554.....
`);

const CYMBAL = grid('..f .fy .fy 5yy .yY .yY ..Y').outlined('k');

function lure(isSprung: boolean): Bitmap {
  const gap = isSprung ? 0 : 3;
  const mouse = MOUSE.outlined('k')
    .stamp(CYMBAL, 6 - gap, 8)
    .stamp(CYMBAL.mirrored(), 10 + gap, 8);
  if (!isSprung) return mouse;
  return mouse.line(16, 8, 19, 6, 'f').line(16, 10, 19, 10, 'f').line(0, 3, 2, 5, 'f');
}

const KEG = grid(`
  ........NN....
  .......N..N...
  ...eeeeNeed...
  ..eddddkdddd..
  ..deeeeeeedb..
  .455444433322.
  .eedeeddddbdb.
  eedennnnnnddbb
  eednnnnnnnNdbb
  eednkknnkkNdbb
  eednkknnkkNdbb
  eedennnnnNddbb
  .eednknknkbdb.
  .455444433322.
  ..dedddddbbb..
  ...bbbbbbbb...
`);

function keg(isSprung: boolean): Bitmap {
  if (!isSprung) return KEG.outlined('k');
  return KEG.recoloured({ e: 'o', d: 'O', b: 'R' }).outlined('x').stamp(FLASH, 9, 0);
}

const JAR = grid(`
  .....fy.....
  .....yY.....
  ..fyyyyyYY..
  ..YYYYYYdd..
  .IBBBBBBBBi.
  IBBBBBfyBBBi
  IwBBBfyBBBBi
  IwBBfyBBBBBi
  IBBfyyyyyBBi
  IBBBBByyBBBi
  IBBBByyBBBBi
  IBBBByBBBBBi
  eSeeeeeeeddb
  .dddddddbbb.
`);

function coilJar(isSprung: boolean): Bitmap {
  const picture = new Bitmap(20, 16);
  if (!isSprung) return picture.stamp(JAR.outlined('k'), 3, 0);
  const arc = grid('w..... .wI.ww ..wwI. ...... ...... ..Iw.. .ww... I.w... ww.... w.....');
  return picture
    .stamp(JAR.recoloured({ B: 'i', i: 'I', y: 'w', f: 'w' }).outlined('B'), 3, 0)
    .stamp(arc, 0, 0)
    .stamp(arc.mirrored(), 14, 0);
}

const TACK = grid('..w.. ..5.. ..5.. yf4yY .YYd.').outlined('k');
const FALLEN_TACK = grid('y.... f.... y455w Y.... d....').outlined('k');

function tacks(isSprung: boolean): Bitmap {
  const tack = isSprung ? FALLEN_TACK : TACK;
  return new Bitmap(20, 18)
    .stamp(tack, 2, 0)
    .stamp(tack.mirrored(), 12, 1)
    .stamp(tack, 7, 6)
    .stamp(tack.mirrored(), 0, 10)
    .stamp(tack, 13, 11);
}

/** Traps that the hunter sets. The unsprung picture is also the icon. */
export const GADGET_PICTURES = {
  snare: (isSprung: boolean): Bitmap => (isSprung ? SHUT_JAWS : OPEN_JAWS).outlined('k'),
  spring,
  turret: (isSprung: boolean): Bitmap =>
    isSprung ? TURRET.outlined('k').stamp(FLASH, 15, 2) : TURRET.outlined('k'),
  'oil-pot': (isSprung: boolean): Bitmap => pot(CLAY, OIL_DROP, 'Vk', isSprung),
  lure,
  keg,
  'frost-pot': (isSprung: boolean): Bitmap => pot(FROSTED, SNOWFLAKE, 'Iw', isSprung),
  'coil-jar': coilJar,
  tacks,
};
