import { Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { assemble, edged, turned } from '../../puppet.ts';

const HOVER = 7;

const BODY = grid(`
  j......j.
  jv....vj.
  jpv..vpj.
  vpvjjvpv.
  vvjjjjjvv
  Vvyyvvyyv
  Vvykvvykv
  Vvvvppvvv
  .VvwkkwV.
  .VVwjjwV.
  ..VvjjV..
  ..Y...Y..
`);

const SHRIEK = grid('VvrrvvrrV Vvvvppvvv VvwkkkwvV .VwkRkwV. .VVkrkVV. ..VwkwV..');
const SHRIEKING = new Bitmap(BODY.width, BODY.height).stamp(BODY, 0, 0).stamp(SHRIEK, 0, 6);

const WING_UP = grid(`
  jjj.....
  vvvjj...
  .vvVvj..
  .vVvvVj.
  vVvvvVvj
  ...vVvvj
  ...vVvvj
  ......vj
`);

const WING_LEVEL = grid(`
  ....jj...
  ..jjVvjj.
  .jvvVvVvj
  jvvVvvVvv
  jv.Vv.Vvv
  j..V...V.
`);

const WING_DOWN = grid(`
  ....jjj
  ..jjVvv
  .jvVvVv
  .jvVvVv
  jvVvv.V
  jvV....
  jv.....
  j......
`);

/** On its back with its feet up and its wings folded, since spread wings mean flight. */
const FALLEN = grid(`
  .....Y.Y.....
  ...VvjjjvV.j.
  .VVvvjjvvkvpj
  VvVVvvvvvvvV.
  V.V.VVVVVV.jj
`);

/** `droop` is how far the wings' lower edge lies below the feet. */
function flying(body: Bitmap, wing: Bitmap, lift: number, droop: number): Bitmap {
  return assemble([
    [wing, -4 - wing.width, lift - droop],
    [wing.mirrored(), 4, lift - droop],
    edged([body, -4, lift], 'q'),
  ]);
}

export function bat(): Figure {
  const up = flying(BODY, WING_UP, HOVER - 1, -4);
  const level = flying(BODY, WING_LEVEL, HOVER, -2);
  const down = flying(BODY, WING_DOWN, HOVER + 1, 2);
  const flared = turned(WING_LEVEL.mirrored(), 3).recoloured({ v: 'r', V: 'R', j: 'p' });
  return {
    idle: [up, down],
    walk: [up, level, down, level],
    windUp: flying(SHRIEKING, flared, HOVER + 3, -7),
    strike: assemble([
      [WING_UP, -7, 11],
      edged([WING_LEVEL, -9, 7], 'q'),
      edged([SHRIEKING, 0, 3], 'q'),
    ]),
    remains: FALLEN.outlined('k'),
  };
}
