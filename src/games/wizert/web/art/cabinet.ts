import { assemble, blankCabinet, blankHalf, blankScreen } from '../../../../ui/cabinet/frame.ts';
import { figure, glow, masonry, SKULL, specks } from '../../../../ui/cabinet/shapes.ts';
import { type Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../ui/pixels/brushes.ts';
import { ramp } from '../../../../ui/pixels/patterns.ts';

const WIZERT = figure(`
  ..bbb
  .bNbbbb
  b...Nbbb
  ....NbbbB
  ....NbybbB
  ....NbbbbB
  ...NNbbbbbB
  ...vvvvyyvv
  .NNNbbbbbbbBBB
  NNNNNNNbbbbbbbB
  ...77Swwswws
  ...77Ss0ss0s
  ..777Ssssssss
  ..677wwwSSww
  ..N67wwwwwww....Bc.ss
  .NNb67ww00wwbBBBbcsss
  .Nbbb7wwwwwwbbbbbcsss
  NNbbb67wwwwwbbbbbcSS
  NNbbbb7wwwwbNNbbbc
  NNbNbb67wwwb.NNbbc
  NNbNbbb7wwbb...NNc
  .NNccbb67wbB.....c
  .NNssbbb7bbB
  ..Nvvvvvyyvv
  ..NNbbbbbbbbB
  .NNNbbNbbbbbB
  .NNbbbNbbybbbB
  NNNbybNNbbbbbB
  NNbbbbNNbbbbbbB
  tttcccccccccccc
  ..eE......eEE`);

const GOBLIN = figure(`
  ..............w
  h...hLLLl...l.w7
  hL.hLLLLLl.ll.w7
  .LLL00LL00Lll.w7
  ..LLyRLLyRLl..w7
  ..hLLLLLLLl..gggg
  .hLLLlLLLLl...e
  ...Lw0w0wLl..Ll
  .L.L00000l..Ll
  hL..LLwLl..Ll
  .LLvvvvPPPLl
  ..LLvvvvPPl
  ....vvvvPP
  ....eeyeee
  ...vvvPvPPP
  ...hL.v..Ll
  ...Ll.....Ll
  .hLLl....LLl`);

const STAR = grid(`
  ..y..
  ..Y..
  yYwYy
  ..Y..
  ..y..`);

const MOON = figure(`
  ...yYY
  .yYyg
  .Yyg.....y
  Yyg.....yYy
  Yyg......y
  Yyg
  yyyg
  .yyyg....g
  .gyyyyyyg
  ...gggg`);

const CRYSTAL_BALL = figure(`
  ..kvvP
  .kwkvvP
  kwkvvvPP
  vkvvkvPP
  vvvkvPPp
  .PvvPPv
  ..PPvv
  .gyyygE
  ...gE
  .gyygEE`);

const POTION = figure(`
  ..gE
  ..76
  ..B6
  .BnnB
  BwccctB
  BccwctB
  BcccttB
  .BtttB`);

function screen(): Bitmap {
  const scene = blankScreen().rect(0, 0, 56, 38, masonry('1nnN', 10, 6));
  scene.ellipse(31, 27, 18, 18, glow('.pP', 31, 27, 18));
  scene.ellipse(45, 15, 10, 10, 'c').rect(35, 15, 21, 23, 'c');
  scene.ellipse(45, 15, 9, 9, 't').rect(36, 15, 19, 23, 't');
  for (const [x, y] of points('35,14 38,8 43,5 47,5 52,8 55,14')) scene.line(45, 16, x, y, 'n');
  for (let y = 19; y < 38; y += 5) scene.rect(35, y, 21, 1, 'n');
  scene.ellipse(45, 16, 6, 7, '0').rect(39, 16, 13, 22, '0');
  // More eyes wait in the doorway.
  scene.stamp(grid('v....v vv..vv'), 43, 16);
  scene.rect(0, 38, 56, 10, (x, y) => {
    const tile = Math.floor(((x - 28) * 2) / (y - 24)) + Math.floor(Math.sqrt(y - 38) * 1.1);
    return tile % 2 ? 'p' : 'P';
  });
  scene.rect(0, 38, 56, 1, 'v').stamp(WIZERT, 1, 12).stamp(GOBLIN, 37, 25);
  scene.stamp(SKULL.recoloured({ i: '6', w: '7', I: '5' }).outlined('0'), 20, 37);
  scene.polygon(points('34,22 25,22 29,25 22,26 27,28 23,31 29,31 26,34 34,33'), 'R');
  scene.polygon(points('34,23 28,24 30,26 24,28 30,30 28,32 34,32'), 'O');
  scene.ellipse(34, 27, 5, 5, 'o').ellipse(34, 27, 4, 4, 'O').ellipse(34, 27, 3, 3, 'y');
  scene.line(27, 28, 32, 27, 'y').ellipse(35, 27, 2, 2, 'w');
  return scene.rect(22, 15, 15, 22, specks('y', 0.025)).stamp(STAR, 21, 9);
}

function hat(): Bitmap {
  const felt = ramp('BbbNn', (x, y) => (x - 34) / (y + 8) + 0.5);
  return blankCabinet()
    .ellipse(35, 14, 20, 2, 'N')
    .ellipse(33, 13, 17, 1, 'b')
    .polygon(points('25,13 30,5 35,0 43,0 49,3 51,7 45,4 41,4 43,8 46,13'), felt)
    .polygon(points('26,10 45,10 46,13 25,13'), 'P')
    .rect(26, 10, 12, 1, 'v')
    .rect(33, 10, 5, 4, 'y')
    .rect(34, 11, 3, 2, 'p')
    .stamp(STAR, 33, 3)
    .outlined('0')
    .stamp(STAR, 51, 5);
}

export function drawCabinet(): Bitmap {
  const stars = blankHalf().stamp(STAR, 1, 31).stamp(STAR, 1, 14);
  return assemble({
    body: 'nnNb',
    trim: 'Egy',
    material: (x, y) => ((x * 7 + y * y * 3) % 43 === 0 ? 'B' : 'N'),
    light: 'tc',
    screen: screen(),
    emblem: MOON,
    ornaments: symmetric(stars).stamp(hat(), 0, 0).stamp(CRYSTAL_BALL, 5, 4).stamp(POTION, 58, 6),
  });
}
