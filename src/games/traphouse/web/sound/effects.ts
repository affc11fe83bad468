import { melody, type Sound } from '../../../../ui/sound/note.ts';
import { ROAR } from './monsters.ts';
import { clack, clang, glide, hiss, rush, thump } from './voices.ts';

/** Good news is tuneful, so that it stands out from the noise of a fight. */
const CHIME = { shape: 'triangle', volume: 0.55, sustain: 0.02, release: 0.22 } as const;
const HORN = { shape: 'square', volume: 0.3, sustain: 0.06, release: 0.2, lowPass: 2600 } as const;

const COMBAT = {
  hit: [thump(380, { volume: 0.7, release: 0.05 }), rush(1600, { volume: 0.5, release: 0.045 })],
  wallHit: [...clack(1500, 0.25), rush(3500, { volume: 0.22, release: 0.05 })],
  warded: [
    ...clang(620, { volume: 0.45, release: 0.22, flutter: 0.04 }),
    { shape: 'sine', frequency: 658, volume: 0.25, release: 0.2 },
  ],
  deflected: [
    ...clang(1750, { volume: 0.55, release: 0.18 }),
    glide({ shape: 'sine', from: 3400, to: 1500, volume: 0.25, release: 0.2 }),
    hiss(4000, { volume: 0.3, release: 0.02 }),
  ],
  hurt: [
    thump(170, { volume: 1.1, release: 0.15 }),
    glide({ shape: 'square', from: 420, to: 130, volume: 0.6, release: 0.22, lowPass: 2200 }),
    rush(1500, { volume: 0.6, release: 0.08 }),
  ],
  died: [
    thump(140, { volume: 1.2, release: 0.4 }),
    rush(800, { volume: 0.7, release: 0.5 }),
    ...melody('d4 c#4 a#3 a3', 0.2, { ...HORN, at: 0.25, volume: 0.45 }),
    ...clang(147, { at: 1.05, volume: 0.9, release: 1.3 }),
  ],
  dodge: [
    rush(1000, { volume: 0.5, attack: 0.07, release: 0.13 }),
    thump(150, { at: 0.19, volume: 0.35, release: 0.06 }),
  ],
  heartbeat: [
    thump(105, { volume: 1, attack: 0.01, release: 0.12 }),
    thump(88, { at: 0.19, volume: 0.75, attack: 0.01, release: 0.14 }),
  ],
} as const satisfies Readonly<Record<string, Sound>>;

const GEAR = {
  swap: [rush(2000, { volume: 0.22, attack: 0.03, release: 0.04 }), ...clack(900, 0.5, 0.06)],
  reloadStart: [
    ...clack(1150, 0.5),
    rush(2600, { at: 0.04, volume: 0.22, attack: 0.02, release: 0.1 }),
    ...clack(420, 0.35, 0.2),
  ],
  reloadDone: [
    ...clack(560, 0.7),
    thump(220, { volume: 0.4, release: 0.04 }),
    ...clack(1350, 0.7, 0.09),
  ],
  shell: [...clack(680, 0.45), thump(330, { at: 0.035, volume: 0.5, release: 0.05 })],
  dry: clack(1900, 0.5),
  denied: melody('d#3 c3', 0.09, { ...HORN, release: 0.04, lowPass: 1100 }),
  takeWeapon: [
    ...clack(600, 0.7),
    ...clack(1000, 0.7, 0.08),
    ...melody('d4 a4 d5', 0.07, { ...HORN, at: 0.1 }),
  ],
  takePotion: [
    ...clang(2100, { volume: 0.3, release: 0.12 }),
    ...melody('a5 d6', 0.07, { ...CHIME, at: 0.05 }),
  ],
  takeAmmo: [...clack(1200, 0.45), ...clack(1500, 0.45, 0.045), ...clack(2000, 0.45, 0.09)],
  drink: [
    ...melody('g3 a#3 d4', 0.1, { shape: 'sine', volume: 0.8, slide: 6, release: 0.07 }),
    ...melody('d5 f#5 a5 d6', 0.05, { ...CHIME, at: 0.3, volume: 0.35 }),
  ],
  potionEnded: melody('a5 f5 d5 a4', 0.08, { ...CHIME, volume: 0.35 }),
} as const satisfies Readonly<Record<string, Sound>>;

