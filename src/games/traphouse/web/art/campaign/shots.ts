import { type Bitmap, CLEAR, grid, paint } from '../../../../../ui/pixels/bitmap.ts';

/** Light, air and water have no outline, so that they glow as bullets do. */
function glowing(drawing: string): () => Bitmap {
  return () => grid(drawing);
}

function solid(drawing: string): () => Bitmap {
  return () => grid(drawing).outlined('k');
}

/** The same hot rim and dark line as every other missile, so that danger has one look. */
function hostile(drawing: string): () => Bitmap {
  return () => grid(drawing).outlined('M').outlined('k');
}

function whirl(): Bitmap {
  return paint(22, 22, (x, y) => {
    const reach = Math.hypot(x - 10.5, y - 10.5);
    const turn = Math.atan2(y - 10.5, x - 10.5) / (2 * Math.PI);
    const band = (turn * 2 + reach / 6 + 2) % 1;
    if (reach > 11) return CLEAR;
    if (reach < 2) return 'k';
    if (band < 0.18) return reach < 4 ? 'I' : 'w';
    if (band < 0.36) return 'I';
    if (band < 0.6) return 'i';
    return reach > 9 ? CLEAR : 'B';
  });
}

/** The player's shots, flying right. */
export const SHOT_PICTURES = {
  // A tin of stew with a fuse.
  grenade: solid(`
    y...5rrrr5.
    fo..wpnnpw5
    y.n.5rnor54
    ...n5rnnr54
    ....4RRRR43
    ....3RRRR3.`),
  flame: glowing(`
    ....r..OOOO...
    .r...OOooooO..
    ...rOOooyyyoO.
    rrOOooyyfffyoO
    ..rOoyyffwwfyo
    .....OoyfffyoO
    ..rOOOooyyyoO.
    ......rOOOOO..`),
  hanger: solid(`
    ......555......
    .....5...5.....
    ........54.....
    .......5.......
    .....eeeee.....
    ...eeed.deee...
    .eeed.....deee.
    ed44444444444de`),
  bolt: glowing(`
    ........Iw......
    ......IIwwI.....
    ....IIwwwwI...Iw
    ..IIwwwIwwIIIwwI
    IIwwII..IwwwwwI.
    wII.....IwwwI...
    .........wII....`),
  harpoon: solid(`
    ..............55.....
    .n...nn........5ww...
    n.n.n..Y5555555555www
    ...n...........444...
    ..............44.....`),
  arrow: solid(`
    lgg.........w..
    .lgg........ww.
    ..enNNNNNNNN5ww
    .gGG........44.
    gGG.........4..`),
  ice: glowing(`
    w.....IIw.....
    ...iIIIwwww...
    .IiIIwwwwwwwww
    ...BiiiIIIII..
    I.....Biii....`),
  water: glowing(`
    ..I....iiii..
    .....iiIIwIi.
    Ii.iiiIIIwwIi
    ..iiiiiiIIIIi
    .....BBiiiiB.
    ...I...BBBB..`),
  // A dark drop needs a pale sheen to show on a dark floor.
  oil: solid(`
    .......4444..
    .....4422ww4.
    4.4442222252z
    ...3322vi222z
    .....31111gz.
    .......3333..`),
  gust: glowing(`
    .......wwW....
    ......W...w...
    ..........w...
    HHWWwwwwwW....
    ..............
    ..HHWWwwwwwwW.
    .............w
    HWWwwwW...W..w
    .......w...wW.
    .....Ww.......`),
  bee: solid(`
    ..ww.wI..
    ..IwwI...
    ..ykykyy.
    5yykykyky
    ..YkYkYY.`),
  saw: solid(`
    ....ww......
    .....ww..w..
    .ww5www5ww..
    ..w5555555..
    ..55444455.w
    .ww54rr4555w
    w5554rR4544.
    w.55444454..
    ..55555544..
    ..54544444..
    ..4..44...4.
    ......44....`),
  rocket: solid(`
    .......rr......y...
    ...oo...rnnrrnnyf..
    o.oyffw4nnrrnnryyfy
    ...oo...NRRNNRRYY..
    .......RR......Y...`),
  ember: glowing(`
    ......o..
    r...OoyO.
    ..rOoyfwy
    .r..OoyO.
    ......o..`),
  tack: solid('y...... fy..... fy55www yY..... Y......'),
  whirl,
  chime: glowing(`
    ......yf....
    .......yf...
    ...Yy...yf..
    ....yf..yfw.
    Y....yf..yw.
    .y...yf..yfw
    .yf..yf..yfw
    .y...yf..yfw
    Y....yf..yw.
    ....yf..yfw.
    ...Yy...yf..
    .......yf...
    ......yf....`),
} satisfies Record<string, () => Bitmap>;

/** Monsters' shots, flying right. Each gains two pixels on every side. */
export const MISSILE_PICTURES = {
  orb: hostile(`
    .MMMM.
    MjwwjM
    MwwwwM
    MwwwwM
    MjwwjM
    .MMMM.`),
  plate: hostile(`
    ..wwww..
    .ww55ww.
    ww5nn5ww
    w5nnnnww
    w5nnnnww
    wwnnnwww
    .wwwwww.
    ..wwww..`),
  arrow: hostile(`
    .....w..
    w....ww.
    .wwwwwww
    w....ww.
    .....w..`),
  bubble: hostile(`
    ..MMMM..
    .MjjjjM.
    MjwwIIjM
    MjwIIIjM
    MjIIIIjM
    MjIIIwjM
    .MjjjjM.
    ..MMMM..`),
  note: hostile(`
    ...ww..
    ...www.
    ...wMww
    ...w..w
    ...w...
    .www...
    wwww...
    www....`),
  cog: hostile(`
    ...ww...
    .wMwwMw.
    .MwwwwM.
    wwwPPwww
    wwwPPwww
    .MwwwwM.
    .wMwwMw.
    ...ww...`),
  spark: hostile(`
    ...w...
    ...w...
    ..fwf..
    wwwwwww
    ..fwf..
    ...w...
    ...w...`),
} satisfies Record<string, () => Bitmap>;
