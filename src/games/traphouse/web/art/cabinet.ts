import { assemble, blankHalf, blankScreen } from '../../../../ui/cabinet/frame.ts';
import { figure, glow, masonry, SKULL, specks } from '../../../../ui/cabinet/shapes.ts';
import { Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../ui/pixels/brushes.ts';

const GUNNER = figure(`
  ....eEEEe
  ...eEgEEEe
  R..eEEEEEe
  .RRRRRRRRR
  R..eSs0ss0
  ...eSsssss
  ....SSsss.777777
  ..NbbBbbb6555555
  .NbbbbBBBss4
  .NbNbbbbbss
  ..NNbbbN
  ..eeeyee
  ..44..44
  .44....44
  .eE....eEE`);

const SKELETON = figure(`
  ..iwwii..7
  .iiiiiiI.7
  .0Ri0RiI.7
  .ii0iiiI.7
  ..iIiII.ggg
  i...I...i
  .IiiiiiI
  ...0I0
  ..iiiiI
  ....I
  ..ii.iI
  ..i...I
  .ii..II`);

const SPIDER = symmetric(
  grid(`
    ..6..PP
    .6.6Pvv
    6..5PvR
    .66.PPR
    6..5pPP
    ..66.pp
    .6..PyP
    .6.6PPP
    ...6.w.`),
).outlined('0');

const FLASH = grid(`
  ...R...RR
  ..RoR.RoR
  .RoyoRoyR
  RoyYyyyoRR
  oYwwwwYyyoR
  ywwwwwwwYyOo
  oYwwwwYyyoR
  RoyYyyyoRR
  .RoyoRoyR
  ..RoR.RoR
  ...R...RR`);

const SPIKE = figure(`
  .w.
  .7.
  .75
  w75
  765`);

const BIG_SKULL = symmetric(
  grid(`
    ....iiww
    ..Iiiwww
    .Iiiiiww
    IIiiiiii
    Ii00iiii
    Ii0000ii
    Ii0Ro00i
    II0oy0ii
    .Ii00ii0
    IIiiii00
    .II0iiii
    ...0w0w0
    ..I00000
    ..Iiw0w0
    ...IIiii`),
).outlined('0');

const REVOLVER = figure(`
  .7...............6
  w777777777777777.6
  6666666665w77656
  .....555556446566
  .........5666655gE
  ..........55555gEEe
  ...........6.6.gEEe
  ...........666..gEEe
  ................gEEe
  ................EEee`);

function screen(): Bitmap {
  const scene = blankScreen().rect(0, 0, 56, 48, glow('deeEEg', 24, 27, 36));
  scene.rect(0, 0, 56, 48, (x, y) => (x % 8 === 3 || y % 8 === 1 ? 'd' : '.'));
  scene.rect(0, 0, 56, 9, masonry('fFtt', 7, 4)).rect(0, 9, 56, 1, '0');
  scene.rect(22, 1, 11, 9, '6').rect(23, 2, 9, 8, (x) => (x % 2 ? '0' : '4'));
  scene.rect(4, 39, 21, 7, '1');
  for (let x = 4; x < 24; x += 5) scene.stamp(SPIKE, x, 38);
  scene.line(46, 0, 46, 8, '7').stamp(SPIDER, 38, 6);
  scene.stamp(SPIDER.recoloured({ P: 'l', v: 'L', p: 'F' }), 27, 36);
  scene.ellipse(9, 34, 6, 1, '1').ellipse(47, 37, 5, 1, '1');
  scene.stamp(GUNNER, 2, 18).stamp(SKELETON, 42, 22).stamp(FLASH, 19, 21);
  scene.line(32, 26, 34, 26, 'Y').line(37, 27, 41, 27, 'Y').line(30, 22, 34, 20, 'y');
  scene.rect(39, 20, 17, 18, specks('w', 0.025));
  for (const [x, y] of points('16,19 14,15 10,14')) scene.rect(x, y, 2, 1, 'y').dot(x, y + 1, 'E');
  return scene;
}

function crossbones(): Bitmap {
  const bones = new Bitmap(13, 13).line(1, 1, 11, 11, 'i').line(1, 11, 11, 1, 'i');
  for (const [x, y] of points('0,0 11,0 0,11 11,11')) bones.rect(x, y, 2, 2, 'i');
  return bones.stamp(SKULL.outlined('0'), 2, 2).outlined('0');
}

export function drawCabinet(): Bitmap {
  const half = blankHalf();
  for (const x of [2, 6, 10]) half.stamp(SPIKE, x, 9);
  half.stamp(REVOLVER, 6, 1);
  for (let y = 41; y < 84; y += 9) half.stamp(figure('...77 w7766 ...55'), 0, y);
  const hazard = (x: number, y: number): string => ((x + y) % 8 < 4 ? 'y' : '1');
  return assemble({
    body: '1345',
    trim: 'RoO',
    material: masonry('3445', 20, 9),
    light: 'tc',
    screen: screen(),
    emblem: crossbones(),
    ornaments: symmetric(half.rect(2, 98, 34, 3, hazard)).stamp(BIG_SKULL, 27, 0),
  });
}
