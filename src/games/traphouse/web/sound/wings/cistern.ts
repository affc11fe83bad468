import type { Note, Sound, Tune } from '../../../../../ui/sound/note.ts';
import { atEach, drip } from '../background.ts';
import { bubbles, crash, ratchet, spark, splash, swell } from '../materials.ts';
import { arrange, type Score, type Voice } from '../score.ts';
import { growl, type MonsterSounds } from '../throats.ts';
import { after, clack, clang, glide, hiss, rush, thump } from '../voices.ts';

/** A smaller slime has a higher voice and is over sooner. */
function slime(voice: number, step: number): MonsterSounds {
  return {
    windUp: bubbles([voice, voice * 1.2, voice * 1.5, voice * 1.9], step, 0.7),
    attack: [
      thump(voice * 2, { volume: 0.8, release: step * 1.5 }),
      rush(voice * 6, { volume: 0.5, release: step * 2, flutter: 0.03 }),
    ],
    death: [
      rush(voice * 7, { volume: 0.55, release: step * 3, flutter: 0.04 }),
      ...bubbles([voice * 2.2, voice * 1.6, voice * 1.2, voice * 0.8], step, 0.65),
    ],
  };
}

/** The flutter chops a low note into the pulses of a croak. */
function croak(from: number, seconds: number, volume: number): Note {
  const envelope = { attack: seconds * 0.2, sustain: seconds * 0.4, release: seconds * 0.4 };
  return glide({
    ...envelope,
    shape: 'square',
    from,
    to: from * 1.5,
    volume,
    flutter: 0.04,
    lowPass: from * 8,
  });
}

export const VOICES = {
  slime: slime(170, 0.08),
  slimelet: slime(390, 0.045),
  sparker: {
    windUp: [
      swell('saw', [240, 1100], 0.42, 0.4),
      hiss(5000, { volume: 0.2, attack: 0.36, release: 0.06, flutter: 0.03 }),
    ],
    attack: [...spark(1400, 0.18, 0.5), thump(320, { volume: 0.5, release: 0.06 })],
    death: [
      ...spark(900, 0.35, 0.4),
      glide({ shape: 'sine', from: 1300, to: 90, volume: 0.5, release: 0.4 }),
    ],
  },
  crab: {
    windUp: [...ratchet(800, 1600, 6, 0.33), ...bubbles([500, 700], 0.15, 0.25)],
    attack: [
      ...clack(1250, 0.8),
      ...clack(620, 0.9, 0.035),
      thump(240, { at: 0.035, volume: 0.5, release: 0.06 }),
    ],
    death: [
      ...crash(260, 0.14, 0.7),
      ...ratchet(1300, 400, 5, 0.3),
      ...after(0.25, bubbles([600, 450], 0.08, 0.35)),
    ],
  },
  toad: {
    windUp: [croak(95, 0.17, 0.65), ...after(0.2, [croak(130, 0.22, 0.7)])],
    attack: [
      glide({ shape: 'sine', from: 220, to: 950, volume: 0.75, release: 0.09 }),
      rush(2000, { at: 0.05, volume: 0.55, release: 0.08 }),
    ],
    death: [croak(140, 0.15, 0.6), ...after(0.15, [croak(80, 0.3, 0.6), ...splash(0.3, 0.5)])],
  },
  // A drain with an appetite: it gulps, belches and at last runs dry.
  gullet: {
    windUp: [...growl(48, 95, 0.65, 1), ...bubbles([90, 110, 140, 180, 230, 300], 0.1, 0.6)],
    attack: [croak(58, 0.4, 0.7), thump(140, { volume: 0.8, release: 0.22 }), ...splash(0.45, 0.6)],
    death: [
      ...growl(120, 34, 1.6, 1.1),
      ...bubbles([480, 400, 430, 320, 260, 280, 190, 150, 110, 80], 0.14, 0.55),
      ...after(1.45, [thump(110, { volume: 1, release: 0.45 }), ...splash(0.8, 0.7)]),
    ],
  },
} as const satisfies Readonly<Record<string, MonsterSounds>>;

