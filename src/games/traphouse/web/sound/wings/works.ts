import { melody, type Sound, type Tune } from '../../../../../ui/sound/note.ts';
import { atEach, creak, every, STEAM } from '../background.ts';
import { crash, ratchet, swell, tinkle, twang } from '../materials.ts';
import { arrange, type Score, type Voice } from '../score.ts';
import { growl, type MonsterSounds, wail } from '../throats.ts';
import { after, clack, clang, hiss, rush, thump } from '../voices.ts';

const BEEP: Voice = { shape: 'square', volume: 0.3, sustain: 0.03, release: 0.04, lowPass: 3000 };
const COMB: Voice = { shape: 'triangle', volume: 0.55, release: 0.2 };

/** Every machine here ends alike: its spring goes and its wheels run down. */
function runDown(voice: number, seconds: number): Sound {
  return [
    twang(voice, seconds * 0.7, 0.5),
    ...ratchet(voice * 4, voice, 6, seconds),
    ...after(seconds, [
      ...clang(voice * 1.5, { volume: 0.35, release: seconds / 2 }),
      thump(170, { volume: 0.6, release: 0.1 }),
    ]),
  ];
}

export const VOICES = {
  tinker: {
    windUp: [...ratchet(900, 1700, 6, 0.3), swell('triangle', [300, 520], 0.3, 0.3)],
    attack: [
      ...clang(1100, { volume: 0.45, release: 0.12 }),
      twang(330, 0.14, 0.45),
      ...clack(700, 0.4),
    ],
    death: runDown(380, 0.35),
  },
  sentry: {
    windUp: [...melody('b4 b4 f5 b5', 0.1, BEEP), swell('saw', [90, 220], 0.4, 0.3)],
    attack: [
      thump(360, { volume: 0.8, release: 0.07 }),
      rush(3200, { volume: 0.5, release: 0.06 }),
      ...clack(1000, 0.4, 0.06),
    ],
    death: [...melody('b5 f5 b4 f4', 0.09, BEEP), ...runDown(240, 0.42)],
  },
  // Its work is tuneful, so that the player can hear the harm being undone.
  mender: {
    windUp: [...melody('f#5 a5 b5 d6', 0.09, COMB), ...ratchet(1500, 2000, 3, 0.36)],
    attack: [
      ...tinkle([1480, 1480, 1976], 0.07, 0.4),
      hiss(5000, { volume: 0.15, release: 0.2, flutter: 0.03 }),
    ],
    death: [
      ...melody('d6 b5 f5 . c5', 0.09, { ...COMB, volume: 0.35, slide: -0.6 }),
      ...runDown(470, 0.4),
    ],
  },
  lancer: {
    windUp: [swell('saw', [110, 440], 0.55, 0.5), ...ratchet(450, 1100, 8, 0.52)],
    attack: [
      hiss(3000, { volume: 0.3, release: 0.28 }),
      thump(210, { volume: 0.9, release: 0.14 }),
      ...clang(830, { volume: 0.35, release: 0.28 }),
    ],
    death: [...runDown(170, 0.5), ...crash(150, 0.3, 0.7)],
  },
  // A great clock: it winds, it strikes, and it stops.
  architect: {
    windUp: [
      ...ratchet(260, 900, 10, 0.62),
      swell('saw', [62, 185], 0.65, 0.6),
      ...wail(247, 494, 0.65),
    ],
    attack: [
      ...crash(150, 0.35, 1),
      ...clang(247, { volume: 0.5, release: 0.55 }),
      hiss(3500, { volume: 0.18, release: 0.3 }),
    ],
    death: [
      ...runDown(130, 1.3),
      ...growl(185, 35, 1.7, 0.9),
      ...[494, 370, 294, 247].flatMap((bell, index) =>
        clang(bell, { at: index * 0.3, volume: 0.35, release: 0.7 }),
      ),
      ...after(1.65, [...crash(105, 1, 1.2), ...clang(123, { volume: 0.5, release: 1.4 })]),
      ...after(1.9, tinkle([2200, 1750, 1950, 1400, 1150], 0.12, 0.2)),
    ],
  },
} as const satisfies Readonly<Record<string, MonsterSounds>>;

const MUSIC_BOX: Voice = { shape: 'square', volume: 0.14, release: 0.22, lowPass: 3800 };
const BRASS: Voice = {
  shape: 'saw',
  volume: 0.18,
  attack: 0.015,
  sustain: 0.1,
  release: 0.2,
  lowPass: 3000,
};

