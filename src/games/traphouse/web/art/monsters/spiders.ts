import { type Bitmap, grid, type Point } from '../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose, turned } from '../puppet.ts';

/** Where a leg leaves the body, bends and meets the floor. */
type Leg = readonly [hip: Point, knee: Point, foot: Point];

interface Spider {
  readonly abdomen: Placed;
  readonly head: Placed;
  readonly fangs: Placed;
  /** From back to front. The foremost two rear up to attack. */
  readonly legs: readonly Leg[];
  /** Legs with a knee higher than this are drawn behind the body. */
  readonly behindAbove: number;
  /** How far the head rises before a bite. */
  readonly rearing: number;
  readonly drawLeg: (leg: Leg) => Placed[];
}

function leg(hipX: number, kneeX: number, kneeLift: number, footX: number, footLift = 0): Leg {
  return [
    [hipX, 4],
    [kneeX, kneeLift],
    [footX, footLift],
  ];
}

function thinLeg(colour: string, kneeColour: string): (joints: Leg) => Placed[] {
  return (joints) => [limb(joints, 0, colour.repeat(3)), [grid(kneeColour), ...joints[1]]];
}

const BLACK_WIDOW: Spider = {
  abdomen: [
    grid(`
      ...4554...
      .44211123.
      .41rrrrr13
      4211rpr113
      41111r1113
      3111rrr113
      311RrrrR13
      .31111113.
      ...3333...`),
    -6,
    5,
  ],
  head: [
    grid(`
      .34443.
      3112113
      3pr1pr3
      3rr1rr3
      .21112.`),
    -2,
    2,
  ],
  fangs: [grid('w.w 5.5'), 0, 0],
  legs: [
    leg(-3, -9, 13, -12, 10),
    leg(-3, -9, 9, -12, 5),
    leg(-2, -7, 5, -10, 0),
    leg(0, -4, 3, -5),
    leg(2, 6, 2, 6),
    leg(3, 8, 5, 10),
    leg(2, 6, 13, 9, 11),
    leg(3, 8, 9, 11, 6),
  ],
  behindAbove: 6,
  rearing: 1,
  drawLeg: thinLeg('5', 'r'),
};

/** Pale as sand, to stand out on every floor. */
const HUNTSMAN: Spider = {
  abdomen: [
    grid(`
      ..nwwwn...
      .nwewwewN.
      nnNneNneNN
      NNNeNNeNNe
      eNNNNNNNee
      .eeeeeeee.`),
    -8,
    4,
  ],
  head: [
    grid(`
      ..nwwn..
      .nknnkn.
      nnnnnnnN
      NrkNNrkN
      NkkNNkkN
      .eNNNNe.`),
    -1,
    4,
  ],
  fangs: [grid('dd.dd .w.w.'), 1, 2],
  legs: [
    leg(-2, -10, 13, -13, 3),
    leg(0, -4, 14, -7, 11),
    leg(-2, -8, 4, -11),
    leg(0, -3, 3, -6),
    leg(4, 7, 3, 8),
    leg(2, 1, 2, -1),
    leg(3, 7, 14, 10, 11),
    leg(5, 10, 9, 12),
  ],
  behindAbove: 11,
  rearing: 4,
  drawLeg: thinLeg('n', 'o'),
};

const ORANGE_KNEE = grid(`
  .y.
  ooo
  ooO
  .O.
`);

