import { melody, type Sound } from '../../../../ui/sound/note.ts';
import {
  bubbles,
  crash,
  flame,
  ratchet,
  spark,
  splash,
  swell,
  swish,
  tinkle,
  twang,
} from './materials.ts';
import type { Voice } from './score.ts';
import { after, clack, clang, glide, hiss, rush, thump } from './voices.ts';

const CHIME: Voice = { shape: 'triangle', volume: 0.55, sustain: 0.02, release: 0.22 };
const HORN: Voice = { shape: 'square', volume: 0.3, sustain: 0.06, release: 0.2, lowPass: 2600 };

export const CAMPAIGN_WEAPON_SOUNDS = {
  lobber: [
    thump(260, { volume: 1.1, release: 0.13 }),
    ...bubbles([180], 0, 0.5),
    rush(900, { volume: 0.6, release: 0.16 }),
  ],
  // Each puff fades in as the last fades out, so fifteen a second make one roar.
  blowlamp: [
    rush(1100, { volume: 0.6, attack: 0.03, sustain: 0.035, release: 0.05 }),
    hiss(3500, { volume: 0.12, attack: 0.02, release: 0.07 }),
  ],
  // Whole cycles fit a twentieth of a second, so one shot does not cancel the next.
  'burning-glass': [
    {
      shape: 'triangle',
      frequency: 660,
      volume: 0.3,
      attack: 0.025,
      sustain: 0.025,
      release: 0.025,
    },
    { shape: 'sine', frequency: 1000, volume: 0.16, attack: 0.025, sustain: 0.025, release: 0.025 },
    hiss(6000, { volume: 0.14, attack: 0.01, release: 0.05 }),
  ],
  hanger: [
    rush(1900, { volume: 0.65, attack: 0.03, release: 0.25, flutter: 0.06 }),
    twang(520, 0.2, 0.45),
  ],
  'storm-jar': [
    ...spark(1700, 0.16, 0.55),
    thump(240, { volume: 0.7, release: 0.08 }),
    ...clang(1400, { volume: 0.18, release: 0.14 }),
    rush(350, { at: 0.06, volume: 0.4, release: 0.3 }),
  ],
  harpoon: [
    thump(200, { volume: 1, release: 0.12 }),
    rush(2600, { volume: 0.6, release: 0.08 }),
    twang(130, 0.22, 0.4),
    ...after(0.1, ratchet(1500, 1000, 5, 0.2)),
  ],
  longbow: [
    twang(175, 0.22, 0.8),
    thump(300, { volume: 0.6, release: 0.04 }),
    hiss(4000, { volume: 0.28, attack: 0.02, release: 0.16 }),
  ],
  icebox: [
    thump(300, { volume: 0.7, release: 0.06 }),
    hiss(5500, { volume: 0.3, release: 0.16 }),
    ...tinkle([2350, 3100], 0.04, 0.25),
  ],
  pump: [
    rush(2200, { volume: 0.65, attack: 0.015, release: 0.12 }),
    ...bubbles([240, 380], 0.04, 0.6),
  ],
  'oil-can': [
    ...clack(620, 0.55),
    ...after(0.03, bubbles([150, 200], 0.06, 0.8)),
    rush(800, { at: 0.03, volume: 0.4, release: 0.1 }),
  ],
  bellows: [
    swish(750, 0.3, 0.95),
    thump(130, { volume: 0.6, attack: 0.02, release: 0.14 }),
    glide({
      shape: 'saw',
      from: 170,
      to: 115,
      volume: 0.15,
      attack: 0.05,
      release: 0.2,
      lowPass: 900,
    }),
  ],
  hive: [
    thump(380, { volume: 0.6, release: 0.04 }),
    ...[210, 223].map((from) =>
      glide({
        shape: 'saw',
        from,
        to: from * 1.35,
        volume: 0.35,
        attack: 0.04,
        sustain: 0.08,
        release: 0.14,
        lowPass: 2400,
      }),
    ),
  ],
  'saw-thrower': [
    thump(250, { volume: 0.8, release: 0.07 }),
    glide({ shape: 'saw', from: 950, to: 520, volume: 0.4, noise: 0.6, release: 0.25 }),
    ...clang(1650, { volume: 0.25, release: 0.25 }),
  ],
  firework: [
    thump(220, { volume: 0.9, release: 0.09 }),
    ...flame(2800, 0.35, 0.6),
    glide({ shape: 'sine', from: 1100, to: 2700, volume: 0.25, attack: 0.06, release: 0.35 }),
  ],
  'tack-gun': [
    ...clack(1500, 0.6),
    thump(420, { volume: 0.6, release: 0.035 }),
    hiss(5000, { volume: 0.2, release: 0.04 }),
  ],
  plughole: [
    glide({ shape: 'sine', from: 160, to: 700, volume: 0.95, release: 0.06 }),
    ...after(0.08, bubbles([330, 260, 200, 150], 0.07, 0.55)),
    swish(600, 0.4, 0.5),
  ],
  'dinner-bell': [
    ...clack(1300, 0.35),
    ...clang(880, { volume: 0.65, release: 0.5 }),
    ...clang(887, { at: 0.11, volume: 0.35, release: 0.45 }),
  ],
  mallet: [
    swish(600, 0.2, 0.8),
    thump(170, { at: 0.07, volume: 0.8, release: 0.12 }),
    ...clack(300, 0.45, 0.07),
  ],
  poker: [
    swish(2600, 0.1, 0.6),
    hiss(4000, { at: 0.03, volume: 0.18, release: 0.15, flutter: 0.03 }),
    ...clang(1150, { at: 0.02, volume: 0.18, release: 0.1 }),
  ],
  pan: [
    swish(1000, 0.14, 0.65),
    ...clang(440, { at: 0.05, volume: 0.5, release: 0.3, flutter: 0.07 }),
  ],
  crook: [
    swish(1400, 0.2, 0.7),
    glide({ shape: 'sine', from: 330, to: 620, volume: 0.25, attack: 0.08, release: 0.08 }),
    ...clack(520, 0.5, 0.12),
  ],
} as const satisfies Readonly<Record<string, Sound>>;

