import { type Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';
import { type PlayerFigure, RUNNING } from '../player.ts';
import { assemble, BREATHING, legs, type Placed, type Pose, turned } from '../puppet.ts';

/** `isStreaming` is true on the frames where hair and cloth fly out behind. */
type Posed = (pose: Pose, isStreaming: boolean) => readonly Placed[];

function figure(draw: Posed, tucked: Bitmap, remains: readonly Placed[]): PlayerFigure {
  return {
    idle: BREATHING.map((pose) => assemble(draw(pose, false))),
    walk: RUNNING.map((pose) => assemble(draw(pose, pose.bob !== 1))),
    roll: [0, 1, 2, 3].map((quarters) => turned(tucked, quarters).outlined('k')),
    remains: assemble(remains),
  };
}

const BODKIN = {
  head: grid(`
    .....o.o....
    ...OoooooO..
    ..OoyooooooO
    .OooOyyyOyyy
    .OOOywIIywIY
    .aaayIIiyIiY
    .OOOOYYYsYYY
    .OSsOssssss.
    ..SSsSsssSs.
    ...SSsxwws..
    .....SSss...`),
  hairHanging: grid('..ooo. .oyoog oooOOg ooO... oO.... oO.... .O....'),
  hairFlying: grid('o.ooo. ooyoog .ooOOg OOO... ...... ...... ......'),
  apron: grid(`
    ..ngnng.
    .nNgllg.
    .sSgggg.
    ggGhhhh.
    g.Gg5ggg
    ..GgGGgg
    ..GGgggG`),
  leg: grid('.sS. .sS. .nN. .de. .dee'),
  tucked: grid(`
    .oo..OoooO....
    oyogOoyooooO..
    ooOgooOyyyOyy.
    oOOOOOywIIywIY
    O.aaaayIIiyIiY
    .GOOOOOYYYsYY.
    GggOSsssssss..
    GglgSSsxwws...
    GgllgnnSss....
    GggggGnsssSnd.
    .GggggGsSssnee
    .GGgggghSSSdee
    ..GGGGGhGGddd.
    ....GGhGG.....`),
  fallen: grid(`
    ............OooooO..oo..
    ...........OoyoooOOgyoo.
    e..........OssssssOgoOoo
    de...gggGn.skkssskks..Oo
    densgglghgnssssssssS...O
    .e.Gg5gghggSSsxxsSS.....
    densGGGGsSN.SSSSSS......`),
  goggles: grid('.yyy.yyy. ywIIywIIY yIIiyIIiY .YYY.YYY.'),
};

function bodkin(): PlayerFigure {
  const draw: Posed = (pose, isStreaming) => [
    ...legs(BODKIN.leg, -1, pose, { s: 'S', n: 'N', e: 'd' }),
    [isStreaming ? BODKIN.hairFlying : BODKIN.hairHanging, -10, 14 + pose.bob],
    [BODKIN.apron, -5, 4 + pose.bob],
    [BODKIN.head, -6, 11 + pose.bob],
  ];
  return figure(draw, BODKIN.tucked, [
    [BODKIN.fallen, -16, 0],
    [BODKIN.goggles, 7, 0],
  ]);
}

const LADLE = {
  hat: grid(`
    ..ww.www.ww.
    .wwwwwwwwwww
    .5wwwwwwwwww
    .55w5ww5ww5.
    ..5w5ww5ww..
    ..5w5ww5ww..
    ..45555555..`),
  head: grid(`
    .544SSSSSS4.
    5454wksswks.
    4544wksswks.
    .45Sppsssppp
    ..YSsssxxss.
    ...SSssssS..`),
  belly: grid(`
    ...55yyyyyyw....
    .55ww5wwyywwww..
    5www5wwwYwww3ww.
    5ww5wwww3wwwwwww
    sss5wwwwwwww3www
    SsS5wwww3wwwwww5
    ..VVvvvvvvvvvV..`),
  leg: grid('VvvV. VvvV. deee. ddeee'),
  tucked: grid(`
    ...ww.www.w...
    ..wwwwwwwwww..
    ..5w5ww5ww5w..
    .5455555555...
    5544SSSSSSSS..
    5w4Sskksskks..
    5wySppsssppp..
    5wwySssxxss...
    5wwwyySssssww.
    5wwww5sswwwwde
    .5wwwwSsvvvVde
    .55wwwVvvvVVde
    ..555VVvvVVdd.
    ....5VVVV.....`),
  fallen: grid(`
    .......wwww.............
    .....vww3www............
    ee..vvwwwwwww..4SSSSS4..
    de..vvww3wwwwysksksksks.
    devvvvwwwwwwyyssksssksS.
    .ee.Vvww55wwwysksksksks.
    devvVvwssS5w5ysspssspss.
    ddVVVV5SS5555Y.SSsxxSS..`),
};

function ladle(): PlayerFigure {
  const draw: Posed = (pose, isStreaming) => [
    ...legs(LADLE.leg, 1, pose, { v: 'V', e: 'd' }),
    [LADLE.belly, -8, 3 + pose.bob],
    [LADLE.head, -5, 10 + pose.bob],
    [LADLE.hat, isStreaming ? -6 : -5, 16 + pose.bob],
  ];
  return figure(draw, LADLE.tucked, [
    [turned(LADLE.hat, 1), 8, -1],
    [LADLE.fallen, -16, 0],
  ]);
}

const WISP = {
  cap: grid(`
    ..vvnnv.....
    .nnvvnnvv...
    .VnnvvnnvV..
    .VVnnvvnnVV.
    wwwwwwwwwww5`),
  tipHanging: grid('...vvn ..nvv. .vnn.. .vv... .n.... yfy... yyY...'),
  tipFlying: grid('yf..vn yynvvv ..nnv. ...... ...... ...... ......'),
  body: grid(`
    .iIIIIIIIII.
    iIwwIIIIIIII
    iIwIIwkIIwkI
    iIIIIkkIIkkI
    iIIIpIIIIIIp
    .iIIIIIkkII.
    ..iiIIIIIi..
    ..iIwwIwwII.
    .iIIiwwwwiI.
    ..iiIwwwI...`),
  tailTrailing: grid('I..iIIwII IIiIIIII. .iiIIii..'),
  tailCurled: grid('...iIIwII ..iIIIIi. Iiiiii...'),
  tucked: grid(`
    ....vnnvvn....
    ..nvvnnvvnn...
    .vnwwwwwwwww..
    nviIIIIIIIIII.
    nniIwwIIIIIII.
    yfiIwIkkIIkkII
    yyiIIpIIIIIIpI
    ..iIIIIIkIIIII
    I.iiIIIIIIIIIi
    Ii.iiIwwwwIIi.
    .IiiIIwwwIIIi.
    ..IIIIIIIIii..
    ....iiiiii....`),
  puddle: grid(`
    ......IIIIIIII......
    ....IIwwIIIIIIII....
    ...IIwIkIkIIkIkII...
    .IIIIIIIkIIIIkIIIII.
    IwIIIIIkIkIIkIkIIIIi
    .iiiIIIIIIIIIIIIiii.`),
};

function wisp(): PlayerFigure {
  // A ghost has no feet, so its tail flicks in time with the stride.
  const draw: Posed = ({ bob, near }, isStreaming) => [
    [near[0] > 0 ? WISP.tailTrailing : WISP.tailCurled, -6, 1 + bob],
    [WISP.body, -6, 4 + bob],
    [isStreaming ? WISP.tipFlying : WISP.tipHanging, -10, 12 + bob],
    [WISP.cap, -6, 14 + bob],
  ];
  return figure(draw, WISP.tucked, [
    [WISP.puddle, -10, 0],
    [WISP.tipHanging, -11, 3],
    [WISP.cap, -7, 5],
  ]);
}

/** Like the first hunter, each is drawn without a gun. */
export const HUNTER_FIGURES = { bodkin, ladle, wisp } satisfies Record<string, () => PlayerFigure>;
