import { Bitmap, grid, type Point } from '../../../../ui/pixels/bitmap.ts';
import { behind, between, curve, points, solid, stroke } from '../../../../ui/pixels/brushes.ts';
import { GLOOM, LEATHER, SKIN, TUNIC } from './palette.ts';

type Pose = 'ready' | 'punch' | 'kick' | 'dash' | 'evade' | 'down';
type Limb = readonly [root: Point, joint: Point, end: Point];

const WIDTH = 52;
const HEIGHT = 56;

/** Facing right. The spine is head, chest and hip; arms and legs are the far one, then the near. */
const POSES: Record<Pose, { spine: string; arms: string; legs: string; streaks?: string }> = {
  ready: {
    spine: '25,14 23,25 22,37',
    arms: '32,29 37,21 21,33 30,29',
    legs: '30,43 31,52 17,44 13,52',
  },
  punch: {
    spine: '27,16 25,26 20,38',
    arms: '17,32 12,28 37,25 46,24',
    legs: '31,43 32,52 13,45 6,52',
    streaks: '36,19 35,31',
  },
  kick: {
    spine: '12,13 15,24 22,34',
    arms: '23,22 27,17 8,29 5,23',
    legs: '21,43 19,52 34,29 45,24',
    streaks: '36,35 32,39',
  },
  dash: {
    spine: '39,25 31,32 20,38',
    arms: '38,39 46,37 23,27 15,28',
    legs: '29,44 27,52 13,44 5,42',
    streaks: '2,23 0,33 5,50',
  },
  evade: {
    spine: '10,27 15,37 25,44',
    arms: '22,33 22,24 13,44 7,51',
    legs: '34,45 41,52 31,47 23,52',
  },
  down: {
    spine: '8,48 18,50 29,51',
    arms: '22,46 27,46 19,52 26,53',
    legs: '37,43 43,52 38,52 47,52',
  },
};

const HEADS = {
  hero: grid(`
    ....cdddddc....
    ...cdeeddddb...
    ...cdddddccb...
    ...qrrrrrrrq...
    cddeeeedddddccb
    .bbbbbbbbbbbbb.
    ...abbfsaasa...
    ...abfsswksk...
    ...afdssssssf..
    ....ffssssss...
    .....ffsscc....
    ......ffsss....`),
  shadow: grid(`
    ..p...p........
    ..pp..pp.......
    p..pp.ppp......
    pp.pppppp1p....
    .pppppp11111...
    ..ppp1111111...
    ..pp1ww1111w...
    .pp111Vww1ww...
    pp11111VV1V1...
    ..p111111111...
    ...111V1V1V....
    ....111V1V1....`),
};

/** Both fighters hang on one skeleton, so a pose learnt from the hero is known in the Shadow. */
export function fighterPicture(who: 'hero' | 'shadow', pose: Pose): Bitmap {
  const { spine, arms, legs, streaks } = POSES[pose];
  const [head, chest, hip] = points(spine) as [Point, Point, Point];
  const [farArm, nearArm] = pair(chest, arms);
  const [farLeg, nearLeg] = pair(hip, legs);
  const picture = new Bitmap(WIDTH, HEIGHT);
  const hero = who === 'hero';
  const part = (shades: string, path: readonly Point[], from: number, to: number): void =>
    solid(
      picture,
      hero ? shades : GLOOM,
      (mask) => stroke(mask, path, from, to, 'k'),
      hero ? 'k' : 'p',
    );
  const arm = ([shoulder, elbow, hand]: Limb): void => {
    part(SKIN, curve([elbow, hand]), 1.7, 1.4);
    part(TUNIC, curve([shoulder, elbow]), 2.5, 2);
    part(SKIN, [hand], 2.3, 2.3);
    if (hero) return;
    const aim = Math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]);
    for (const spread of [-0.8, 0, 0.8]) {
      const reach = (length: number): Point => [
        hand[0] + length * Math.cos(aim + spread),
        hand[1] + length * Math.sin(aim + spread),
      ];
      picture.line(...reach(2), ...reach(4), 'V');
    }
  };
  const leg = ([root, knee, ankle]: Limb): void => {
    const raised = ankle[1] < 30 || pose === 'down';
    const toe: Point = raised ? [ankle[0] + 2, ankle[1] - 4] : [ankle[0] + 4, ankle[1] + 1.4];
    part('3456', [...curve([root, knee]), ...curve([knee, ankle])], 3.2, 1.8);
    part(LEATHER, [...curve([between(knee, ankle, 0.5), ankle]), ...curve([ankle, toe])], 2.4, 1.3);
  };

  const neck = between(head, chest, 0.62);
  if (pose !== 'down') {
    const [x, y] = neck;
    // The scarf is shorter where the pose leaves it no room.
    const tail = Math.min(15, x - 2);
    part(
      'qrrR',
      curve([neck, [x - 7, y + 3], [x - 8, y - 5], [x - tail, y - 2]]),
      hero ? 1.6 : 2,
      0.4,
    );
  }
  arm(farArm);
  leg(farLeg);
  leg(nearLeg);
  part(TUNIC, curve([chest, between(chest, hip, 0.9)]), 5, hero ? 4.2 : 3);
  if (hero) belt(picture, chest, hip);
  part('qrrR', curve([neck, [neck[0] + 2, neck[1]]]), 2.6, 2.6);
  const face = pose === 'down' ? fallen(HEADS[who]) : HEADS[who];
  picture.stamp(face.outlined(hero ? 'k' : 'p'), head[0] - 8, head[1] - 8);
  arm(nearArm);

  const figure = hero ? picture : new Bitmap(WIDTH, HEIGHT).stamp(picture.outlined('P'), -1, -1);
  for (const [x, y] of streaks ? points(streaks) : []) figure.rect(x, y, 9, 1, behind(figure, 'l'));
  return hero ? figure : figure.mirrored();
}

function pair(root: Point, joints: string): [far: Limb, near: Limb] {
  const [farJoint, farEnd, nearJoint, nearEnd] = points(joints) as [Point, Point, Point, Point];
  return [
    [root, farJoint, farEnd],
    [root, nearJoint, nearEnd],
  ];
}

function belt(on: Bitmap, chest: Point, hip: Point): void {
  const [x, y] = between(chest, hip, 0.85);
  const [acrossX, acrossY] = [(hip[1] - chest[1]) / 3, (chest[0] - hip[0]) / 3];
  stroke(
    on,
    curve([
      [x - acrossX, y - acrossY],
      [x + acrossX, y + acrossY],
    ]),
    0.6,
    0.6,
    'b',
  );
  on.rect(Math.round(x + acrossX / 2), Math.round(y + acrossY / 2) - 1, 2, 2, 'y');
}

/** A head turned to face the roof, with the light gone from its eyes. */
function fallen(head: Bitmap): Bitmap {
  return new Bitmap(head.height, head.width)
    .rect(0, 0, head.height, head.width, (x, y) => head.at(head.width - 1 - y, x))
    .recoloured({ w: head === HEADS.hero ? 'k' : 'P', V: 'p' });
}
