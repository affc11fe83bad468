import type { Palette } from '../../../../ui/pixels/bitmap.ts';

/** The sixteen EGA colours, the bright ones in capitals, and four darker tones for shadow. */
export const PALETTE: Palette = {
  k: '#000000',
  b: '#0000aa',
  g: '#00aa00',
  c: '#00aaaa',
  r: '#aa0000',
  m: '#aa00aa',
  o: '#aa5500',
  l: '#aaaaaa',
  d: '#555555',
  B: '#5555ff',
  G: '#55ff55',
  C: '#55ffff',
  R: '#ff5555',
  M: '#ff55ff',
  Y: '#ffff55',
  W: '#ffffff',
  n: '#16163f',
  u: '#4f2410',
  e: '#004a2a',
  p: '#4a0a52',
};

// Materials list their colours from shadow to highlight.
export const STONE = 'ndllW';
export const IRON = 'kndl';
export const STEEL = 'dlW';
export const BONE = 'dlWW';
export const WOOD = 'uuoo';
export const GOLD = 'uoYY';
export const HIDE = 'eggG';
export const ROBE = 'nbbB';
export const VELVET = 'urrR';
