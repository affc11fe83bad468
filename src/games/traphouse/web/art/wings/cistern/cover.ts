import { Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';

export const VALVE_WHEEL = grid(`
  ..pprrr..
  .pr.r.rR.
  pr..r..rR
  p...r...R
  rrrrnrRRR
  r...R...R
  rR..R..RR
  .rR.R.RR.
  ..RRRRR..
`).outlined('k');

const FOOTING = grid(`
  445555555555555544
  444444444444444443
  BiBB1BiBBB1BBBB1TT
  BBBB1BBBBB1BBBT1TT
  hGhhhhGhhhhhhGhhhh
`);

const PUMP = grid(`
  ......gg....55....
  ....GglgGh.5443...
  ....GlggGh54..43..
  ...GlggggGh....43.
  ....hhhhhh.....43.
  .gllGlggGh.....43.
  glggGlggGh......43
  gGhhGlggGh......43
  hh..GlggGh......ed
  iI..GlggGh......ed
  iI..GlggGh......ed
  Ii.GlggggGh.....db
  iI..hhhhhh........
  .I..GlggGh........
  i...GlggGh........
  .I..GlggGh........
  iIiGlggggGh.......
  IiGGGGGGGhhh......
`);

const WATER_BUTT = grid(`
  ....eeeeeeeeee....
  ..eeBBBBBBBBBBed..
  .eBBiiiiiiiiiiBBd.
  eBiiIIIiiiiiiiiiBd
  eiiiiiiiiiIIIiiiid
  eeiiiiiIIiiiiiiidd
  deeeiiiiiiiiiiddbb
  dedeeeeeeiIeeddbCb
  45debeeddiIddbCC32
  d44555444iI333332b
  dedebeeddbIddbCCbb
  dedebeeddbiddbCCbb
  dedebeeddbdddbCCbb
  dedebeeddbIddbCCbb
  dedebeeddbdddbCCbb
  45debeeddbdddbCC32
  d4455544443333332b
  .GdebeGddbdddbChb.
  .hGGbGGGdbdGhbhhh.
  ...hhhhhhhhhhhh...
`);

function footed(height: number): Bitmap {
  return new Bitmap(18, height).stamp(FOOTING, 0, height - FOOTING.height);
}

function standpipe(): Bitmap {
  const pipe = footed(27).rect(4, 3, 10, 20, (x) => 'deSSeeddCb'.charAt(x - 4));
  pipe.rect(3, 20, 12, 3, (_, y) => 'Sdb'.charAt(y - 20));
  pipe.ellipse(8.5, 3.5, 7, 2.5, 'b').ellipse(8.5, 2.5, 7, 2.5, 'e');
  return pipe.ellipse(8.5, 2.5, 4, 1, 'k').rect(7, 3, 4, 1, 'i').stamp(VALVE_WHEEL, 3, 8);
}

function pier(): Bitmap {
  const column = footed(27).rect(2, 7, 14, 16, (x, y) => {
    const across = (x + (y & 4)) % 7;
    if (y % 4 === 3 || across === 0) return '1';
    if (x > 12) return 'T';
    return y % 4 === 0 && across < 4 ? 'i' : 'B';
  });
  return column
    .rect(0, 0, 18, 7, (_, y) => '5444453'.charAt(y))
    .stamp(grid('.gGg.. gGgGGg GgGhG. hG..G. .G..h. .G.... .h....'), 9, 3);
}

/** Each is drawn 18 wide, so that it fills a tile once outlined. */
export function cisternCover(): Bitmap[] {
  const pump = footed(24).stamp(PUMP, 0, 2);
  return [pier(), standpipe(), pump, WATER_BUTT].map((picture) => picture.outlined('k'));
}
