import { grid } from '../../../../../ui/pixels/bitmap.ts';
import { symmetric } from '../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../figure.ts';
import { type Brute, bruteFigure } from './brute.ts';

const GIANT: Brute = {
  skin: 'Sss',
  chin: 14,
  eyes: [
    [7, 7],
    [12, 7],
  ],
  blankEyes: { w: 's', B: 's' },
  head: grid(`
    .....OoooOo......
    ...OOooyooooO....
    ..OOoooooOoooO...
    .OOOoOsssssssOO..
    .OOOSssssssssss..
    .OOSSOOOsssOOOs..
    SsOSsswOOsOOwss..
    SSOSsswBsssBwss..
    SsOSspsssppsssp..
    .OOOSsssSpppSsO..
    .OOoOSoooSSSoooO.
    .OOoooyoooOooyooO
    .OOooooOxxxxOoooO
    .ROOoooOnxxnOooO.
    ..ROoOoooooooOoO.
    ..ROOOooyoooOOO..
    ...ROOoOoooOoOR..
    ....ROOOooOOOR...
    ......ROyYOR.....
    .......ROOR......
    ........RO.......`),
  torso: symmetric(
    grid(`
      ....NnnNnn
      ..NnnnnnNn
      .NnNnnNnnN
      .mNmNNmNNm
      .hGmGGmGGh
      hGGgGGGGGG
      hGgGGGGGGG
      hGGGGGGGGh
      hGGNNGGGGG
      hGGNmGGGGG
      hhGGGGGGGG
      hhhGGGGyyy
      ddeeeeeydd
      CdddddCYYY
      hhGGhGGGhG
      hhGhhGGhhh
      h.hh.hhh.h`),
    { g: 'G', n: 'N', e: 'd' },
  ),
  leg: grid(`
    CdddC..
    CdddC..
    CdddC..
    NnnnnN.
    mNmNNm.
    Cdeedd.
    Cddddee
    bCCCCCC`),
  hammerHead: grid(`
    .55555554.
    5544ed4443
    5444de4433
    4434ed4433
    4444de4333
    4443ed3332
    .33333322.`),
};

const CYCLOPS: Brute = {
  skin: 'BiI',
  chin: 19,
  eyes: [[9, 9]],
  blankEyes: { r: 'w', R: 'w', 1: 'w' },
  head: grid(`
    .........nn......
    ........nnN......
    .......NnNm......
    ....iiINNNmii....
    ..BiIIIiiiiiiii..
    .BiIIqqqiiiiqqii.
    .BiIiiqqqqqqqiiB.
    .BiiiBwwwwwwwwBB.
    iBiiBwwwRrrRwwwB.
    BiiiBwwRr11wRwwBi
    iBiiBwwRr11rRwwBB
    .BiiB5wwRrrRww5B.
    .BBiiB55wwww55BB.
    .BBiiiBBBBBBBBiB.
    .BBiiiiiiiiiiiiB.
    .BBiiqnqqnnqqnqB.
    ..BBiiqqqxxqqqiB.
    ...BBBiiiiiiiBB..`),
  torso: symmetric(
    grid(`
      ...BiiiBBB
      .BiIIIiiBB
      BiIIiiiiii
      BiIiiiiiii
      BiiiiIIiiB
      BiiiIiiiiB
      BBiiiiiiiB
      .BBBiiiiBB
      .BBiBBBBii
      ..BiiiiiiB
      ..BBiiBBBB
      ..BBiiiiiB
      ..CddddNnn
      ..YyyyYnkn
      .YydyyyYnn
      .YyyydyyYy
      .YYdyYYydy
      .Y.YY..YYY`),
    { I: 'i', y: 'Y' },
  ),
  leg: grid(`
    BiiiB..
    BiIiB..
    BiiiB..
    deedd..
    BiiiB..
    deedd..
    BiiiIi.
    BBininn`),
  hammerHead: grid(`
    ey.eeee.ed
    eYeSSeeeYd
    dYedddedYC
    dYddeddCYC
    dYdddddCYC
    CYCdCCCCYb
    CY.CCCC.Yb`),
};

