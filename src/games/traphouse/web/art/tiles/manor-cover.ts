const BOOKCASE = `
  eeeeeeeeeeeeeeeeee
  edddddddddddddddde
  edddddddddddddddde
  eeeeeeeeeeeeeeeeee
  bCCCCCCCCCCCCCCCCb
  daaaaaaaaaaaaaaaaC
  daRRaaGGaaaaaVVaaC
  daRxBBGhNaaaaVqRaC
  daYYBBYYNaBBaYYRaC
  daRxYYGhmaaBBVqYaC
  daRxBBGhNaaBBVqRaC
  deeeeeeeeeeeeeeeeC
  daaaaaaaaaaaaaaaaC
  daaNnnnaaaaBBaaRaC
  daNnnnnnaGGBBNNRaC
  daNknnknaYYYYmmYaC
  daaNnnnaaGhBBNNRaC
  daaNaNaaaGhBBNNRaC
  deeeeeeeeeeeeeeeeC
  dCCCCCCCbCCCCCCCCC
  dCddddddbddddddbCC
  dCdCCCCybyCCCCCbCC
  dCdCCCCCbCCCCCCbCC
  dCbbbbbbbbbbbbbbCC
  ddddddddddddddddCC
  bbbaaaaaaaaaaaabbb`;

const CRATE = `
  44eeeeeeeeeeeeee44
  4eddddddddddddddb4
  edeeeeeeeeeeeeeede
  edddddddddddddddde
  edeeeeeeeeeeeeeede
  edddddddddddddddde
  edeeeeeeeeeeeeeede
  55SSSSSSSSSSSSSS55
  43dddddddddddddd43
  ddbbbbbbbbbbbeeddC
  ddbCCbCCbCCeeddbdC
  ddbCCbCCbeeddbbbdC
  ddbCCbCeeddbbCCbdC
  ddbCCeeddbbCbCCbdC
  ddbeeddbbCCCbCCbdC
  ddeddbbCbCCCbCCbdC
  ddddbbbbbbbbbbbbdC
  44eeeeeeeeeeeeee43
  33CCCCCCCCCCCCCC32`;

const ARMCHAIR = `
  ......YyyyyY......
  ...YYYVVVVVVYYY...
  ..YVVvvvvvvvvVVd..
  ..YVvvVvvvvVvvVd..
  ..YVvvvvvvvvvvVd..
  ..YVvvvvVVvvvvVd..
  ..YVvvvvvvvvvvVd..
  ..YVvvVvvvvVvvVd..
  ..YVVvvvvvvvvVVd..
  .vjvVVvvvvvvVVvjv.
  vjvvvqVVVVVVqvjvvV
  vvvvVqqqqqqqqvvvvV
  VvvVqvjjjjvvvqvvVV
  qVVVqvvvvvvvvqVVVq
  qVYVqvvvvvvvvqVYVq
  qVVVqVVVVVVVVqVVVq
  qVVVqqqqqqqqqqVVVq
  qVVVVVVVVVVVVVVVVq
  YdYdYdYdYdYdYdYdYd
  .edaaaaaaaaaaaaed.
  edd............edd`;

const GRANDFATHER_CLOCK = `
  ........yY........
  ....eee.YY.eee....
  ..eeddeeeeeeddee..
  ..dddddYYYYddddC..
  ..ddbYYnnnnYYbdC..
  ..ddbYnnnknnYbdC..
  ..ddYnnnnknnnYdC..
  ..ddYmnnnkkknYdC..
  ..ddYnnnnnnnnYdC..
  ..ddbYNnnnnNYbdC..
  ..ddbYYNmNNYYbdC..
  ..eeeeeYYYYeeeed..
  ...bbbbbbbbbbbb...
  ...eddaaaaaaddC...
  ...edaIaaYaaadC...
  ...eda3aaYaaadC...
  ...edaaaYaaaadC...
  ...edaaaYaaaadC...
  ...edaayyYaaadC...
  ...edayfyYYaadC...
  .eeedaaYYYaaadCee.
  eededdddddddddCdee
  eeeeeeeeeeeeeeeeee
  ddbbbbbbbbbbbbbbdC
  ddbCCCCCYYCCCCCedC
  ddbeeeeeeeeeeeeedC
  ddddddddddddddddCC
  bbbaaaaaaaaaaaabbb`;

/** Each is 18 wide, so that it fills a tile once outlined. */
export const MANOR_COVER = [BOOKCASE, CRATE, ARMCHAIR, GRANDFATHER_CLOCK];
