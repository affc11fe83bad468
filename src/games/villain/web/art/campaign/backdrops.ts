import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { bands, clouds, points } from '../../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { throne } from '../backdrops/halls.ts';
import { HORIZON, masonry, Scenery, WIDTH } from '../backdrops/scenery.ts';
import { type BackdropId, backdropPicture } from '../backdrops.ts';

const PAINTINGS = { palace, dawn, ruin };

export type CampaignBackdropId = keyof typeof PAINTINGS;

/** Any backdrop, of the campaign or of the raids. */
export function campaignBackdropPicture(id: CampaignBackdropId | BackdropId): Bitmap {
  return isCampaign(id) ? PAINTINGS[id](new Scenery()) : backdropPicture(id);
}

function isCampaign(id: string): id is CampaignBackdropId {
  return Object.hasOwn(PAINTINGS, id);
}

const FAR_LAMP = '.c. ddd oyo oyo .d.';
const NEAR_LAMP = '..d.. .dYY. dYYYY .oyy. .kwk. .oyo. .dYY.';
const PILLARS = [4, 44, 84, 172, 212, 252];

function palace(on: Scenery): Scenery {
  on.wall(masonry('0aa'))
    .glow(128, 36, 70, 56)
    .arch('Y', 128, -8, 36, 72)
    .arch('0', 128, -5, 34, 72)
    .arch(
      bands('0abc', (x, y) => 1 - Math.hypot(x - 128, y - 34) / 46),
      128,
      -3,
      32,
      72,
    )
    .ground('k00a', 5)
    .fill(
      bands('qQ', (_, y) => (y - 85) / 60),
      '115,72 142,72 166,144 91,144',
    )
    .trace('c', '115,72 91,143', '141,72 165,143');
  for (const x of [24, 64, 192, 232]) {
    on.arch('c', x, 6, 14, 70).arch('0', x, 8, 13, 70);
    for (let y = 19; y < 68; y += 7) {
      on.rect(x - 12, y - 1, 25, 1, 'a');
      for (let across = -11; across < 11; across += 5) on.pixels(x + across, y, FAR_LAMP);
    }
    on.glow(x, 80, 16, 5);
  }
  for (const [radius, count] of [
    [27, 24],
    [19, 16],
  ] as const) {
    for (let index = 0; index < count; index++) {
      const angle = (index / count) * 2 * Math.PI;
      on.pixels(
        Math.round(127 + Math.sin(angle) * radius),
        Math.round(33 - Math.cos(angle) * radius),
        FAR_LAMP,
      );
    }
  }
  for (const x of PILLARS) {
    on.column('abcde', x, 0, 4)
      .rect(x - 6, 22, 13, 2, 'Y')
      .rect(x - 6, 68, 13, 5, 'c')
      .rect(x - 6, 68, 13, 1, 'Y');
  }
  for (let x = 4; x < WIDTH; x += 10) {
    const drop = 2 + Math.round(Math.abs(Math.sin(((x - 4) / 40) * Math.PI)) * 6);
    if (Math.abs(x - 128) < 36) continue;
    on.glow(x, drop + 4, 6)
      .rect(x, 0, 1, drop, 'd')
      .pixels(x - 2, drop, NEAR_LAMP);
  }
  // The mother lamp, from which all the others were lit.
  return on
    .trace('Y', '128,0 128,20')
    .fill(
      bands('oyw', (x, y) => 1.1 - Math.hypot(x - 128, y - 36) / 12),
      '118,27 139,27 135,46 122,46',
    )
    .trace('d', '118,27 122,45', '138,27 134,45', '124,27 125,45', '132,27 131,45')
    .spire('Y', 128, 18, 13, 27)
    .spire('Y', 128, 52, 8, 46)
    .rect(113, 66, 31, 3, 'e')
    .rect(108, 69, 41, 3, 'd')
    .rect(103, 72, 51, 3, 'c')
    .rect(120, 66, 17, 9, 'r')
    .trace('q', '120,68 136,68', '120,71 136,71', '120,74 136,74');
}

/** Hare, cat, hedgehog, fox and goose, all bound to the right. */
const WALKERS = [
  '......B.B.. ......B.B.. .......BBB. .......BkBF w.ABBBBBB.. wABBBBBB... .AABBBBB... AA.....BB..',
  '6.......6.6 6.......666 .6......y6y .5666666666 .56666666.. .5.5...6.6. 5...5.6...6',
  '..d.d.d... .dcdcdcd.. dcdcdcdee. cdcdcdekek .ccccceee. ..e...e...',
  '..........o.o. ..........ooo. wwo.......okoo .oOOooooooowwk ..O.Ooooooww.. ....O.O..O.O.. ...a...a.a..a.',
  '.....ww.. .....wkoo .....w... .....w... 9.9www... .99www... ..999.... ..o.o....',
];

