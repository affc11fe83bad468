import type { Sound } from '../../../../ui/sound/note.ts';
import { growl, type MonsterSounds, rattle, wail } from './throats.ts';
import { after, clack, clang, glide, hiss, rush, thump } from './voices.ts';

/** A bigger spider has a lower voice and chitters more slowly. */
function spider(voice: number, chitter: number): MonsterSounds {
  const fangs = { shape: 'saw', volume: 0.5, flutter: chitter } as const;
  return {
    windUp: [
      glide({ ...fangs, from: voice, to: voice * 1.6, attack: chitter * 6, release: 0.06 }),
      hiss(voice * 3, { volume: 0.2, attack: chitter * 6, release: 0.06, flutter: chitter }),
    ],
    attack: [
      ...clack(voice, 0.7),
      ...clack(voice * 0.7, 0.7, chitter * 1.5),
      hiss(voice * 2, { volume: 0.25, release: chitter * 4 }),
    ],
    death: [
      glide({ shape: 'saw', from: voice * 1.5, to: voice / 3, volume: 0.4, release: chitter * 7 }),
      rush(voice, { volume: 0.8, release: chitter * 6, flutter: chitter }),
      thump(voice / 5, { volume: 0.6, release: 0.08 }),
    ],
  };
}

/** A growl, a hammer whose head rings at its own pitch, and a long fall. */
function ogre(voice: number, hammer: number, seconds: number): MonsterSounds {
  return {
    windUp: growl(voice, voice * 1.5, seconds, 1),
    attack: [
      thump(voice * 1.4, { volume: 1.2, release: seconds / 2 }),
      rush(voice * 8, { volume: 0.8, release: seconds / 2 }),
      ...clang(hammer, { volume: 0.35, release: seconds / 2 }),
    ],
    death: [
      ...growl(voice * 1.6, voice * 0.6, seconds * 1.3, 1.1),
      thump(110, { at: seconds, volume: 1.1, release: 0.25 }),
      rush(400, { at: seconds, volume: 0.6, release: 0.35 }),
    ],
  };
}

export const ROAR: Sound = [
  ...growl(60, 105, 0.5, 1.1),
  ...after(0.3, [...growl(105, 48, 1.1, 1.1), ...growl(220, 120, 0.9, 0.5)]),
  rush(900, { volume: 0.6, attack: 0.3, sustain: 0.4, release: 0.7, flutter: 0.035 }),
];

export const MONSTER_SOUNDS = {
  skeleton: {
    windUp: rattle([620, 700, 800, 940], 0.055),
    attack: [...clack(480, 0.9), rush(1800, { volume: 0.45, attack: 0.03, release: 0.09 })],
    death: [
      rush(2800, { volume: 0.55, release: 0.07 }),
      ...rattle([1100, 760, 900, 580, 680, 430, 360], 0.05),
    ],
  },
  zombie: {
    windUp: [...rattle([320, 370, 430], 0.09), ...growl(115, 160, 0.38, 0.7)],
    attack: [
      ...clack(300, 0.7),
      ...growl(180, 120, 0.16, 0.7),
      rush(900, { volume: 0.55, release: 0.12 }),
    ],
    death: [
      ...rattle([480, 360, 280], 0.09),
      ...growl(165, 65, 0.55, 0.8),
      rush(650, { at: 0.2, volume: 0.6, release: 0.3, flutter: 0.06 }),
    ],
  },
  voidwalker: {
    windUp: [...rattle([1200, 1500, 1900], 0.1), ...wail(300, 680, 0.4)],
    attack: [
      ...clack(1400, 0.6),
      glide({ shape: 'triangle', from: 1300, to: 160, volume: 0.7, release: 0.2 }),
    ],
    death: [
      ...rattle([1900, 1400, 1000, 700], 0.07),
      ...wail(880, 110, 0.65),
      hiss(5000, { volume: 0.15, attack: 0.4, release: 0.05 }),
    ],
  },
  'black-widow': spider(1700, 0.026),
  huntsman: spider(1150, 0.035),
  tarantula: spider(620, 0.052),
  giant: ogre(90, 190, 0.5),
  cyclops: ogre(112, 310, 0.58),
  ogre: ogre(68, 140, 0.68),
  scherik: ogre(135, 520, 0.42),
  demon: {
    windUp: [
      ...growl(52, 110, 0.65, 1.1),
      ...wail(155, 330, 0.65),
      rush(1300, { volume: 0.45, attack: 0.55, release: 0.1 }),
    ],
    attack: [
      thump(170, { volume: 0.9, release: 0.2 }),
      rush(1400, { volume: 0.9, attack: 0.03, release: 0.45, flutter: 0.03 }),
      ...growl(120, 60, 0.35, 0.8),
    ],
    death: [
      ...growl(150, 35, 1.8, 1.2),
      ...wail(520, 70, 1.6),
      rush(1600, { volume: 0.7, release: 0.6, flutter: 0.09 }),
      thump(110, { at: 1.3, volume: 1.2, release: 0.5 }),
      rush(350, { at: 1.3, volume: 0.8, release: 1 }),
    ],
  },
} as const satisfies Readonly<Record<string, MonsterSounds>>;
