import { melody } from '../../../../../ui/sound/note.ts';
import { bubbles, crash, swell, swish, tinkle } from '../materials.ts';
import { growl, type MonsterSounds, rattle, wail } from '../throats.ts';
import { after, clack, clang, glide, hiss, rush, thump } from '../voices.ts';

export const VOICES = {
  // Starched cloth and a tin tray.
  footman: {
    windUp: [...rattle([520, 600, 720], 0.07), swell('triangle', [190, 300], 0.3, 0.45)],
    attack: [swish(1700, 0.12, 0.55), ...clang(740, { at: 0.05, volume: 0.45, release: 0.16 })],
    death: [
      ...growl(240, 110, 0.25, 0.6),
      ...tinkle([880, 790, 740, 700, 680], 0.07, 0.3),
      thump(170, { at: 0.15, volume: 0.6, release: 0.1 }),
    ],
  },
  bat: {
    windUp: [
      ...bubbles([1500, 1800, 2200], 0.07, 0.4),
      rush(900, { volume: 0.4, attack: 0.18, release: 0.06, flutter: 0.05 }),
    ],
    attack: [
      glide({ shape: 'triangle', from: 3200, to: 1900, volume: 0.5, release: 0.08 }),
      swish(1500, 0.12, 0.55),
    ],
    death: [
      glide({ shape: 'triangle', from: 2900, to: 700, volume: 0.55, release: 0.22 }),
      rush(800, { volume: 0.5, release: 0.28, flutter: 0.07 }),
    ],
  },
  // A hinge, a lid and the loose change inside.
  mimic: {
    windUp: [swell('saw', [45, 140], 0.38, 0.5), ...growl(95, 150, 0.38, 0.6)],
    attack: [
      ...clack(340, 0.8),
      ...clack(260, 0.8, 0.07),
      thump(190, { at: 0.07, volume: 0.7, release: 0.1 }),
    ],
    death: [
      ...growl(170, 60, 0.4, 0.7),
      ...rattle([420, 330, 250], 0.08),
      ...after(0.22, tinkle([2600, 2200, 2400, 1900], 0.06, 0.22)),
    ],
  },
  // Marble grinds round on its plinth.
  bust: {
    windUp: [
      rush(600, { volume: 0.6, attack: 0.35, release: 0.06, flutter: 0.03 }),
      swell('triangle', [130, 260], 0.4, 0.5),
    ],
    attack: [
      thump(520, { volume: 0.8, release: 0.07 }),
      ...clack(900, 0.5),
      swish(2200, 0.12, 0.35),
    ],
    death: [...crash(160, 0.35, 0.9), ...after(0.06, rattle([1300, 950, 1050, 700, 520], 0.06))],
  },
  // He clears his throat and rings for service.
  butler: {
    windUp: [
      ...growl(100, 120, 0.14, 0.9),
      ...after(0.18, growl(115, 175, 0.3, 0.9)),
      ...after(0.2, tinkle([1568, 1760, 2093], 0.09, 0.25)),
    ],
    attack: [
      swish(1400, 0.16, 0.7),
      thump(200, { volume: 0.8, release: 0.12 }),
      ...clang(466, { at: 0.04, volume: 0.5, release: 0.35 }),
    ],
    death: [
      ...growl(170, 55, 1.1, 1),
      ...after(0.3, tinkle([2500, 2100, 2300, 1700, 1850, 1300, 1100], 0.09, 0.28)),
      ...after(1, [
        ...crash(120, 0.6, 1.1),
        ...clang(311, { volume: 0.4, release: 0.9, flutter: 0.09 }),
      ]),
    ],
  },
  // An outraged soprano, whose pearls scatter at the last.
  dowager: {
    windUp: [
      ...wail(390, 830, 0.55),
      hiss(4000, { volume: 0.14, attack: 0.45, release: 0.1, flutter: 0.06 }),
    ],
    attack: [
      glide({ shape: 'triangle', from: 1245, to: 880, volume: 0.65, sustain: 0.08, release: 0.2 }),
      ...clack(1600, 0.5),
      swish(1800, 0.22, 0.55),
    ],
    death: [
      ...wail(1050, 130, 1.7),
      ...melody('a5 f5 d5 a4 g#4 d4', 0.18, {
        shape: 'triangle',
        volume: 0.4,
        release: 0.4,
        flutter: 0.13,
      }),
      ...after(1.2, [
        ...crash(110, 0.6, 0.9),
        ...rattle([2100, 1800, 1950, 1500, 1600, 1250], 0.09),
      ]),
    ],
  },
} as const satisfies Readonly<Record<string, MonsterSounds>>;
