import { grid } from '../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../figure.ts';
import { animate, assemble, edged, legs, type Placed, type Pose } from '../puppet.ts';

const HEAD = grid(`
  ...2.22.ppp..
  .222222pRpRp.
  22322ggppRppp
  232gllggggggg
  22Gglggghhhhg
  2GGghhhgwwwwg
  gGGgffkgwwkwg
  GgGgGGGgwwwwg
  .GGggggggGGgg
`);

const SLACK_JAW = grid(`
  .GGghnhhhnhg.
  ..GGghhnhhgg.
  ...GGGggggG..
`);

const GAPING_JAW = grid(`
  .GGgknkkknkg.
  .GGgkkkkkkkg.
  ..GgkxRRxkkg.
  ..GGgnRRRngg.
  ...GGGggggG..
`);

const SHIRT = grid(`
  .UzzzznRn.
  UUzzzzzRzz
  UUUzzUzRzU
  UUgGzzzzzU
  UUGUUzUgzU
  .U.UU.U.U.
`);

const ARM = grid(`
  zzzglllg.
  UUUGGgggl
  ......G.g
`);

const RAISED_ARM = grid(`
  l.l.l..
  glgl...
  .ggG...
  .gG....
  .gG....
  .gG....
  .ggG...
  ..gG...
  ..zzU..
  ..zzzU.
  ...zzUU
  ....UUU
`);

const LEG = grid(`
  VVv.
  VVv.
  qVV.
  .Gg.
  GGgg
`);

const GRAVE = grid(`
  ...l.l.l..........
  ...g.g.g..........
  .l.ggggg..........
  .gggglgG..........
  ..GgggG...........
  ...GgG.....ppp....
  ...zzU....pRpRp...
  ..ezzUed..ppRpp...
  .eeddddeeddeedde..
  ddddCddddCddddCddd
  .CCbCCCbCCCCbCCCC.
`);

function shambler(pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const jaw = action === 'rest' ? SLACK_JAW : GAPING_JAW;
  const lunge = action === 'strike' ? 2 : 0;
  const isRearing = action === 'windUp';
  const farArm: Placed = isRearing
    ? [RAISED_ARM.mirrored(), 3, 8]
    : [ARM, 1 + lunge * 3, 7 - bob - 1];
  const nearArm: Placed = isRearing ? [RAISED_ARM, -13, 8] : [ARM, -3 + lunge * 3, 5 + bob];
  return [
    ...legs(LEG, 0, pose, { v: 'V', V: 'q', g: 'G' }),
    farArm,
    [SHIRT, -5 + lunge, 4 + bob],
    edged([jaw, -6 + lean + lunge, 10 + bob], 'h'),
    [HEAD, -6 + lean + lunge, 10 + bob + jaw.height],
    edged(nearArm),
  ];
}

export function zombie(): Figure {
  return animate(shambler, assemble([[GRAVE, -9, 0]]));
}