/** A room may spring many at once, so they are no louder than spikes. */
const TRAPS = {
  claimed: [...clack(900, 0.45), ...melody('a5 e6', 0.06, { ...CHIME, at: 0.03, volume: 0.45 })],
  set: [...ratchet(700, 1300, 3, 0.13), thump(240, { at: 0.14, volume: 0.55, release: 0.06 })],
  snap: [
    ...clack(1100, 0.7),
    thump(260, { volume: 0.55, release: 0.06 }),
    ...clang(930, { at: 0.015, volume: 0.25, release: 0.14 }),
  ],
  jet: [
    hiss(5000, { volume: 0.28, attack: 0.03, sustain: 0.15, release: 0.3 }),
    ...after(0.08, tinkle([2800, 3300], 0.1, 0.1)),
  ],
  press: [
    ...crash(135, 0.22, 0.75),
    ...clang(185, { volume: 0.22, release: 0.25 }),
    hiss(4000, { at: 0.2, volume: 0.1, release: 0.25 }),
  ],
  saw: [
    glide({
      shape: 'saw',
      from: 520,
      to: 860,
      volume: 0.35,
      attack: 0.03,
      sustain: 0.08,
      release: 0.12,
      noise: 0.6,
    }),
    hiss(4500, { volume: 0.16, release: 0.22, flutter: 0.02 }),
  ],
  coil: [
    ...spark(1000, 0.3, 0.35),
    { shape: 'saw', frequency: 100, volume: 0.3, sustain: 0.12, release: 0.18, lowPass: 1200 },
  ],
} as const satisfies Readonly<Record<string, Sound>>;

const MISHAPS = {
  arc: spark(2100, 0.09, 0.35),
  slam: [...crash(180, 0.18, 1), ...clack(380, 0.45)],
  fall: [
    glide({
      shape: 'sine',
      from: 1200,
      to: 260,
      volume: 0.5,
      attack: 0.02,
      sustain: 0.1,
      release: 0.45,
    }),
    ...after(0.62, crash(110, 0.2, 0.45)),
  ],
  frozen: [
    hiss(6000, { volume: 0.2, attack: 0.12, release: 0.08, flutter: 0.025 }),
    ...tinkle([1760, 2350, 3140], 0.05, 0.3),
  ],
  shatter: [
    hiss(3500, { volume: 0.4, release: 0.1 }),
    thump(340, { volume: 0.5, release: 0.05 }),
    ...tinkle([3300, 2500, 2900, 2000, 2300, 1600], 0.04, 0.28),
  ],
  ignite: [...flame(900, 0.4, 0.65), thump(130, { volume: 0.45, attack: 0.03, release: 0.12 })],
  splash: splash(0.28, 0.45),
} as const satisfies Readonly<Record<string, Sound>>;

const REWARDS = {
  coin: [
    ...clang(2350, { volume: 0.3, release: 0.05 }),
    ...clang(2640, { at: 0.035, volume: 0.25, release: 0.11 }),
  ],
  combo: [...melody('d5 a5 e6', 0.045, { ...CHIME, volume: 0.45 }), ...melody('d4', 0, HORN)],
  bought: [
    ...tinkle([2400, 2100, 2700], 0.045, 0.28),
    ...clack(480, 0.6, 0.15),
    ...melody('f#5 d6', 0.09, { ...CHIME, at: 0.2 }),
  ],
  secret: [
    rush(500, { volume: 0.5, attack: 0.05, sustain: 0.2, release: 0.2, flutter: 0.04 }),
    ...melody('d5 e5 g#5 . a5 e6', 0.09, { ...CHIME, at: 0.25, volume: 0.45, release: 0.45 }),
  ],
  skill: [
    swish(2400, 0.2, 0.45),
    swell('triangle', [290, 880], 0.14, 0.5),
    ...melody('d6', 0, { ...CHIME, at: 0.12 }),
  ],
  travel: [swish(1200, 0.4, 0.45), ...melody('a4 e5 b5 e5 a5', 0.055, { ...CHIME, volume: 0.35 })],
  won: [
    ...melody('d4 a4 f#4 a4 d5 . b4 c#5 e5 . d5', 0.14, HORN),
    ...melody('d3 . . . f#3 . g3 . a3 . d3', 0.14, { ...CHIME, release: 0.4 }),
    ...melody('f#4 a4 f#5', 0.02, { ...HORN, at: 1.4, volume: 0.18, sustain: 0.4, release: 0.9 }),
    ...melody('d6 f#6 a6 d7', 0.08, { ...CHIME, at: 1.5, volume: 0.25, release: 0.6 }),
  ],
} as const satisfies Readonly<Record<string, Sound>>;

export const CAMPAIGN_SOUNDS = { ...TRAPS, ...MISHAPS, ...REWARDS } as const;