/** A music box in B minor with a tooth missing: seven steps to the bar, as 2 + 2 + 3. */
const WORKS: Score = {
  barSeconds: 1.4,
  leadVoice: MUSIC_BOX,
  lead: [
    'b4 f#5 d5 f#5 b5 f5 f#5',
    'b4 g5 d5 g5 b5 . a5',
    'g5 e5 b4 e5 g5 a5 g5',
    'f#5 . c#5 . a#4 c#5 e5',
    'b4 f#5 d5 f#5 b5 f5 f#5',
    'd6 . b5 g5 d5 g5 b5',
    'c6 g5 e5 g5 c6 . e6',
    'c#6 . a#5 . f#5 . .',
    'd6 . . c#6 b5 . f#5',
    'g5 . . a5 b5 . d5',
    'e5 . g5 . b5 a#5 b5',
    'c#6 . f#5 . f#5 g5 f#5',
    'd6 . . c#6 b5 . f#6',
    'g6 . d6 . b5 g5 d5',
    'e5 g5 c6 g5 e5 c5 e5',
    'f#5 e5 c#5 a#4 f#4 . a#4',
  ],
  bass: [
    'b1 b2 b1 b2 b1 f#2 b2',
    'g2 d3 g2 d3 g2 d2 g2',
    'e2 b2 e2 b2 e2 g2 b2',
    'f#2 c#3 f#2 c#3 f#2 e2 c#2',
    'b1 b2 b1 b2 b1 f#2 b2',
    'g2 d3 g2 d3 g2 d2 g2',
    'c2 c3 c2 c3 c2 e2 g2',
    'f#2 c#3 f#2 c#3 f#2 c#2 a#1',
  ],
  choir: ['d4', 'd4', 'g4', 'a#3', 'f#4', 'g4', 'e4', 'c#4'],
  drums: ['k.h.s.h.k.a.h.', 'k.h.s.hhk.a.a.', 'k.h.s.h.k.a.h.', 'k.h.s.h.kta.ss'],
};

/** The same hook on brass with its eighth step restored, climbing at last into the major. */
const LAST_FIGHT: Score = {
  barSeconds: 1.28,
  leadVoice: BRASS,
  lead: [
    'b4 f#5 d5 f#5 b5 f5 f#5 .',
    'b4 g5 d5 g5 b5 . a5 g5',
    'c5 g5 e5 g5 c6 . b5 g5',
    'a#5 . f#5 . c#5 e5 c#5 a#4',
    'b4 f#5 d5 f#5 b5 c#6 d6 .',
    'e6 . . b5 . . g5 b5',
    'd6 . b5 g5 f5 . g5 b5',
    'c#6 . . a#5 f#5 . . .',
    'f#4 . . b4 . . d5 c#5',
    'b4 . . d5 . . g5 f#5',
    'e5 . . g5 . . c6 b5',
    'a#5 . c#6 . f#6 . . .',
    'f#6 d6 b5 d6 f6 . f#6 .',
    'g6 e6 b5 e6 g5 . b5 .',
    'f6 d6 b5 d6 g5 . f5 .',
    'f#5 a#5 c#6 e6 . c#6 a#5 f#5',
    'd6 . . . a5 . f#5 a5',
    'c#6 . . e6 . . a5 .',
    'b5 . . d6 g6 . f#6 e6',
    'f#6 . c#6 . a#5 . c#6 .',
    'd#6 . . b5 f#6 . d#6 .',
    'e6 . . b5 g5 . e6 .',
    'e6 c6 g5 e5 c6 g5 e5 c5',
    'c#5 . f#5 f#5 . g5 f#5 a#4',
  ],
  bass: [
    ...twice([
      'b1 b1 b2 b1 b1 b2 f#2 b2',
      'g2 g2 d3 g2 g2 d3 g2 d2',
      'c2 c2 c3 c2 c2 c3 g2 c3',
      'f#2 f#2 c#3 f#2 f#2 e2 c#2 a#1',
      'b1 b1 b2 b1 b1 b2 d2 f#2',
      'e2 e2 e3 e2 e2 e3 b2 e2',
      'g2 g2 d3 g2 g2 f2 g2 d3',
      'f#2 f#2 c#3 f#2 f#3 f#2 c#2 f#2',
    ]),
    'd2 d2 d3 d2 a2 d2 d3 a2',
    'a1 a1 a2 a1 e2 a1 a2 e2',
    'g2 g2 d3 g2 b2 g2 d3 g2',
    'f#2 f#2 c#3 f#2 a#2 f#2 c#3 f#2',
    'b1 b1 b2 b1 f#2 b1 b2 d#2',
    'e2 e2 e3 e2 b2 e2 e3 e2',
    'c2 c2 c3 c2 g2 c2 c3 g2',
    'f#2 f#2 f#3 f#2 e2 d2 c#2 a#1',
  ],
  choir: [
    ...twice(['d4', 'd4', 'e4', 'c#4', 'f#4', 'g4', 'd4', 'a#3']),
    ...['f#4', 'e4', 'g4', 'a#4', 'f#4', 'g4', 'e4', 'c#4'],
  ],
  drums: ['k.hks.a.kkh.s.a.', 'k.hks.a.kkh.s.kk', 'k.hks.a.kkh.s.aa', 'k.kks.a.ttssttss'],
};

function twice(bars: readonly string[]): string[] {
  return [...bars, ...bars];
}

export const TUNE: Tune = arrange(WORKS);
export const FINALE: Tune = arrange(LAST_FIGHT);

const HUM: Sound = [{ shape: 'triangle', frequency: 62, volume: 0.05, attack: 1, release: 1 }];

/** Two escapements at different rates drift in and out of step. */
export const AMBIENT: Tune = {
  seconds: 18,
  notes: [
    ...every(1, 18, HUM),
    ...every(0.75, 24, clack(1500, 0.07)),
    ...every(2, 9, clack(420, 0.12, 0.3)),
    ...atEach([4.1, 13.6], STEAM),
    ...atEach([7.7], creak(50, 95)),
    ...atEach([2.6, 10.9, 11.4], clang(247, { volume: 0.06, release: 0.7 })),
  ],
};
