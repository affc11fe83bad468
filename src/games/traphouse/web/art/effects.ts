import { Bitmap, CLEAR, grid, paint } from '../../../../ui/pixels/bitmap.ts';
import { frameOf } from './fire.ts';
import { turned } from './puppet.ts';

export { blastPicture, scorchPicture } from './blast.ts';

const BULLETS = {
  light: `
    ..yyffy.
    yyfwwwwf
    yyfwwwwf
    ..yyffy.`,
  heavy: `
    ....yyyyy..
    .yyyffwwfy.
    Yyffwwwwwwy
    Yyffwwwwwwy
    .yyyffwwfy.
    ....yyyyy..`,
  pellet: '.yfy. yfwwf yfwwf .yfy.',
  tracer: `
    ..........YYyyyyyyyffffff.
    Y.YYyyyffffwwwwwwwwwwwwwww
    ..........YYyyyyyyyffffff.`,
};

export function bulletPicture(kind: keyof typeof BULLETS): Bitmap {
  return grid(BULLETS[kind]);
}

const MISSILES = {
  bone: {
    rim: 'r',
    drawing: `
      ww.....ww
      nwwwwwwwn
      .nnnnnnn.
      wnN...Nnw
      NN.....NN`,
  },
  web: {
    rim: 'M',
    drawing: `
      w...w....ww..
      .w...w.wwwww.
      ..wwwwww5w5ww
      w..w..ww5ww5w
      .wwwwww5ww5ww
      ...w..ww5wwww
      ..w..w.ww5ww.
      .w..w....ww..`,
  },
  fireball: {
    rim: 'M',
    drawing: `
      ......RRrrrr..
      ..RRRrrrOOOrr.
      ....RrrOoooOrr
      .RrrrOOoopwoOr
      RRrrOOoopwwwor
      ...RrrOoopwoOr
      ....RrrOoooOrr
      ..RRrrrrOOOrr.
      .......Rrrrr..`,
  },
  hair: {
    rim: 'M',
    drawing: `
      nn..........
      ..nnww......
      ....nwwwwwww
      ..nnww......
      nn..........`,
  },
  beam: {
    rim: 'M',
    drawing: `
      ......jjjjjjj.
      jjjjwwwwwwwwww
      jjjjwwwwwwwwww
      ......jjjjjjj.`,
  },
  dart: {
    rim: 'r',
    drawing: `
      ww......w...
      .ww.....www.
      ..5nnnnnwwww
      .55.....555.
      55......5...`,
  },
  shock: {
    rim: 'r',
    drawing: `
      .pw....
      ..pww..
      ...pww.
      .R.pww.
      ..Rppww
      RRRppww
      ..Rppww
      .R.pww.
      ...pww.
      ..pww..
      .pw....`,
  },
};

/** A dark line outside the hot rim keeps it clear against fire and pale cover too. */
export function missilePicture(kind: keyof typeof MISSILES): Bitmap {
  const { rim, drawing } = MISSILES[kind];
  return grid(drawing).outlined(rim).outlined('k');
}

/** A whole from its top half, whose last row is the middle. */
function reflected(top: string): Bitmap {
  const half = grid(top);
  const middle = half.height - 1;
  return paint(half.width, middle * 2 + 1, (x, y) => half.at(x, middle - Math.abs(y - middle)));
}

const MUZZLE_FLASHES = [
  reflected(`
    ......yy......
    ....yfy.......
    ..yyffy.......
    .yfwwffyyy....
    yfwwwwwwffyy..
    fwwwwwwwwwwffy`),
  reflected(`
    ........o.....
    ......yo......
    ..............
    ...oy......o..
    .oyffyo.......
    yfwwfyyo..yfyo`),
] as const;

export function muzzleFlashPicture(frame: number): Bitmap {
  return frameOf(MUZZLE_FLASHES, frame);
}

