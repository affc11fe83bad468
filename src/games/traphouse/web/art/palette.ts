import type { Palette } from '../../../../ui/pixels/bitmap.ts';

/** Each ramp runs from dark to light. Shadows lean to purple, and lights to yellow. */
export const PALETTE: Palette = {
  k: '#140c1c',
  w: '#ffffff',
  // Steel and grey stone.
  '1': '#221c30',
  '2': '#38364d',
  '3': '#565b75',
  '4': '#838fa8',
  '5': '#bdcad9',
  // Wood. `b`, `c` and `C` lie close together so that floorboards stay calm.
  a: '#2e1c24',
  b: '#432b2e',
  c: '#523631',
  C: '#5a3c33',
  d: '#83502f',
  e: '#b57d48',
  // Skin.
  S: '#d98c68',
  s: '#f9c99c',
  // Bone.
  m: '#87726c',
  N: '#c2af96',
  n: '#f3e9cc',
  // Blood, and the red potion.
  x: '#5c1430',
  R: '#a8203c',
  r: '#ee3b3b',
  p: '#ff8f7d',
  // Fire and gold, and the yellow potion.
  O: '#d9571f',
  o: '#ff9630',
  Y: '#d1962b',
  y: '#ffd84a',
  f: '#fff5b0',
  // Moss, and the green potion.
  h: '#24493e',
  G: '#3f7d48',
  g: '#72bb4e',
  l: '#bfe878',
  // Crypt stone.
  t: '#22323f',
  T: '#2d424c',
  u: '#334a53',
  U: '#507374',
  z: '#8aaea3',
  // Basalt.
  A: '#2c2230',
  D: '#3b303b',
  E: '#433640',
  F: '#6a555c',
  // The void.
  q: '#2e1755',
  V: '#562c91',
  v: '#8d52d9',
  j: '#d9a0ff',
  // Ice, and the blue potion.
  B: '#2a4fa8',
  i: '#3f97f0',
  I: '#a5ecff',
  // Magenta is kept for monsters' missiles and magic, so that it always means danger.
  P: '#b0177f',
  M: '#ff3fb4',
  // Translucent: silk, soot and the glow of magic.
  H: '#ffffff38',
  W: '#ffffffb8',
  J: '#140c1c50',
  K: '#140c1ca0',
  Q: '#a35cf038',
  X: '#ff3fb470',
};
