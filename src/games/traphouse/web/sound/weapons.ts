import type { Sound } from '../../../../ui/sound/note.ts';
import { after, clack, clang, glide, hiss, rush, thump } from './voices.ts';

const PUMP: Sound = [
  rush(2400, { volume: 0.3, attack: 0.04, release: 0.03 }),
  ...clack(520, 0.7, 0.05),
  rush(3200, { at: 0.14, volume: 0.3, attack: 0.04, release: 0.02 }),
  ...clack(780, 0.8, 0.19),
];

/** Up, back, forward and down, all within the second between shots. */
const BOLT: Sound = [
  ...clack(1300, 0.45),
  hiss(3000, { at: 0.08, volume: 0.14, attack: 0.07, release: 0.02 }),
  ...clack(850, 0.6, 0.16),
  hiss(2200, { at: 0.28, volume: 0.14, attack: 0.06, release: 0.02 }),
  ...clack(1050, 0.6, 0.35),
  ...clack(1600, 0.5, 0.45),
];

/** A shot is a crack, a body and a tail. Rapid guns keep the tail short, or a burst would blur. */
export const WEAPON_SOUNDS = {
  m1911: [
    hiss(2500, { volume: 0.45, release: 0.02 }),
    thump(280, { volume: 1, release: 0.07 }),
    rush(3000, { volume: 0.8, release: 0.07 }),
    rush(1100, { at: 0.02, volume: 0.25, release: 0.15 }),
  ],
  'desert-eagle': [
    hiss(1800, { volume: 0.45, release: 0.03 }),
    thump(200, { volume: 1.2, release: 0.15 }),
    rush(2100, { volume: 0.9, sustain: 0.02, release: 0.11 }),
    rush(700, { at: 0.04, volume: 0.45, release: 0.36 }),
    ...clang(1250, { at: 0.03, volume: 0.12, release: 0.18 }),
  ],
  mp40: [
    hiss(2000, { volume: 0.3, release: 0.01 }),
    glide({ shape: 'square', from: 240, to: 90, volume: 0.7, release: 0.06, lowPass: 1400 }),
    rush(1700, { volume: 0.8, release: 0.1 }),
    ...clack(700, 0.25, 0.05),
  ],
  m14: [
    hiss(3500, { volume: 0.55, release: 0.04 }),
    thump(340, { volume: 1, release: 0.08 }),
    rush(5000, { volume: 0.9, release: 0.1 }),
    rush(1900, { at: 0.03, volume: 0.28, release: 0.21 }),
  ],
  ksg: [
    hiss(1200, { volume: 0.35, release: 0.05 }),
    thump(150, { volume: 1.1, release: 0.2 }),
    rush(1500, { volume: 1.05, sustain: 0.04, release: 0.17 }),
    rush(450, { at: 0.06, volume: 0.5, release: 0.36 }),
    ...after(0.45, PUMP),
  ],
  ak47: [
    hiss(2200, { volume: 0.4, release: 0.025 }),
    thump(190, { volume: 0.85, release: 0.09 }),
    glide({ shape: 'saw', from: 150, to: 70, volume: 0.4, noise: 1, release: 0.08 }),
    rush(2600, { volume: 0.85, release: 0.08 }),
    rush(800, { at: 0.03, volume: 0.3, release: 0.11 }),
  ],
  minigun: [
    hiss(4000, { volume: 0.4, release: 0.015 }),
    glide({ shape: 'saw', from: 190, to: 110, volume: 1.1, sustain: 0.01, release: 0.06 }),
    rush(3800, { volume: 0.9, release: 0.05 }),
    // The motor lasts from one shot to the next, so a burst whines without a break.
    { shape: 'triangle', frequency: 880, volume: 0.14, sustain: 0.05, release: 0.01 },
  ],
  l96a1: [
    hiss(4500, { volume: 0.55, release: 0.06 }),
    glide({ shape: 'saw', from: 2200, to: 300, volume: 0.3, release: 0.06 }),
    thump(240, { volume: 1.05, release: 0.14 }),
    rush(4200, { volume: 0.85, release: 0.15 }),
    rush(1400, { at: 0.07, volume: 0.35, release: 0.5 }),
    ...after(0.42, BOLT),
  ],
  barrett: [
    hiss(1500, { volume: 0.45, release: 0.03 }),
    thump(120, { volume: 1.25, sustain: 0.04, release: 0.24 }),
    rush(1100, { volume: 0.95, sustain: 0.03, release: 0.17 }),
    rush(300, { at: 0.08, volume: 0.55, release: 0.6 }),
    ...clack(420, 0.4, 0.16),
  ],
  knife: [
    hiss(3800, { volume: 0.35, attack: 0.03, release: 0.06 }),
    rush(2200, { volume: 0.4, attack: 0.02, release: 0.05 }),
  ],
  sword: [
    rush(1200, { volume: 0.7, attack: 0.05, release: 0.11 }),
    hiss(5000, { at: 0.02, volume: 0.22, attack: 0.03, release: 0.1 }),
    ...clang(1900, { at: 0.03, volume: 0.2, attack: 0.02, release: 0.22 }),
  ],
} as const satisfies Readonly<Record<string, Sound>>;
