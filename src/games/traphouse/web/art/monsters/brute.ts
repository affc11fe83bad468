import { Bitmap, grid, type Point } from '../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../figure.ts';
import {
  animate,
  assemble,
  edged,
  legs,
  limb,
  type Placed,
  type Pose,
  STANDING,
  turned,
} from '../puppet.ts';

/** The parts of one of the ogre family, who all swing a hammer in the same way. */
export interface Brute {
  readonly head: Bitmap;
  /** How high the chin is off the floor. */
  readonly chin: number;
  readonly torso: Bitmap;
  readonly leg: Bitmap;
  readonly hammerHead: Bitmap;
  /** Dark, middle and light. */
  readonly skin: string;
  readonly pauldron?: Bitmap;
  /** The middle of each eye on the head, and the colours to change when they are crossed out. */
  readonly eyes: readonly Point[];
  readonly blankEyes: Readonly<Record<string, string>>;
}

/** What every action shares. `side` and `shoulder` say how far out and how high the arms join. */
interface Build {
  readonly side: number;
  readonly shoulder: number;
  readonly stance: readonly Placed[];
  readonly body: Placed;
  readonly face: Placed;
}

const HIP = 5;
const SHORT_HAFT = 13;

/** The haft stretches in a swing, to throw the hammer's head clear of the body. */
const LONG_HAFT = 18;

const FIST = grid(`
  .2222.
  211112
  111010
  111110
  011010
  .0000.
`);

const SWISH = grid(`
  555........
  ..5www.....
  ....5www...
  ......www..
  ......5www.
  .......www.
  .......5www
  .......5www
  ......55ww5
  ......5.w.5
`);

const STAR = grid(`
  ..y..
  yyfyy
  .yyy.
  .y.y.
`);

const CROSSED_EYE = grid(`
  k.k
  .k.
  k.k
`);

function hammer({ hammerHead }: Brute, haft: number): Bitmap {
  const { width, height } = hammerHead;
  return new Bitmap(width, height + haft)
    .rect(width / 2 - 1, height, 1, haft, 'e')
    .rect(width / 2, height, 1, haft, 'd')
    .stamp(hammerHead, 0, 0);
}

function fist({ skin }: Brute, [x, lift]: Point): Placed {
  const shades = { 0: skin.charAt(0), 1: skin.charAt(1), 2: skin.charAt(2) };
  return edged([FIST.recoloured(shades), x - 3, lift - 3]);
}

function arm(brute: Brute, shoulder: Point, elbow: Point, hand: Point): Placed[] {
  const { skin, pauldron } = brute;
  const armour = pauldron ? [edged([pauldron, shoulder[0] - 4, shoulder[1] - 2])] : [];
  return [edged(limb([shoulder, elbow, hand], 2, skin)), ...armour, fist(brute, hand)];
}

function build(brute: Brute, pose: Pose): Build {
  const { head, torso, chin, leg } = brute;
  const { lean, bob } = pose;
  return {
    side: torso.width / 2 - 1,
    shoulder: HIP + torso.height - 4 + bob,
    stance: legs(leg, 3, pose),
    body: edged([torso, -torso.width / 2 + Math.sign(lean), HIP + bob]),
    face: edged([head, 2 - Math.floor(head.width / 2) + lean, chin + bob - Math.max(0, lean)]),
  };
}

function carrying(brute: Brute, pose: Pose): Placed[] {
  const { side, shoulder, stance, body, face } = build(brute, pose);
  const weapon = hammer(brute, SHORT_HAFT);
  const hand: Point = [-side - 2, shoulder - 4];
  const swing = Math.sign(pose.near[0]);
  return [
    ...stance,
    ...arm(brute, [side, shoulder], [side + 2, shoulder - 4], [side + 2 + swing, shoulder - 8]),
    body,
    ...arm(brute, [-side, shoulder], hand, hand),
    edged([weapon, hand[0] - weapon.width / 2, shoulder - 9]),
    fist(brute, hand),
    face,
  ];
}

function heaving(brute: Brute, pose: Pose): Placed[] {
  const { side, shoulder, stance, body, face } = build(brute, pose);
  const weapon = turned(hammer(brute, LONG_HAFT), 3);
  const overhead = brute.chin + brute.head.height + 2;
  return [
    ...stance,
    ...arm(brute, [side - 2, shoulder], [side + 1, shoulder + 9], [3, overhead]),
    body,
    [weapon, 3 - weapon.width, overhead - weapon.height / 2],
    ...arm(brute, [-side, shoulder], [-side - 1, shoulder + 8], [-4, overhead]),
    face,
  ];
}

function smashing(brute: Brute, pose: Pose): Placed[] {
  const { side, shoulder, stance, body, face } = build(brute, pose);
  const weapon = turned(hammer(brute, LONG_HAFT), 1);
  const level = weapon.height / 2;
  return [
    ...stance,
    ...arm(brute, [side, shoulder], [side + 2, shoulder - 5], [side + 3, level]),
    body,
    face,
    edged([weapon, 4, 0]),
    ...arm(brute, [2 - side, shoulder], [-2, level + 3], [6, level]),
    [SWISH, weapon.width - 8, weapon.height + 2],
  ];
}

/** Knocked flat on its back and seeing stars. */
function felled(brute: Brute): Bitmap {
  const head = brute.head.recoloured(brute.blankEyes);
  for (const [x, y] of brute.eyes) head.stamp(CROSSED_EYE, x - 1, y - 1);
  const { side, shoulder, stance, body, face } = build({ ...brute, head }, STANDING);
  const arms = [-side, side].flatMap((x) => arm(brute, [x, shoulder], [x, HIP + 8], [x, HIP + 6]));
  const lying = turned(assemble([...stance, ...arms, body, face]), 3);
  const star = STAR.outlined('k');
  return lying.stamp(star, 0, 0).stamp(star, 9, 0);
}

export function bruteFigure(brute: Brute): Figure {
  const actions = { rest: carrying, windUp: heaving, strike: smashing };
  return animate((pose) => actions[pose.action](brute, pose), felled(brute));
}
