import type { Palette } from '../../../../ui/pixels/bitmap.ts';

/** Every hue runs down to near black, so that each area can have a night of its own colour. */
export const PALETTE: Palette = {
  k: '#0b0712',
  w: '#fffaf0',
  // Stone and steel
  1: '#161122',
  2: '#251e38',
  3: '#3a3252',
  4: '#564c72',
  5: '#82789e',
  6: '#b8b0cc',
  7: '#5d7194',
  8: '#9db2cf',
  9: '#dce8f5',
  // Wood, skin and bone
  0: '#1d1215',
  a: '#33201f',
  b: '#52332a',
  c: '#7a4c34',
  d: '#a56e42',
  e: '#d2a468',
  S: '#d98f6c',
  s: '#f9cda4',
  A: '#b0a088',
  B: '#e9dfc4',
  // Leaf and marsh light
  G: '#0c1c1c',
  g: '#17352b',
  h: '#33622f',
  i: '#62993a',
  j: '#aed65a',
  H: '#1b564a',
  m: '#27a077',
  M: '#6ff2b0',
  // Blood, fire and gold
  Q: '#2c0f20',
  q: '#5e1530',
  r: '#b5233a',
  R: '#f2606a',
  O: '#c8501e',
  o: '#f58a25',
  Y: '#d9a030',
  y: '#ffdc5e',
  // Night and ice
  N: '#101a3a',
  n: '#1b3563',
  t: '#2869a8',
  u: '#4fb0dc',
  v: '#bdf0ff',
  // Wet rock
  T: '#0d1e28',
  U: '#183642',
  W: '#2c5866',
  // Sorcery
  D: '#24113f',
  p: '#42207a',
  P: '#7440c4',
  V: '#b98cf5',
  E: '#a8387e',
  F: '#f08cc8',
};

// A material lists its edge, shadow, body and highlight.
export const STONE = '1456';
export const ROCK = 'kUW7';
export const SOOT = 'k234';
export const IRON = 'k345';
export const STEEL = '2789';
export const SILVER = '389w';
export const LINEN = '469w';
export const FUR = 'N789';
export const BONE = 'aABw';
export const SKIN = 'bSss';
export const WOOD = '0bcd';
export const TAN = 'acde';
export const STRAW = 'bdey';
export const GOLD = 'bdYy';
export const LEAF = 'Ghij';
export const MOSS = 'Gghi';
export const JADE = 'GHmM';
export const RED = 'QqrR';
export const FIRE = 'qOoy';
export const GINGER = 'acOo';
export const BLUE = 'Nntu';
export const ICE = 'ntuv';
export const PURPLE = 'DpPV';
export const DUSK = 'kDpP';
export const PINK = 'QqEF';