/** Each note scoops up a little, as a drop does. */
const DROPLET: Voice = { shape: 'triangle', volume: 0.3, release: 0.36, slide: 0.05 };

/** Five beats to the bar in G Dorian, so that it limps like a leaking tap. */
const CISTERN: Score = {
  barSeconds: 2,
  leadVoice: DROPLET,
  lead: [
    'g5 . d5 . a#5 a5 . . d5 .',
    'e5 . g5 . c6 a#5 . g5 . .',
    'f5 . d5 . a#4 d5 . f5 a5 .',
    'f#5 . . a5 . d5 . c#5 d5 .',
    'g5 . d5 . a#5 a5 . . d6 .',
    'e6 . c6 . g5 a#5 . c6 . .',
    'd#6 . a#5 . g5 d#5 . g5 c#6 .',
    'd6 . . a5 . f#5 . d5 . .',
    'a#4 d5 g5 . . a#4 d5 a5 . .',
    'c5 e5 a#5 . . c5 e5 g5 . .',
    'd5 f5 c6 . a#5 . f5 . d5 .',
    'c5 d#5 f#5 a5 . . c6 . a5 .',
    'a#5 . . d6 . g6 . d6 a#5 .',
    'c6 . . e6 . g5 . e5 g5 .',
    'a#5 g5 d#5 . a#4 . c#5 . d#5 .',
    'd5 . a4 . f#5 . a5 f#5 . .',
  ],
  bass: [
    'g2 . . d3 . g2 g2 . d2 .',
    'c2 . . g2 . c3 c2 . g2 a2',
    'a#1 . . f2 . a#2 a#1 . f2 .',
    'd2 . . a2 . d3 c3 . a2 f#2',
    'g2 . . d3 . g2 g2 . d2 .',
    'c2 . . g2 . c3 c2 . e2 .',
    'd#2 . . a#2 . d#3 d#2 . a#2 .',
    'd2 . . a2 . d2 e2 . f#2 .',
  ],
  choir: ['a#3 d4', 'e4 g4', 'f4 d4', 'f#4 a3', 'a#3 d4', 'e4 g4', 'g4 a#3', 'f#4 a3'],
  drums: ['k.htk.s.h.', 'k.htk.s.ht', 'k.htk.s.h.', 'k.htkhs.tt'],
};

/** The vault gives the tune back, three steps late. */
const ECHO: Score = {
  ...CISTERN,
  leadVoice: { ...DROPLET, volume: 0.08, lowPass: 1600 },
  bass: [],
  choir: [],
  drums: [],
};
const ECHO_SECONDS = 0.6;

function withEcho({ seconds, notes }: Tune, echo: Tune): Tune {
  const late = echo.notes.map((note) => ({
    ...note,
    at: ((note.at ?? 0) + ECHO_SECONDS) % seconds,
  }));
  return { seconds, notes: [...notes, ...late] };
}

export const TUNE: Tune = withEcho(arrange(CISTERN), arrange(ECHO));

const LAPPING: Sound = [rush(650, { volume: 0.045, attack: 0.9, release: 1.1 })];

export const AMBIENT: Tune = {
  seconds: 23,
  notes: [
    ...atEach([0, 1.6, 3.9, 6.1, 7.7, 10.2, 12.4, 14, 16.5, 18.8, 20.7], LAPPING),
    ...atEach([0.9, 3.1, 8.4, 12.9, 15.2, 20.3], drip(760)),
    ...atEach([1.7, 6.6, 13.3, 18.1], drip(1150)),
    ...atEach([4.8, 17], bubbles([190, 240, 210, 300], 0.11, 0.1)),
    ...atEach([10.6, 10.9], clang(131, { volume: 0.07, release: 0.9 })),
    ...atEach([9.2, 21.6], [croak(105, 0.2, 0.05)]),
  ],
};
