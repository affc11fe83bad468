import { type Bitmap, grid, type Point } from '../../../../ui/pixels/bitmap.ts';
import { CAMPAIGN_WEAPONS } from './campaign/weapons.ts';
import type { Sketch } from './sketch.ts';

interface WeaponPicture {
  readonly picture: Bitmap;
  /** The pixel that the hand holds and the weapon turns about. */
  readonly grip: Point;
  /** The pixel that a shot leaves from, or the tip of a blade. */
  readonly muzzle: Point;
}

const WEAPONS = {
  m1911: {
    grip: [1, 4],
    barrelRow: 1,
    drawing: `
      .4......4
      4555555w5
      343444444
      .de3.3...
      dee33....
      ded......`,
  },
  'desert-eagle': {
    grip: [2, 5],
    barrelRow: 2,
    drawing: `
      .Y..........Y
      Yyfffyyffffwf
      YdYdyyYyyyyyy
      YYYYYYYYYYYYY
      .233Y.Y......
      .232YY.......
      2332.........
      222..........`,
  },
  mp40: {
    grip: [5, 4],
    barrelRow: 1,
    drawing: `
      .....4..........4.
      444345555554344444
      4..333333333.3....
      4...dd.3..43......
      3..ded33..43......
      ...dd.....43......
      ..........43......
      ..........32......`,
  },
  m14: {
    grip: [6, 3],
    barrelRow: 1,
    drawing: `
      ........4............4.
      ......34555443eee445554
      Seeee.eeeeeeeeeeeed33..
      deeeeeeddddddddddd.....
      ddddd..3.343...........
      ddd.......43...........`,
  },
  ksg: {
    grip: [7, 5],
    barrelRow: 2,
    drawing: `
      .....4.4.4.4.4....
      34444555555555544.
      233333333333344455
      23rry3332222233344
      2333.23.3.oOoOoO..
      222..2333.OOOOOO..
      .....23......23...`,
  },
  ak47: {
    grip: [6, 4],
    barrelRow: 2,
    drawing: `
      ..........4.........4.
      .....45555544oee444.4.
      eeee.34444333eeee34554
      deeee33333333dddd.....
      ddd..de.3.43..........
      dd...dd...443.........
      ...........443........
      ............333.......`,
  },
  minigun: {
    grip: [3, 5],
    barrelRow: 4,
    drawing: `
      ...44444................
      ...3...3................
      .344555443..54......54..
      33444444435554555555545w
      33rr33333322432222224322
      33RR33333344434444444345
      .23333333222322222223222
      ..22yYyY2233323333333234
      ....yYyY....32......32..
      ...YyYy.................`,
  },
  l96a1: {
    grip: [6, 5],
    barrelRow: 3,
    drawing: `
      .......44...444I...........
      .......33444333i...........
      .........3..3..............
      hggggl345554444444444444555
      hGGGGgggggwgggggggG......33
      hGG..GGGGGGGGGGGGh.........
      hGGGGGh.3.33...............
      hhh..hh....................`,
  },
  barrett: {
    grip: [7, 6],
    barrelRow: 4,
    drawing: `
      .......44....444p...........
      .......334444333r...........
      .........3...3..............
      34..4555555555555555.....555
      3444444444424242424444444w25
      333333333333333333333....444
      33...23.3.443....3..........
      22..2333..443...3.3.........
      ....22....33...3...3........`,
  },
  knife: {
    grip: [1, 2],
    barrelRow: 1,
    drawing: `
      ....y.......
      eeeeY4445555
      dbdbY55wwww.
      ....Ywwww...`,
  },
  sword: {
    grip: [2, 3],
    barrelRow: 3,
    drawing: `
      .....yy...............
      .....y................
      y....ywwwwwwwwwwwwww..
      yRrRriI555555555555www
      Y....Y44444444444444..
      .....Y................
      .....YY...............`,
  },
} satisfies Record<string, Sketch>;

const ALL_WEAPONS = { ...WEAPONS, ...CAMPAIGN_WEAPONS };

export const WEAPON_IDS = Object.keys(ALL_WEAPONS) as (keyof typeof ALL_WEAPONS)[];

/** The weapon pointing right, outlined. */
export function weaponPicture(id: keyof typeof ALL_WEAPONS): WeaponPicture {
  const { drawing, grip, barrelRow }: Sketch = ALL_WEAPONS[id];
  const picture = grid(drawing).outlined('k');
  return { picture, grip: [grip[0] + 1, grip[1] + 1], muzzle: [picture.width - 1, barrelRow + 1] };
}
