import { grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, legs, type Placed, type Pose } from '../../puppet.ts';

const JAR = grid(`
  ...IIIIIIIIII...
  ....IttttttI....
  ..IIttttttttII..
  .IwiiiiiiiiiiiI.
  IwBBBBBBBBBBBBBI
  IwBBBBBBBBBBBBBI
  IIBBBBBBBBBBBBBI
  IBBBBBBBBBBBBBBI
  IIBBBBBBBBBBBBBI
  IBBBBBBBBBBBBIBI
  IBBBBBBBBBBBBBBI
  IBBBBBBBBBBBIBBi
  IBBBBBBBBBBBBBBi
  IBBBBBBBBBBBBBBi
  IBBBBBBBBBBBBBBi
  IBBBBBBBBBBBBBBi
  .IBBBBBBBBBBBBi.
  ..yyYYYYYYYYdd..
`);

const HEAD = grid(`
  ..fffyy..
  .fyywkyy.
  Oyyyyyyyy
  Oyykwkwk.
  .yyYYYY..
`);

const GAPING_HEAD = grid(`
  ..fffyyy.
  .fywkyyyy
  Oyyykwkw.
  Oyyykk...
  .yyykRw..
  .yyYYYYY.
`);

const COILS = grid(`
  ..fyY....
  ..fyY....
  .fyY.....
  .yOY.....
  .yyyY....
  ..yyOyY..
  ....yyyY.
  .....OOY.
  y...fyyY.
  yyOyyOY..
  .YYYYY...
`);

const LID = grid('....yY.... yffyyyYYYd YYYYYYdddd');

const LEG = grid(`
  .yY.
  yY..
  yY..
  .Y..
  yYYY
`);

const BOLT = grid(`
  I....
  .w...
  ..www
  ...w.
  ..w..
  .wwwI
  ...w.
  ..I..
`);

const SHARDS = grid(`
  ..I...............
  ..wI.......I......
  .IwI......II..I...
  .IBBI.I..IBi......
  .IBBBIBIIBBi..w...
  iyyYYYYYYYddiiIii.
  .iiiIIiiiiiiiii...
`);

const NECK = grid('fyY fyY OOY fyY fyY OOY fyY');
const GLOWING = { y: 'o', f: 'y', Y: 'O' };
const CHARGED = { B: 'I', i: 'w', t: 'i', T: 'i', I: 'w' };

/** It rears out of the jar to charge, and the water lights up. */
function jarredEel(pose: Pose): Placed[] {
  const { action, bob, lean } = pose;
  const isCharging = action === 'windUp';
  const rise = { rest: bob, windUp: 8, strike: 6 }[action];
  const coils = isCharging ? COILS.recoloured(GLOWING) : COILS;
  const neck: Placed = [isCharging ? NECK.recoloured(GLOWING) : NECK, -3, 15];
  const sparks: Record<Pose['action'], Placed[]> = {
    rest: [],
    windUp: [
      [BOLT, -12, 19],
      [BOLT.mirrored(), 8, 17],
      [BOLT, -13, 7],
    ],
    strike: [
      [BOLT.mirrored(), 11, 17],
      [BOLT, 9, 8],
    ],
  };
  return [
    ...legs(LEG, 3, pose, { y: 'Y', Y: 'd' }),
    [isCharging ? JAR.recoloured(CHARGED) : JAR, -8, 4 + bob],
    [coils, -5, 6 + bob],
    ...(action === 'rest' ? [] : [neck]),
    [action === 'rest' ? HEAD : GAPING_HEAD, -4 + Math.max(0, lean - 1), 14 + rise],
    [LID, -5, action === 'rest' ? 22 + bob : 21 + rise],
    ...sparks[action],
  ];
}

export function sparker(): Figure {
  const limpEel = grid(`
    ..........fyyy.
    ..fyyy...fykyky
    .yO..yOyyOyykyy
    yY....YYYYYYYY.
  `);
  return animate(jarredEel, assemble([[SHARDS, -10, 0], edged([limpEel, -4, 0])]));
}