function dawn(on: Scenery): Scenery {
  on.sky('NNnpESs', 'w')
    .wall((x, y) => (noise(x, y, 8) < 0.014 - y / 2200 ? 'v' : CLEAR))
    .ellipse(128, 66, 12, 12, 'y')
    .ellipse(128, 66, 9, 9, 'w')
    .hills('p', 9, 26)
    .ground('1223', 11)
    .fill(
      bands('S543', (x, y) => (y - 72) / 62 + Math.abs(x - 128) / (y * 3 - 150)),
      '122,72 135,72 186,144 71,144',
    );
  for (const side of [-1, 1]) {
    for (const [reach, eaves, half] of [
      [44, 58, 8],
      [64, 50, 11],
      [90, 42, 14],
      [120, 32, 16],
    ] as const) {
      const x = 128 + side * reach;
      on.rect(x + 4, eaves - half - 4, 3, half, '1')
        .rect(x - half, eaves, half * 2 + 1, HORIZON - eaves + 1, masonry('122', 6, 4))
        .spire('1', x, eaves - half - 6, half + 2, eaves + 1)
        .line(x, eaves - half - 6, x - side * (half + 2), eaves, 'E')
        .arch('n', x, eaves - 6, 1, eaves - 1)
        .arch('k', x, 62, 3, 73);
    }
    for (const [reach, foot, height] of [
      [24, 77, 22],
      [50, 88, 38],
      [92, 106, 58],
    ] as const)
      openLamp(on, 128 + side * reach, foot, height, side);
  }
  points('58,116 82,104 101,122 112,96 134,108 152,92 163,120 127,80 30,128 190,108').forEach(
    ([x, y], index) => {
      const walker = grid(WALKERS[index % WALKERS.length] ?? '');
      on.rect(x, y + walker.height, walker.width, 1, '1').stamp(
        x > 128 ? walker.mirrored() : walker,
        x,
        y,
      );
    },
  );
  return on;
}

/** Dark, with its door swung out towards the middle of the street. */
function openLamp(on: Scenery, x: number, foot: number, height: number, side: number): void {
  const [top, half] = [foot - height, Math.round(height / 11)];
  const [sill, hinge] = [top + half * 2 + 1, x - side * half];
  const edge = hinge - side * (half + 2);
  on.rect(x - (half >> 2), sill, 1 + (half >> 2) * 2, foot - sill, '3')
    .line(x - side * (1 + (half >> 2)), sill, x - side * (1 + (half >> 2)), foot - 1, '5')
    .spire('3', x, foot - half * 3, half - 1, foot)
    .rect(x - half, top, half * 2 + 1, sill - top + 1, 'k')
    .rect(x - half + 1, top + 1, half * 2 - 1, sill - top - 1, 'N')
    .trace(
      '7',
      `${x - half},${top} ${x - half + 1},${sill} ${x + half - 1},${sill} ${x + half},${top}`,
      `${x},${top} ${x},${sill}`,
    )
    .spire('4', x, top - half - 1, half + 2, top + 1)
    .rect(x, top - half - 3, 1, 2, '6')
    .line(x, top - half - 1, x - side * (half + 2), top, 'S')
    .trace('6', `${hinge},${top + 1} ${edge},${top + 3} ${edge},${sill + 2} ${hinge},${sill}`);
}

const SMASHED = [
  '....d...... ...dYY..... ..dYYYY.... .dYYYYYY... ..dkkkk.... ..dkkk..v.. ..dkv..Y... ..dvk.vY... .ddYYYYYY.v',
  '...dYYYY..... ..dYkkvv...Y. ddYYkkk...vY. ddYYkkkk.kkY. ..dYkvkkkvkY. v..ddddddddd.',
];

function ruin(on: Scenery): Scenery {
  on.wall(masonry('kGG'))
    .glow(128, 44, 84, 56)
    .arch('H', 128, 0, 31, 72)
    .arch('k', 128, 3, 28, 72)
    .arch(
      bands('kGgH', (x, y) => y / 60 + (clouds(x / 12, y / 4) - 0.5) * 0.5),
      128,
      5,
      26,
      72,
    )
    .fill('k', '138,0 176,0 168,9 171,16 160,14 156,25 149,15 143,13')
    .trace('k', '170,15 178,26 175,34 183,44', '92,8 84,20 88,28 79,38', '84,20 74,22');
  PILLARS.forEach((x, index) => {
    const top = [0, 26, 0, 38, 0, 18][index] ?? 0;
    on.column('kGgH', x, top, 4).spire('g', x - 2, top - 5, 2, top + 1);
  });
  for (const [x, drop] of points('24,22 62,12 72,28 194,24 230,14'))
    on.rect(x, 0, 1, drop, (_, y) => (y % 3 === 0 ? 'a' : 'c')).pixels(
      x - 3,
      drop,
      '...c... ..ccd.. .cccdd. cccccdd .cv..d. .c...v. .c.....',
    );
  on.ground('kGGg', 6).glow(128, 86, 70, 14);
  for (const [x, height] of points(
    '14,22 32,32 56,20 72,30 98,40 112,46 146,48 160,36 190,28 206,18 228,34 246,22',
  ))
    blaze(on, x, 74, height);
  on.rect(107, 72, 43, 3, '3')
    .rect(103, 75, 51, 3, '2')
    .rect(120, 72, 17, 6, 'q')
    .stamp(throne(), 113, 36)
    .strew('v. mM', 36)
    .strew('H.m', 28);
  points(
    '92,72 152,73 76,80 170,82 108,84 138,90 40,78 208,77 18,104 226,112 58,120 182,126',
  ).forEach(([x, y], index) => {
    on.glow(x + 6, y + 4, 12, 6);
    if (index % 3 !== 1) blaze(on, x + 7, y + 5, 14);
    on.pixels(x, y, SMASHED[index % 2] ?? '');
  });
  return on.wall((x, y) => (noise(x, y, 6) < y / 9000 ? 'M' : CLEAR));
}

function blaze(on: Scenery, x: number, bottom: number, height: number): void {
  const half = Math.round(height / 3);
  const heat = (a: number, b: number): number => {
    const rise = (bottom - b) / height;
    const sway = Math.sin(b / 3.5 + x) * rise * 2.5;
    return (
      1 - rise - (Math.abs(a - x + sway) / half) ** 1.5 * 0.8 + (clouds(a / 2, b / 9) - 0.6) * 0.6
    );
  };
  on.rect(x - half - 3, bottom - height - 6, half * 2 + 7, height + 6, (a, b) => {
    const level = heat(a, b);
    return level < 0 ? CLEAR : 'HmmMMv'.charAt(Math.min(5, level * 6));
  });
}
