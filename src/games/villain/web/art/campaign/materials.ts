// Edge, shadow, body and highlight, as in the palette.
export const WAX = 'ceBw';
export const SALLOW = 'bAeB';
export const SNOW = '489w';
export const PLUMAGE = 'kN3t';
export const SWAMP = '0hij';
export const PELT = '0abc';
export const COPPER = 'abOo';
export const BOTTLE = 'kgHm';
export const FLESH = 'qEFF';