/** Grey with orange knees, because a brown spider vanishes on floorboards. */
const TARANTULA: Spider = {
  abdomen: [
    grid(`
      .....5..5..5......
      ...5.45445.4.5....
      ..544454445444.5..
      5.444o44o44o444...
      .44544O44O44O434.5
      .4444444444444334.
      54434o434o434o333.
      .44434O434O434O325
      .4344344344343322.
      54334334333333222.
      .233333333233222..
      ..2323323322222...
      .4.22222222222....
      ....2.2..2........`),
    -14,
    8,
  ],
  head: [
    grid(`
      ..5..5.5..5..
      ..455555554..
      5.54r444r445.
      .4444r4r44443
      544kkk44kkk43
      .4kwykk4kwyk3
      54kyykk4kyyk3
      .34kkk44kkk33
      ..3344444333.
      ...3oO33oO3..`),
    -1,
    5,
  ],
  fangs: [grid('nw..wn Nn..nN .n..n.'), 3, 2],
  legs: [
    leg(-8, -16, 20, -20, 14),
    leg(-6, -15, 11, -19, 4),
    leg(-4, -9, 8, -13, 1),
    leg(0, -3, 7, -5, 1),
    leg(9, 12, 5, 12, 1),
    leg(4, 4, 21, 9, 21),
    leg(8, 12, 17, 17, 13),
    leg(9, 16, 10, 19, 2),
  ],
  behindAbove: 11,
  rearing: 4,
  drawLeg: (joints) => [
    edged(limb(joints, 1, '345')),
    [ORANGE_KNEE, joints[1][0] - 1, joints[1][1] - 1],
    [grid('oyo'), joints[2][0] - 1, joints[2][1] - 1],
  ],
};

function moved([part, left, lift]: Placed, right: number, up: number): Placed {
  return [part, left + right, lift + up];
}

/** Neighbouring legs follow opposite feet of the pose, as a real spider's do. */
function posedLegs(legs: readonly Leg[], { action, near, far }: Pose): Leg[] {
  return legs.map(([hip, [kneeX, kneeLift], [footX, footLift]], index): Leg => {
    const isForeleg = index >= legs.length - 2;
    if (isForeleg && action === 'windUp') {
      return [hip, [kneeX, kneeLift + 4], [kneeX + 1, kneeLift + 8]];
    }
    if (isForeleg && action === 'strike') {
      return [hip, [kneeX + 3, kneeLift], [footX + 5, footLift + 2]];
    }
    const [stride, step] = index % 2 === 0 ? near : far;
    const knee: Point = [kneeX, kneeLift + Math.sign(step)];
    return [hip, knee, [footX + Math.sign(stride), footLift + step]];
  });
}

function crawler(spider: Spider, pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const rear = action === 'windUp' ? spider.rearing : 0;
  const posed = posedLegs(spider.legs, pose);
  const isBehind = ([, [, kneeLift]]: Leg): boolean => kneeLift > spider.behindAbove;
  return [
    ...posed.filter(isBehind).flatMap(spider.drawLeg),
    edged(moved(spider.abdomen, lean, rear > 0 ? 3 - rear : bob)),
    ...posed.filter((joints) => !isBehind(joints)).flatMap(spider.drawLeg),
    edged(moved(spider.head, Math.max(lean, -1), rear)),
    moved(spider.fangs, Math.max(lean, -1), rear),
  ];
}

/** On its back with its legs curled in the air. */
function upended({ abdomen: [abdomen], head: [head], drawLeg }: Spider): Bitmap {
  const left = -Math.floor((abdomen.width + head.width) / 2);
  const spacing = Math.ceil(abdomen.width / 3);
  const curled = [0, 1, 2, 3].flatMap((index) => {
    const x = left + 3 + index * spacing;
    const curl = index < 2 ? 2 : -2;
    return drawLeg(leg(x, x - curl / 2, abdomen.height + 1, x + curl / 2, abdomen.height + 3));
  });
  const shutEyes = turned(head, 2).mirrored().recoloured({ r: '3', p: '4', y: 'k', w: 'k' });
  return assemble([
    ...curled,
    edged([turned(abdomen, 2).mirrored(), left, -1]),
    edged([shutEyes, left + abdomen.width - 1, 0]),
  ]);
}

function spiderFigure(spider: Spider): Figure {
  return animate((pose) => crawler(spider, pose), upended(spider));
}

export function blackWidow(): Figure {
  return spiderFigure(BLACK_WIDOW);
}

export function huntsman(): Figure {
  return spiderFigure(HUNTSMAN);
}

export function tarantula(): Figure {
  return spiderFigure(TARANTULA);
}
