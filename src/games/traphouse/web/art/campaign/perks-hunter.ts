/** Perks of the hunter's own nerve, skill and purse. */
export const HUNTER_PERKS = {
  // A coat that bristles.
  'thorn-coat': `
    ...w........w...
    ...nn.N..N.nn...
    w...ggNaaNgG...w
    .nngglgNNggGGnn.
    ..gglgggGgggGG..
    ..glgggyGggggG..
    wnglhgggGgghgGnw
    ..gghggyGgghgG..
    ..gghgggGgghGG..
    wnGGhddyyddhGGnw
    ..ss.gggGggGss..
    ....gglgGggG....
    ..nngggg.gggGnn.
    .w..GGGG.GGGG..w`,
  // A racing heart.
  adrenaline: `
    .....rrr...rrr..
    ....rpwpr.ryfrR.
    www.rwprrryfrrRR
    ....rprrryfyrrRR
    .ww.rrrryffrrrRR
    ....rrryfwwffyRR
    wwww.rrrrrfyrRR.
    ......rrrfyrRR..
    ..www..rfyrRR...
    ........yrRR....
    .........RR.....`,
  // A star between stage curtains.
  encore: `
    yyyyyyyyyyyyyyyy
    rprRrprRRrprRrpR
    rprRrR....RrRrpR
    rprRR..ff..RRrpR
    rprR...fy...RrpR
    rpR...ffyy...RpR
    rRffffwfyyyyyyRR
    yy.yffyyyyyyY.yy
    rR..yyyyyyyY..rR
    rpR..yyyyyY..RpR
    rpR.yyyYYyyY.RpR
    rpR.yY....YY.RpR
    rRR..........RRR
    eeeeeeeeeeeeeeee
    dddddddddddddddd`,
  // A horn being blown.
  'war-cry': `
    ..............r.
    ..........yy.r..
    .........nyY....
    ........nwyd..rr
    .......nwnyd....
    yy...nnwnnyd.rrr
    yfnynwwnnNyd....
    YYNYnnnnNNyd..rr
    ...YNNNNNmyY....
    ...d..mmm.YY.r..
    ...d.....d....r.
    ....d...d.......
    .....ddd........`,
  // A sale tag.
  haggler: `
    .......nn.......
    ......n..n......
    ......nww.......
    .....wwnwww.....
    ....wwwkkwww....
    ...wwwwkkwwwn...
    ..wwwwwwwwwwwn..
    ..wwrrrwwwwrwn..
    ..wwrwrwwwrrwn..
    ..wwrrrwwrrwwn..
    ..wwwwwwrrwwwn..
    ..wwwwwrrwwwwn..
    ..wwwwrrwrrrwn..
    ..wwwrrwwrwrwn..
    ..wwwrwwwrrrwn..
    ..nnnnnnnnnnNN..`,
  // A coin dropping into a china pig.
  'piggy-bank': `
    ......yfy.......
    .....yfwyY......
    .....yfyyY......
    ......yYY.......
    ...........pp...
    ....ppxxxppSp...
    ..ppsssppppppp..
    p.pssppppppkpp..
    .ppspppppppkppss
    .pppppppppppppxs
    .SppppppppppppSS
    ..SpppppppppSS..
    ...SSSSSSSSSS...
    ...pS.....pS....
    ...SS.....SS....`,
  // A bottle that makes its drinker see stars.
  'stiff-drink': `
    ..y..........y..
    .yfy..eed...yfy.
    yfwfy.edd..yfwfy
    .yfy.55554..yfy.
    .y.y..w54...y.y.
    ......w54.......
    .....5w554......
    ....5woooO4.....
    ....wooooOO.....
    ....wnnnnnN.....
    ....onknknN.....
    ....onnknnN.....
    ....onknknN.....
    ....oyooOOO.....
    ....OOOOOOd.....`,
};
