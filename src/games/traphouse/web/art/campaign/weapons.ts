import type { Sketch } from '../sketch.ts';

/** Household contraptions, pointing right. */
export const CAMPAIGN_WEAPONS = {
  // A copper stew pot with a stovepipe for a barrel.
  lobber: {
    grip: [4, 10],
    barrelRow: 6,
    drawing: `
      ........dd.........
      .....5www554.......
      ...5555555444......
      ...2222222222......
      .44osooooooOO....54
      4..osoooooOOO555554
      .44osoooooOOO444443
      ...ooooooOOOO333343
      ....OOOOOOOd.....33
      ...dee.3...........
      ...dee33...........
      ..ded..............`,
  },
  blowlamp: {
    grip: [1, 6],
    barrelRow: 1,
    drawing: `
      .....455555.i..
      ..rr.43k3k4iIIw
      ...4444333..i..
      ......Y........
      .dd.YyfyyY.....
      de.YyfwyyYd....
      de.YyfyyyYd....
      de.YyfyyyYd....
      .ddYYYYYYdd....`,
  },
  'burning-glass': {
    grip: [2, 5],
    barrelRow: 5,
    drawing: `
      ...........yffy...
      .........yyIIIIyY.
      .........yIwwIIiY.
      ........yIwwIIIIiY
      y......yfIwIIIIIiY
      yeeeeeyfyIIIIIIwiY
      YdddddYYYIIIIIwiiY
      ........YIIIIwwiiY
      .........YIIiiiiY.
      .........YYiiiiYd.
      ...........YYYd...`,
  },
  hanger: {
    grip: [1, 8],
    barrelRow: 8,
    drawing: `
      ........555........
      .......5...5.......
      ...........5.......
      .........54........
      ........e5e........
      ......eeeeeee......
      ....eeed...deee....
      ..eeed.......deee..
      eeed...........deee
      dd444444444444444dd`,
  },
  'storm-jar': {
    grip: [2, 7],
    barrelRow: 4,
    drawing: `
      ......wwwIIIII.......
      .....IBBBBByBBI......
      .dd.IBBBBByfBBBIee..y
      eeeYIByBByfyBBBBedoy.
      dddYIyfyyfByfyyBedoff
      .deYIBByfBBBByBBddOy.
      .de.iBBByBBBBBBidd..y
      dee..iBBBBBBBBi......
      ded...iiiiiiii.......`,
  },
  harpoon: {
    grip: [4, 5],
    barrelRow: 2,
    drawing: `
      .................55.....
      ..................5ww...
      ....34555555555555555www
      eeeeeeeeeYeeeeYe.n444...
      ddddddddYYddddYd.44.....
      dd.de.3.nNnN....n.......
      ...de3.nN..nN..n........
      ..ded..Nn..Nnnn.........
      ........NnNn............`,
  },
  longbow: {
    grip: [7, 8],
    barrelRow: 8,
    drawing: `
      ...ye..........
      ...nee.........
      ...n.ee........
      ..n...ee.......
      ..n....ed......
      .n.....ed......
      .n......ed.....
      rr......RR..5..
      prrNnnnnnnnnwww
      rr......RR..4..
      .n......ed.....
      .n.....ed......
      ..n....ed......
      ..n...ed.......
      ...n.ed........
      ...ned.........
      ...Yd..........`,
  },
  icebox: {
    grip: [3, 9],
    barrelRow: 4,
    drawing: `
      ..wwwwwwwww........
      .w555555555w.......
      .w55i5i5i554....Iw.
      .4555iii555444IIIw.
      .w5iiiwiii5455Iwwww
      .4555iii555433iiII.
      .w55i5i5i554.I..iI.
      .44444444444.I..I..
      ..Bi.3..I.I.....I..
      ..Bi33..I..........
      .BBi...............`,
  },
  pump: {
    grip: [2, 4],
    barrelRow: 4,
    drawing: `
      ee....................
      ed....................
      ed..y.........y.......
      ed..fgllllllllfyy...I.
      ed55yggggggggGyyyyf.wI
      ed..YGGGGGGGGhYYY...i.
      ed..Y..iB...4.Y.......
      dd.....iB..4.4........
      ......iB..4...4.......
      ...iiiB...44444.......`,
  },
  'oil-can': {
    grip: [0, 6],
    barrelRow: 1,
    drawing: `
      ................fy.
      ......55......fyYYy
      ......44....fyY...2
      ....rpprr..yY....23
      .44rpwprrRyY.....22
      4..rpprrryY........
      4..rrr1rrRR........
      4..rr121rRR........
      .44rr111RRR........
      ...5555444.........`,
  },
  bellows: {
    grip: [4, 4],
    barrelRow: 5,
    drawing: `
      eee..................
      ddeeeee..............
      ...Rddeeee...........
      ....RrpddeeeY........
      ...xRRrrrpddYyyff....
      ....xxxxxxxxYyyyyyffy
      ...RrrprrreeYYYYY....
      ....RRreeeddY........
      ...Reeeddd...........
      eeeeddd..............
      ddd..................`,
  },
  // A straw skep.
  hive: {
    grip: [2, 9],
    barrelRow: 5,
    drawing: `
      .......fyy.....ww.
      .....yffyyyY..ykyk
      .....dYYYYdd......
      ....yfffyyyyY.....
      ....dYYYYYYddd....
      ...yffyyykkyyYyyyf
      eeedYYYYkkkkddYYYY
      ddyffyyykkkkyyY...
      .dedYYYYYYYYddd...
      .de.......y.......
      ded.......o.......`,
  },
  'saw-thrower': {
    grip: [2, 8],
    barrelRow: 5,
    drawing: `
      ............w..w.....
      ..........w.5w55.....
      ..........55555555w..
      .........555444555...
      ........w554444455ww.
      .rpprrrrrrrrrry4455..
      RrrrrrrrrrrrrRY44555.
      RRRRRRRRRRRRRR44554.4
      .de.3....444555554...
      .de33....4..44.44....
      ded.........4...4....`,
  },
  firework: {
    grip: [6, 7],
    barrelRow: 3,
    drawing: `
      .................y......
      ..Y.............Yyr.....
      ..yrrnnrrnnrrnnryyprr...
      .nyrnnrrnnrrnnrryyrrrrry
      n.YNNRRNNRRNNRRNYYRRR...
      o.Y..de.3...de..YYR.....
      fy...de33...de...Y......
      ....ded.................`,
  },
  'tack-gun': {
    grip: [2, 7],
    barrelRow: 4,
    drawing: `
      ......y...y......
      ......fy5.fy5....
      ......Y...Y......
      rrpppppprrrrr.y..
      Rrrrrrrrrrrr55f5w
      RRRRRRRRRRRR44Y..
      .233.4...454.....
      .23344...443.....
      2334444444443....`,
  },
  plughole: {
    grip: [2, 6],
    barrelRow: 4,
    drawing: `
      ...................rp
      .................rrpx
      ...rrr.........rrprRx
      ....4.........rpprrRi
      .45555eeeeeeeerrrrrRI
      .34444ddddddddRrrrrRi
      .Bi.3.........RRrrRRx
      .Bi33..........RRRRRx
      BBi..............RRRx
      ...................RR`,
  },
  'dinner-bell': {
    grip: [2, 5],
    barrelRow: 5,
    drawing: `
      ...............fy..
      ..............ffY..
      ..........yfffwyY..
      ........yfwwffyyY..
      .ee....yffyyyyyyY55
      eeeeeeYyyyyyyyyyY54
      .dd....YyyyyyyyyY43
      ........YYYyyyyYd..
      ..........YYYYYYd..
      ..............YYd..
      ...............Yd..`,
  },
  mallet: {
    grip: [2, 5],
    barrelRow: 5,
    drawing: `
      ............nNNNNe.
      ............555443.
      ...........eNeeeedd
      ...........eNededdd
      ...........eNeeeddd
      RrRreeeeeeeeNeeeddd
      RRRRdddddddeNedeedd
      ...........eNeeeddd
      ...........eNeeeedd
      ............554433.
      ............eeeddd.`,
  },
  poker: {
    grip: [3, 3],
    barrelRow: 3,
    drawing: `
      ...............yo.....
      ................yo....
      .yy..............y....
      y..y5454444RRrrOooyyfw
      Y..Y4343333xRRROOooy..
      .YY...................`,
  },
  pan: {
    grip: [2, 5],
    barrelRow: 5,
    drawing: `
      ............455554...
      ..........4422222243.
      ..........42wwww2223.
      .........42wwwwwww223
      .........42wwfywww223
      eeeeee55542wwyowww223
      dkdddd33342wwwwww5223
      .........4222www52223
      ..........3222552223.
      ..........3322222233.
      ............333333...`,
  },
  crook: {
    grip: [3, 7],
    barrelRow: 5,
    drawing: `
      .................NNNe...
      ...............NNeeeee..
      ...............ed...eed.
      .............eed.....ed.
      .............dd......ed.
      .....................ed.
      ....................eed.
      eNGgGgeNNeeeeNNeeeeeed..
      ddhGhGddddddddddddddd...`,
  },
} satisfies Record<string, Sketch>;
