import { melody } from '../../../../../ui/sound/note.ts';
import { atEach } from '../background.ts';
import { bubbles, crash, swell, swish, twang } from '../materials.ts';
import type { Voice } from '../score.ts';
import { growl, type MonsterSounds, rattle, wail } from '../throats.ts';
import { after, clack, clang, glide, hiss, rush, thump } from '../voices.ts';

const PIPE: Voice = {
  shape: 'saw',
  volume: 0.26,
  attack: 0.03,
  sustain: 0.14,
  release: 0.25,
  lowPass: 2000,
};

export const VOICES = {
  // It plays a summons on its own ribs.
  bonecaller: {
    windUp: [...rattle([392, 466, 587, 698, 932], 0.08), swell('triangle', [147, 220], 0.45, 0.5)],
    attack: [
      ...clack(1175, 0.6),
      ...wail(220, 440, 0.3),
      thump(150, { volume: 0.7, release: 0.15 }),
    ],
    death: [...rattle([932, 698, 587, 466, 392, 294, 233], 0.06), ...wail(440, 110, 0.5)],
  },
  wraith: {
    windUp: [...wail(420, 900, 0.42), hiss(5000, { volume: 0.14, attack: 0.36, release: 0.06 })],
    attack: [
      swish(2600, 0.2, 0.6),
      glide({ shape: 'sine', from: 1100, to: 480, volume: 0.55, release: 0.2 }),
    ],
    death: [...wail(1000, 180, 0.6), hiss(3500, { volume: 0.22, attack: 0.05, release: 0.6 })],
  },
  archer: {
    windUp: [
      ...clack(850, 0.5),
      swell('saw', [60, 190], 0.45, 0.55),
      ...after(0.25, rattle([950, 1150], 0.1)),
    ],
    attack: [
      twang(220, 0.16, 0.7),
      ...clack(700, 0.4),
      hiss(4500, { volume: 0.25, attack: 0.02, release: 0.12 }),
    ],
    death: [twang(150, 0.3, 0.55), ...rattle([1250, 900, 1000, 640, 480], 0.055)],
  },
  grub: {
    windUp: [
      ...bubbles([170, 210, 270, 340], 0.06, 0.55),
      rush(700, { volume: 0.35, attack: 0.2, release: 0.06, flutter: 0.05 }),
    ],
    attack: [
      ...clack(560, 0.6),
      ...clack(440, 0.6, 0.05),
      thump(280, { volume: 0.4, release: 0.06 }),
    ],
    death: [
      thump(640, { volume: 0.8, release: 0.14 }),
      rush(1100, { volume: 0.5, release: 0.14, flutter: 0.04 }),
    ],
  },
  // A spade scrapes and digs, and the bell tolls for him.
  sexton: {
    windUp: [
      ...growl(72, 118, 0.55, 1),
      hiss(2400, { volume: 0.2, attack: 0.45, release: 0.1, flutter: 0.025 }),
    ],
    attack: [...crash(140, 0.35, 1.1), ...clang(415, { volume: 0.4, release: 0.2 })],
    death: [
      ...growl(130, 42, 1.2, 1.1),
      ...after(0.8, crash(110, 0.6, 1)),
      ...atEach([0.3, 1.2], clang(165, { volume: 0.55, release: 1.1 })),
    ],
  },
  // The wind goes out of the pipes when he falls.
  organist: {
    windUp: [
      ...melody('e3 g3 a#3 c#4 e4', 0.1, PIPE),
      rush(700, { volume: 0.3, attack: 0.45, release: 0.1 }),
    ],
    attack: [...melody('e2 b2 g3 f4', 0, PIPE), thump(150, { volume: 0.6, release: 0.18 })],
    death: [
      ...melody('e5 c5 a#4 g4 f4 e4', 0.12, PIPE),
      ...[165, 196, 247].map((from) =>
        glide({ ...PIPE, at: 0.7, from, to: from / 3, sustain: 0.5, release: 0.8 }),
      ),
      ...after(1.5, [...crash(110, 0.7, 1), ...rattle([800, 620, 680, 430], 0.08)]),
    ],
  },
} as const satisfies Readonly<Record<string, MonsterSounds>>;