const OGRE: Brute = {
  skin: 'deS',
  chin: 22,
  eyes: [
    [7, 7],
    [12, 7],
  ],
  blankEyes: { k: 'e', w: 'S' },
  head: grid(`
    ......22.2.........
    .......222.........
    .......RRR.........
    .....eSSSSee.......
    ...deSSSeeeeee.....
    e..deSeeeeeeeee..e.
    ee.debbbeeeebbbe.e.
    dSddewwkbeebkwweed.
    .dddeeddeSSeddeed..
    .YddneeeSSSSeend..
    ..ddwneebeebeenwe..
    .ddewneeeeeeeenwee.
    .ddennbbbbbbbbnnee.
    .ddeNnSnSSSnSSnNed.
    ..ddeeeeeeeeeeeed..
    ...CddddeeeedddC...`),
  torso: grid(`
    ......ddeeeeeeeedd......
    ...deeSSbbeeeeeeeeedd...
    ..deSSSe4bbeeeeeeeeedd..
    .deSSeeeebbbeeeeeeeeedd.
    .deSeeeeeeb4beeeeeeeedd.
    .ddeeeeeeeebbbeeeeeeddd.
    .ddddeeeedddb4beedddddd.
    .dddedddeSSSSbbbSSeeddd.
    ddeeeeSSssssSSb4bSSeeddd
    ddeeeSSssssSSSSbbbSSeedd
    deeeSSSsssSSSSSSb4bSeedd
    deeeSSSSSSSSSSSSSbbbeedd
    deeeSSSSSSSSSSSSSSb4bedd
    ddeeSSSSSSSSSddSSSSbbbdd
    ddeeeSSSSSSSSSdSSSSeebbd
    CddeeeSSSSSSSSSSSSeeeddC
    .CdddeeeeSSSSSSeeeedddC.
    .2233ddddeeeeeedddd3222.
    .xRRR333345554333322Rxx.
    .xRRRRrrR42224RRRRRRRxx.
    ..xRx.RRRRrrRRRRx.xRxx..
    .......xRRRRRRxx........`),
  leg: grid(`
    deeeed..
    deSeed..
    deeeed..
    ddeedd..
    .deeed..
    deeSSee.
    ddenenen`),
  hammerHead: grid(`
    ...w....w...
    ..45....54..
    ..34444443..
    w5445533325w
    .4343333224.
    ..33333322..
    w5433333225w
    .4322222224.
    ..45....54..
    ...w....w...`),
};

const SCHERIK: Brute = {
  skin: 'Ggl',
  chin: 19,
  eyes: [
    [6, 9],
    [12, 9],
  ],
  blankEyes: { w: 'l', h: 'G' },
  head: grid(`
    n......rrrr.......n
    nn...RrrRRrr.....nn
    Nn..RR..yyR......nN
    Nnn..YyfffyyY...nnN
    .NnnYyffyyyyyY.nnN.
    .mNNYyfyyrryyyYNNm.
    ..mYYyyyyRRyyyYYm..
    ...dYYYYYyyYYYYd...
    g..YGhhhgyYghhhG..g
    ggGYGgwrhyYhrwgGGgg
    .GgYGggggYYgggggGG.
    ..GYGwggllllgggwG..
    ...YGwnghgghggnwG..
    ...dGnnhhhhhhhnnG..
    ....GgnhnhhhnhngG..
    ....GGgglllggggG...
    ......GGGGGGGG.....`),
  torso: symmetric(
    grid(`
      ....RRYYYYY
      ..RRYyyyyYY
      .RRYyfffyyy
      .RRYyffyyyy
      .RRYyfyyyyY
      xRRYyyyyyYr
      xRRYYyyyyYr
      xRRdYYYYYYY
      xRRxdYyyyyy
      xRRxdYYYYYY
      xRRxdYyyyyy
      xRxx2222Nnn
      xRxx3333nkn
      xRxYyfyYxnn
      xRxYyyyYRrr
      xxYyyyYdRrr
      xxYYYYYdRRr
      x.x.....xRR`),
    { f: 'y', r: 'R' },
  ),
  leg: grid(`
    hGGGh..
    hGGGh..
    GgggG..
    YyfyY..
    dYYYd..
    YyyyY..
    Yyyffy.
    dYYYYYy`),
  hammerHead: grid(`
    ....ff....
    ff..yY..yy
    fyyffyyyyY
    yyYyIiyYYY
    yyYyiByYYd
    yYYYYYYYYd
    YY..Yd..dd`),
  pauldron: grid(`
    ....n....
    ..YnnNy..
    .YffyyyY.
    YyfyyyyYY
    YyyyyyYYd
    dYYYYYYdd`),
};

export function giant(): Figure {
  return bruteFigure(GIANT);
}

export function cyclops(): Figure {
  return bruteFigure(CYCLOPS);
}

export function ogre(): Figure {
  return bruteFigure(OGRE);
}

export function scherik(): Figure {
  return bruteFigure(SCHERIK);
}
