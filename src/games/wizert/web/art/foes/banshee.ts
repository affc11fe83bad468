import { type Bitmap, grid, paint } from '../../../../../ui/pixels/bitmap.ts';
import { Canvas } from '../canvas.ts';
import { symmetric } from '../props.ts';
import type { Pose } from './pose.ts';

const SHROUD = 'bcCW';
const HAIR = 'pmmM';

const STARE = `
  .....kkk
  ...kkCWW
  ..kCWWWW
  .kCWWWWW
  .kWWWWWW
  kckkWWWW
  kCkkkkWW
  kkkkkkkW
  kCkRYkkW
  kCkkkkCW
  kWCkkCWW
  kCWbWWWk
  kcCbWWWW`;

const MOAN = `
  .kcbCWCk
  .kccCWkk
  ..kcWCkk
  ..kcWCkk
  ...kCWkk
  ...kcWWC
  ....kCWW
  .....kkk`;

const SCREAM = `
  .kcbCkkk
  .kcCkWkW
  .kcWkWkk
  .kcWkkkk
  .kcWkkkr
  .kcWkkrr
  .kcWkkrR
  ..kCkkkr
  ..kcCkWk
  ...kCkkk
  ....kCWW
  .....kkk`;

export function banshee(pose: Pose): Bitmap {
  const screeching = pose === 'strike';
  const still = new Canvas(56, 76)
    .pair(hair(screeching), 0, 0)
    .stamp(shroud(), 0, 0)
    .pair(screeching ? armRaised() : armReaching(), 0, 0);
  const picture = new Canvas(56, 76)
    .stamp(adrift(still, pose === 'breathe' ? 2.4 : 0), 0, 0)
    .stamp(symmetric(STARE + (screeching ? SCREAM : MOAN)), 20, 7);
  if (screeching) picture.pair(soundWaves(), 0, 0);
  // She rises a pixel as she breathes, since nothing holds her down.
  return new Canvas(56, 76).stamp(picture, 0, pose === 'breathe' ? -1 : 0);
}

/** Sways the hem from side to side, more the lower it hangs. */
function adrift(picture: Bitmap, phase: number): Bitmap {
  return paint(picture.width, picture.height, (x, y) => {
    const sway = Math.max(0, y - 42) * 0.11 * Math.sin(y / 5 + phase);
    return picture.at(x + Math.round(sway), y);
  });
}

function hair(onEnd: boolean): Bitmap {
  const picture = new Canvas(28, 76);
  if (onEnd) {
    return picture
      .block('28,4 25,1 23,5 17,1 18,6 8,2 12,8 1,7 9,13 2,15 12,18 8,22 16,23 14,28 28,30', HAIR)
      .curves('22,12 17,9 12,5 / 20,16 14,13 7,10 / 20,20 16,19 12,16 / 24,8 21,6 19,3', 'M')
      .curves('20,14 15,11 11,9 / 20,22 16,21 12,19', 'p');
  }
  return picture
    .mass('30,3 20,3 15,11 14,19 9,21 3,16 3,16 5,24 12,27 8,30 8,30 16,33 30,32', HAIR)
    .curves('26,5 19,7 17,19 11,24 6,21 / 20,16 19,25 13,30', 'M')
    .curves('25,7 20,10 18,22 13,26 / 21,22 21,28 18,31', 'p');
}

function shroud(): Bitmap {
  const rags = '43,64 38,59 37,71 32,63 28,75 24,63 19,70 18,59 13,63';
  return new Canvas(56, 76)
    .block(`25,24 31,24 38,30 34,43 40,54 ${rags} 16,53 22,43 18,30`, SHROUD)
    .curves('25,45 22,54 21,64 / 28,46 27,56 28,68 / 31,45 34,54 35,64', 'c')
    .curves('26,48 24,56 24,62 / 30,48 32,56 32,62 / 34,48 38,58', 'b')
    .shape('22,28 34,28 28,42', 'n')
    .stamp(symmetric('WWC.W ...CW .WW.C ...CW ..W.C ....W ...C. ....C'), 23, 30)
    .curves('22,42 28,45 33,42', 'm', 0.7);
}

function armReaching(): Bitmap {
  const hand = grid('..WWWC.. .WWWWWC. W.W.W.WC W.W.W..C W.W.C... C.W.C... ..C.....');
  return new Canvas(28, 76)
    .block('20,29 22,36 18,43 16,52 13,46 10,55 8,46 6,38 13,36', SHROUD)
    .lines('17,37 15,46 / 11,41 10,49', 'c')
    .limbs('11,38 6,33', 'CW', 1)
    .figure(hand, 1, 31);
}

function armRaised(): Bitmap {
  const hand = grid('..W.W... W.W.W... W.W.W..W W.W.W.WC .WWWWWC. ..WWWC..');
  return new Canvas(28, 76)
    .block('20,29 22,36 17,42 14,50 11,42 7,50 6,40 3,43 4,29 12,33', SHROUD)
    .lines('16,36 14,44 / 8,35 8,43', 'c')
    .limbs('7,31 5,24', 'CW', 1)
    .figure(hand, 1, 19);
}

function soundWaves(): Bitmap {
  return new Canvas(28, 76).lines('18,24 15,21 14,24 10,20 / 19,28 15,27 15,30 10,28', 'Y');
}
