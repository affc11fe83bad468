import type { Palette } from '../pixels/bitmap.ts';

/** Each ramp runs from dark to light, cooling in the shadows and warming towards the torches. */
export const PALETTE: Palette = {
  // Stone and steel
  0: '#0a0612',
  1: '#150e24',
  2: '#1f1731',
  3: '#2d2341',
  4: '#463a5e',
  5: '#6a5f84',
  6: '#9d97b5',
  7: '#d3d2e3',
  w: '#fffaf0',
  // Blood and fire
  m: '#3d0f26',
  r: '#7a1630',
  R: '#c42b35',
  o: '#f0642a',
  O: '#fca032',
  y: '#ffd95a',
  Y: '#fff3b0',
  // Wood and brass
  d: '#3a1f22',
  e: '#66372a',
  E: '#9c5c30',
  g: '#c98f3a',
  // Skin and bone
  S: '#d48867',
  s: '#f7c59b',
  I: '#a89880',
  i: '#e6d9b8',
  // Moss and leaf
  f: '#0f2a2c',
  F: '#1a4d3a',
  l: '#2f8443',
  L: '#6cc24a',
  h: '#c4ef6e',
  // Night and sky
  n: '#141c52',
  N: '#233a94',
  b: '#3a6fe0',
  B: '#6fb8f7',
  t: '#1c8c9c',
  c: '#62f0ee',
  // Sorcery
  p: '#41196b',
  P: '#7a2ba0',
  v: '#d84ad0',
  k: '#ff9cc0',
};
