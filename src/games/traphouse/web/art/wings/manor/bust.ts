import { type Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import {
  animate,
  assemble,
  edged,
  type Placed,
  type Pose,
  STANDING,
  turned,
} from '../../puppet.ts';

const CURLS = `
  ...w5ww5w...
  .5ww5w5ww5w.
  5wYy5Yy5Yy5.
  4YyYwwwwwww.`;

const SERENE = grid(`${CURLS}
  454wwwwwwww.
  5455w33ww33.
  4545wwww4www
  .445wwww44w.
  ..45ww333ww.
  ...455wwww..
`);

const LEERING = grid(`${CURLS}
  454wkkwwwwk.
  5455rrkwkrr.
  454kwwwww5ww
  .44kkkkkkkk.
  ..45kwkwkwk.
  ...45kkkkw..
  .....455w...
`);

const SNARLING = grid(`${CURLS}
  454wkkwwwwk.
  5455rrkwkrr.
  4545rrwwwrrw
  .44kkkkkkkk.
  ..4kwkwwkwk.
  ..4kkxxxxkk.
  ..4kkxrrxkk.
  ...4kwkkwk..
  ....455ww...
`);

const SHOULDERS = grid(`
  .....455......
  .wwww555wwwyY.
  wwwwwwww5w5Y54
  5wwwww55w5w544
  .455w5ww5w544.
  ...44555444...
`);

const PLINTH = grid(`
  ...4554...
  wwwww55554
  .44444433.
  ..w5w543..
  ..w5w543..
  ..w5w543..
  .www55543.
  w555554443
`);

const CLAW = grid('w.w.w. w.w.w. 5www5. .5w4.. .5w4.. .5ww4. ..5www ...455');
const RUBBLE = grid('.w5...... w554..w5. 5443.w543');

function statue(head: Bitmap, { action, lean, bob, near, far }: Pose): Placed[] {
  // It has no legs, so it hops and rocks on its plinth.
  const hop = action === 'windUp' ? 4 : Math.max(near[1], far[1]);
  const rock = { rest: Math.sign(near[0]), windUp: -1, strike: lean }[action];
  const stoop = action === 'strike' ? 3 : -bob;
  // A bust should have no arms, so sprouting two is a warning that cannot be missed.
  const claws: Placed[] =
    action === 'windUp'
      ? [
          [CLAW, -14, 14],
          [CLAW.mirrored(), 6, 14],
        ]
      : [];
  return [
    ...claws,
    [PLINTH, -5, hop],
    [SHOULDERS, -7 + rock, 8 + hop + Math.min(0, 2 - stoop)],
    edged([head, -6 + rock * 2, 13 + hop - stoop], '3'),
  ];
}

export function bust(): Figure {
  const toppled = assemble([
    [turned(PLINTH, 1), -13, 0],
    edged([turned(SERENE, 1), -3, 0]),
    edged([RUBBLE, 4, 0]),
  ]);
  const awake = animate(
    (pose) => statue(pose.action === 'rest' ? LEERING : SNARLING, pose),
    toppled,
  );
  // Stone does not breathe, so both idle frames are the same.
  const still = assemble(statue(SERENE, STANDING));
  return { ...awake, idle: [still, still] };
}
