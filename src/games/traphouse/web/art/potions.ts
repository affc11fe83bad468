import { type Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';

/** A heart, a winged flask, a tall vial, a handled jug and an hourglass: shape tells them apart. */
const BOTTLES = {
  health: `
    ....eed....
    ....edd....
    ...5ww54...
    ....5I4....
    .rrr5I4rrR.
    rpwprrrrrrR
    rwprrrrrrrR
    rprrrrrrrRR
    rrrrrrrrrRR
    .rrrrrrrRR.
    ..RrrrrRR..
    ...RrrRR...
    ....RRR....`,
  speed: `
    .....eed.....
    w....edd....w
    ww..5ww54..ww
    5ww..5I4..ww5
    .5ww.5I4.ww5.
    ..55wIiiw55..
    ....Iiiii....
    ...Iiiiwii...
    ...iiiwwiB...
    ..Iiiwwwwii..
    ..iiiiwwiiB..
    .iiiiiwiiBBB.
    .BBBBBBBBBBB.`,
  stamina: `
    ..eed.ll
    ..eddlgG
    .5ww54G.
    ..5I4...
    .5III4..
    .lwllg..
    .gwggG..
    .glgwG..
    .glggG..
    .ggwgG..
    .glggG..
    .gggGG..
    ..GGG...`,
  attack: `
    ...eed.....
    ...edd.....
    ..5ww54....
    ...5I4.....
    .fffffyY55.
    fwyywyyYY.5
    fwyywyyYY.5
    fyyywyyYY.4
    fyyywyyYY4.
    yydddddYY..
    yyyydyyYY..
    yyyydyYYY..
    .YYYYYYY...`,
  time: `
    eeeeeeeed
    .ddddddd.
    .5IIIII4.
    .5wwwww4.
    .5wwwww4.
    ..5www4..
    ...5w4...
    ..53w34..
    .533w334.
    .53www34.
    .wwwwww5.
    eeeeeeeed
    .ddddddd.`,
};

type PotionId = keyof typeof BOTTLES;

export function potionPicture(id: PotionId): Bitmap {
  return grid(BOTTLES[id]).outlined('k');
}
