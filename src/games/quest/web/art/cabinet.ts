import { assemble, blankHalf, blankScreen } from '../../../../ui/cabinet/frame.ts';
import { curve, masonry, specks } from '../../../../ui/cabinet/shapes.ts';
import { type Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../ui/pixels/brushes.ts';
import { ramp } from '../../../../ui/pixels/patterns.ts';

const CHILD = grid(`
  ........e.e
  ......eeEEEe
  .....eEEgEEEe
  ....eeEEEEEEEe
  ....eeEsEsssE
  ....eess0ss0s..ss
  ....eSss0ss0s..ss
  .www.Skssssks.yy
  wRRRw.SssRRs.yy
  .oooRy.SSSS.yy
  oOooRyeyyyyyy
  oOooROeyyyyy
  RRyRROOsyyyy
  ooooROssyyyy
  .RRR.OOOyyyy
  .....NbbbbbB
  .....Nb..NbB
  ....ss.....ss
  ...eE......eEE
  ...eEE`).outlined('d');

const HEART = grid(`
  .RR.RR.
  RwkRRRR
  RkRRRRR
  .RRRRr.
  ..RRr..
  ...r...`);

const BIG_HEART = grid(`
  .RRR...RRR
  RkwRR.RRRRR
  RwRRRRRRRRr
  RRRRRRRRRRr
  .RRRRRRRRr
  ..RRRRRRr
  ...RRRRr
  ....RRr
  .....r`).outlined('w');

const CASTLE = symmetric(
  grid(`
    ........R
    .......oR
    ......oRR
    ..b..oRRR
    .Bb...7ww
    .Bbb..7wN
    BbbbN.7wN
    .7ww..7ww
    .7Nww.w.w
    .7www7www
    .7ww7wwww
    .7Nw7wwee
    .7ww7weEE
    .7ww7weEE`),
).outlined('N');

const TREE = grid(`
  ..LLLl
  .LhLLLl
  LhLLRLll
  LLLLLllF
  lRLlllRF
  .llllFF
  ...Ee
  ...Ee`).outlined('F');

function cloud(scene: Bitmap, x: number, y: number): void {
  scene
    .ellipse(x, y + 1, 6, 1, '7')
    .ellipse(x, y, 6, 1, 'w')
    .ellipse(x - 1, y - 1, 3, 2, 'w');
}

function screen(): Bitmap {
  const sky = ramp('bBBw', (_, y) => 0.2 + y / 42);
  const scene = blankScreen().rect(0, 0, 56, 48, sky);
  [...'koyLb'].forEach((band, index) => {
    scene.ellipse(28, 32, 22 - index, 21 - index, band);
  });
  scene.ellipse(28, 32, 17, 16, sky).ellipse(52, 3, 6, 6, 'y').ellipse(52, 3, 4, 4, 'Y');
  cloud(scene, 38, 6);
  cloud(scene, 6, 20);
  scene.ellipse(10, 35, 20, 9, 't').ellipse(44, 36, 21, 11, 'h').ellipse(45, 37, 21, 11, 'l');
  scene.ellipse(14, 47, 44, 13, 'h').ellipse(14, 48, 44, 13, 'L');
  curve('43,27 30,32 56,38 12,47').forEach(([x, y], step) => {
    scene.ellipse(x, y, 1 + step / 7, 0.5 + step / 20, 'i');
  });
  scene.rect(42, 39, 14, 9, specks('w', 0.06)).rect(0, 38, 9, 10, specks('R', 0.07));
  scene.stamp(CASTLE, 33, 12).stamp(TREE, 47, 29).stamp(CHILD, 9, 24);
  for (const x of [3, 12, 21]) scene.stamp(HEART.outlined('w'), x, 2);
  return scene;
}

function castleTopper(): Bitmap {
  const stone = masonry('Iiiw', 4, 3);
  const half = blankHalf().rect(22, 11, 14, 5, stone).rect(31, 6, 5, 10, stone);
  half.rect(19, 8, 6, 8, stone).rect(27, 9, 2, 2, 'w');
  half.polygon(points('17,9 22,1 27,9'), 'b').polygon(points('17,9 22,1 21,9'), 'B');
  half.polygon(points('29,7 36,0 36,7'), 'R').line(30, 6, 35, 1, 'o');
  half.rect(21, 11, 2, 3, 'N').ellipse(36, 13, 3, 3, 'e').rect(34, 12, 2, 4, 'y');
  half.rect(2, 4, 1, 12, 'g').rect(1, 2, 3, 2, 'y');
  const topper = blankHalf().stamp(half.outlined('0'), -1, -1).line(3, 5, 19, 5, 'i');
  [...'RyL'].forEach((colour, index) => {
    topper.stamp(pennant(colour), 4 + index * 5, 6);
  });
  return topper;
}

function pennant(colour: string): Bitmap {
  return grid('##### ##### .###. .###. ..#..').recoloured({ '#': colour });
}

export function drawCabinet(): Bitmap {
  const half = castleTopper();
  // Candy-striped poles stand beside the screen, and an awning hangs from the deck.
  half.rect(2, 36, 5, 50, '0').rect(3, 36, 4, 50, (x, y) => ((x + y) % 8 < 4 ? 'R' : 'w'));
  for (let scallop = 0; scallop < 5; scallop++) {
    const colour = scallop % 2 ? 'w' : 'R';
    half.rect(1 + scallop * 7, 98, 7, 4, colour).rect(2 + scallop * 7, 102, 5, 1, colour);
  }
  return assemble({
    body: 'NtbB',
    trim: 'gyY',
    material: (x) => (x % 6 === 0 ? 'b' : 'B'),
    light: 'lL',
    screen: screen(),
    emblem: BIG_HEART,
    ornaments: symmetric(half),
  });
}