const HOUSE = {
  chest: [
    ...clack(450, 0.7),
    glide({ shape: 'saw', from: 55, to: 130, volume: 0.35, attack: 0.2, release: 0.1 }),
    ...melody('d5 f#5 a5 d6 f#6', 0.065, { ...CHIME, at: 0.25, release: 0.35 }),
  ],
  lock: [
    rush(2200, { volume: 0.45, sustain: 0.1, release: 0.04, flutter: 0.03 }),
    thump(130, { at: 0.14, volume: 1.1, release: 0.22 }),
    rush(700, { at: 0.14, volume: 0.6, release: 0.2 }),
    ...clang(233, { at: 0.14, volume: 0.45, release: 0.5 }),
  ],
  cleared: [
    rush(1600, { volume: 0.25, sustain: 0.15, release: 0.1, flutter: 0.04 }),
    ...melody('a4 d5 e5 a5', 0.085, HORN),
    ...melody('d4 . . d5', 0.085, { ...CHIME, release: 0.55 }),
  ],
  stairs: [
    ...[520, 440, 370, 310, 260].flatMap((step, index) => clack(step, 0.5, index * 0.12)),
    ...melody('d4 a3 f3 d3', 0.16, { ...CHIME, release: 0.5 }),
  ],
  perk: [
    ...melody('d5 a5 d6 e6 f#6 a6', 0.06, { ...CHIME, volume: 0.4, release: 0.4 }),
    ...melody('d4 f#4 a4', 0.03, { ...HORN, volume: 0.18, attack: 0.1, release: 0.6 }),
  ],
  lever: [
    ...[500, 560, 630].flatMap((tooth, index) => clack(tooth, 0.45, index * 0.05)),
    thump(160, { at: 0.19, volume: 1, release: 0.12 }),
    ...clang(340, { at: 0.19, volume: 0.35, release: 0.2 }),
  ],
} as const satisfies Readonly<Record<string, Sound>>;

const HAUNTINGS = {
  mark: [
    glide({ shape: 'sine', from: 220, to: 330, volume: 0.3, attack: 0.3, release: 0.2 }),
    glide({ shape: 'sine', from: 311, to: 466, volume: 0.22, attack: 0.3, release: 0.2 }),
  ],
  rise: [
    rush(700, { volume: 0.6, attack: 0.1, release: 0.25, flutter: 0.05 }),
    glide({ shape: 'triangle', from: 70, to: 190, volume: 0.5, attack: 0.15, release: 0.15 }),
  ],
  blink: [
    glide({ shape: 'sine', from: 1600, to: 250, volume: 0.45, release: 0.08 }),
    glide({ at: 0.08, shape: 'triangle', from: 300, to: 2200, volume: 0.5, release: 0.14 }),
  ],
  smash: [
    thump(115, { volume: 1.4, sustain: 0.05, release: 0.35 }),
    rush(1300, { volume: 0.8, release: 0.12 }),
    rush(320, { at: 0.04, volume: 0.8, release: 0.7, flutter: 0.08 }),
  ],
  roar: ROAR,
} as const satisfies Readonly<Record<string, Sound>>;

const TRAPS = {
  fuse: [
    hiss(4500, { volume: 0.3, attack: 0.02, sustain: 0.25, release: 0.1, flutter: 0.03 }),
    glide({ shape: 'sine', from: 900, to: 1900, volume: 0.15, attack: 0.3, release: 0.05 }),
  ],
  blast: [
    hiss(1500, { volume: 0.35, release: 0.04 }),
    thump(130, { volume: 1.2, sustain: 0.05, release: 0.35 }),
    rush(1400, { volume: 0.9, sustain: 0.04, release: 0.3 }),
    rush(260, { at: 0.08, volume: 0.65, release: 0.95 }),
    rush(3500, { at: 0.25, volume: 0.16, release: 0.5, flutter: 0.07 }),
  ],
  trapWarning: [...clack(1400, 0.35), ...clack(1750, 0.35, 0.08)],
  spikes: [
    hiss(4200, { volume: 0.3, attack: 0.015, release: 0.09 }),
    ...clang(1480, { at: 0.02, volume: 0.25, release: 0.16 }),
    thump(210, { volume: 0.45, release: 0.05 }),
  ],
  vent: [
    rush(650, { volume: 0.55, attack: 0.06, sustain: 0.2, release: 0.4 }),
    hiss(3000, { volume: 0.1, attack: 0.03, release: 0.5, flutter: 0.045 }),
  ],
  dart: [
    thump(620, { volume: 0.45, release: 0.03 }),
    hiss(5500, { volume: 0.22, attack: 0.01, release: 0.09 }),
    glide({ shape: 'sine', from: 2600, to: 1700, volume: 0.12, release: 0.11 }),
  ],
} as const satisfies Readonly<Record<string, Sound>>;

export const SOUNDS = { ...COMBAT, ...GEAR, ...HOUSE, ...HAUNTINGS, ...TRAPS } as const;

/** One step each: a soft heel for walking, and a gritty slap for sprinting. */
export const FOOTSTEPS: { readonly walk: Sound; readonly sprint: Sound } = {
  walk: [
    thump(130, { volume: 0.22, attack: 0.004, release: 0.06 }),
    rush(550, { volume: 0.14, attack: 0.004, release: 0.08 }),
  ],
  sprint: [
    thump(220, { volume: 0.26, release: 0.035 }),
    rush(2600, { volume: 0.22, release: 0.04 }),
    hiss(3500, { at: 0.02, volume: 0.05, release: 0.035 }),
  ],
};
