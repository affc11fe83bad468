import type { Palette } from '../../../../ui/pixels/bitmap.ts';

/** Rock is cold and floors are warm, so that where one can walk shows however small the map is. */
export const PALETTE: Palette = {
  k: '#07060c',
  w: '#fffaf0',
  // Rock
  1: '#13101e',
  2: '#211c32',
  3: '#352d4a',
  4: '#4d4366',
  5: '#71658c',
  6: '#a69cba',
  // Earth, leather and skin
  a: '#2e1d24',
  b: '#4f322e',
  c: '#714a38',
  d: '#926342',
  e: '#b0804f',
  f: '#d2a468',
  s: '#f7cfa0',
  // Filth and emerald
  g: '#1c3020',
  h: '#3d5528',
  i: '#68822f',
  j: '#a3b84a',
  m: '#12955a',
  M: '#5cf0a0',
  // Blood and fire
  q: '#56122a',
  r: '#b5233a',
  R: '#f2606a',
  o: '#f58a25',
  y: '#ffdc5e',
  // Cloth and crystal
  n: '#1b3563',
  t: '#2869a8',
  u: '#4fb0dc',
  v: '#bdf0ff',
  // The Shadow
  p: '#3b1a70',
  P: '#7a3fd6',
  V: '#c79bff',
  // Translucent, so that overlays can be stacked: haze, wind, shade and light.
  x: '#2fb84a50',
  X: '#48d04888',
  Z: '#b8ff5ad8',
  l: '#a8e4ff70',
  L: '#e2f7ffe8',
  z: '#07060c66',
  Y: '#ffeaa048',
  W: '#fff4c890',
};

// Materials list their colours from shadow to highlight.
export const ROCK = '123456';
export const EARTH = 'abcdef';
export const LEATHER = 'abcd';
export const SKIN = 'dfss';
export const TUNIC = 'nttu';
export const HIDE = 'ghij';
export const GLOOM = 'k11p';
