import { type Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { assemble, BREATHING, legs, type Pose, STANDING, turned } from './puppet.ts';

export interface PlayerFigure {
  readonly idle: readonly Bitmap[];
  readonly walk: readonly Bitmap[];
  readonly roll: readonly Bitmap[];
  readonly remains: Bitmap;
}

const HEAD = grid(`
  ww............
  5ww..rrrrr....
  .5wwrpprrrr...
  ..5wpprrrrrr..
  .RRyrrrrrrrr..
  .RRRrrrrrrrppp
  .dRRRRRRRRRRRR
  ddedSSSSSSSS..
  .dddswksswks..
  dSsdswksswks..
  .dSSpsssssss..
  ...SSsssxss...
`);

const COAT = grid(`
  .YyyyyyyY.
  .BiYyyYiB.
  BiIBinniiB
  SsBdddyddS
  .BBiiBBiB.
`);

const SCARF_HANGING = grid(`
  ..Yy
  .yyY
  .yY.
`);

const SCARF_FLYING = grid(`
  yy..
  .yyy
  ..YY
`);

const LEG = grid(`
  Nnn.
  Nnn.
  Nnn.
  dee.
  ddee
`);

const TUCKED = grid(`
  ....rrrrrr....
  ..rrppprrrrr..
  .wwwyrrrrrrrr.
  .RRrrrrrrrrppp
  YdRRRRRRRRRRRR
  yyddSSSSSSSSS.
  Byydsskksskks.
  BiyySpsssssss.
  BiIiyySSssss..
  BiiiiBBssNnnd.
  .BiiiiiSsnnnee
  .BBiiBdNnnNdee
  ..BBBBdNNNddd.
  ....BBdNN.....
`);

const FALLEN = grid(`
  .............d.ddd.d....
  ............dddededddd..
  ee.........ddSSSSSSSSdd.
  de.........dsksksskskssd
  deNn..BiiiYySsksssskssS.
  ddNnndiinnyysksksskskss.
  .eeNnyiIiiyyspssssssspS.
  .deNndBsSBYySsssxxsssS..
  .ddNNdBBBBYyySSSpSSSS...
`);

const LOST_CAP = grid(`
  ww.......
  .wwrrr...
  .Rypprr..
  RRrrrrr..
  RRRRRRrpp
`);

export const RUNNING: readonly Pose[] = [
  { ...STANDING, bob: -1, near: [3, 0], far: [-4, 1] },
  { ...STANDING, bob: 0, near: [1, 0], far: [-2, 2] },
  { ...STANDING, bob: 1, near: [-1, 1], far: [1, 2] },
  { ...STANDING, bob: -1, near: [-2, 1], far: [1, 0] },
  { ...STANDING, bob: 0, near: [1, 2], far: [-1, 0] },
  { ...STANDING, bob: 1, near: [3, 2], far: [-3, 1] },
];

function hunter(pose: Pose, scarf: Bitmap): Bitmap {
  return assemble([
    ...legs(LEG, 0, pose, { n: 'N', N: 'm', e: 'd' }),
    [scarf, -8, 6 + pose.bob],
    [COAT, -5, 4 + pose.bob],
    [HEAD, -7, 9 + pose.bob],
  ]);
}

/** The monster hunter, without a gun: that is drawn over the chest and turned to the aim. */
export function playerFigure(): PlayerFigure {
  return {
    idle: BREATHING.map((pose) => hunter(pose, SCARF_HANGING)),
    walk: RUNNING.map((pose) => hunter(pose, pose.bob === 1 ? SCARF_HANGING : SCARF_FLYING)),
    roll: [0, 1, 2, 3].map((quarters) => turned(TUCKED, quarters).outlined('k')),
    remains: assemble([
      [FALLEN, -16, 0],
      [LOST_CAP, 8, 0],
    ]),
  };
}