export function casingPicture(kind: 'brass' | 'shell'): Bitmap {
  return grid(kind === 'brass' ? 'yfy dYY' : 'yprr YRRR');
}

export function slashPicture(radius: number): Bitmap {
  const side = 2 * radius + 2;
  const middle = radius + 0.5;
  return paint(side, side, (x, y) => {
    const sweep = Math.atan2(y - middle, x - middle) / (Math.PI / 3);
    const depth = radius + 0.5 - Math.hypot(x - middle, y - middle);
    if (Math.abs(sweep) > 1 || depth < 0) return CLEAR;
    const share = depth / (0.7 + radius * 0.3 * (1 - sweep ** 2));
    if (share < 0.6) return 'w';
    if (share < 0.85) return 'I';
    if (share < 1.05) return 'W';
    return share < 1.5 && Math.floor(depth) % 3 !== 0 ? 'H' : CLEAR;
  });
}

const SPARKS = [
  reflected('......... ....y.... ..y.f.y.. ...fwf... .yfwwwfy.'),
  reflected('....f.... .y..w..y. ..f.w.f.. ...w.w... fww...wwf'),
  reflected('o...y...o .y.....y. ......... ......... y.......y'),
] as const;

export function sparkPicture(frame: number): Bitmap {
  return frameOf(SPARKS, frame);
}

const PUFFS = [
  grid('. . . ....nn ...nnnN ..nnnNNN ...NNNm'),
  grid('. ...nnn ..nnnnN ..nnnNNnn .nnNNNnnnN nnnnNNnnNN nnnNNmNNNm .NNNmNNmm ..mm.mm'),
  grid('..nnN .nnNN..nN .NNm..nNNN ..m...NNm . nnN NNNm.nnN .mm..NNm ......m'),
  grid('..NN .Nm.....N ........m . . . N m.....Nm'),
] as const;

export function puffPicture(frame: number): Bitmap {
  return new Bitmap(10, 10).stamp(frameOf(PUFFS, frame), 0, 0);
}

const RUNES = [
  grid('w.w.w .www. ..w.. .w.w. ..w..'),
  grid('..w.. .w.w. w.w.w .w.w. ..w..'),
  grid('..w.. ..w.. wwwww w...w .w.w.'),
] as const;

export function wardPicture(frame: number): Bitmap {
  const ward = paint(68, 68, (x, y) => {
    const reach = Math.hypot(x - 33.5, y - 33.5);
    const angle = Math.atan2(y - 33.5, x - 33.5);
    if (reach > 33.6) return CLEAR;
    if (reach > 32.4) return frame % 2 === 0 ? 'j' : 'w';
    if (reach > 31.2) return 'v';
    if (reach > 25) return reach < 26 ? 'j' : 'X';
    const isGlint = reach > 20.5 && reach < 23 && angle > -2.7 && angle < -1.9;
    return isGlint ? 'W' : 'Q';
  });
  for (let rune = 0; rune < 12; rune++) {
    const angle = ((rune + (frame % 2) / 2) * Math.PI) / 6;
    const left = Math.round(31.5 + Math.cos(angle) * 28.7);
    const top = Math.round(31.5 + Math.sin(angle) * 28.7);
    ward.stamp(frameOf(RUNES, rune), left, top);
  }
  return ward;
}

export function alertPicture(): Bitmap {
  return grid('pwp rwr rpr rrr .r. .R. ... rpr RrR').outlined('k');
}

export function crosshairPicture(): Bitmap {
  const arm = new Bitmap(11, 11).rect(5, 0, 1, 3, 'w').rect(4, 0, 3, 1, 'w');
  const crosshair = new Bitmap(11, 11).dot(5, 5, 'w');
  for (const quarters of [0, 1, 2, 3]) crosshair.stamp(turned(arm, quarters), 0, 0);
  return crosshair.outlined('k');
}

export function pointerPicture(): Bitmap {
  return reflected('rr..... Rrpr... .Rrrpr. ..Rrrpw').outlined('k');
}
