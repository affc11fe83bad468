import type { Tune } from '../../../../ui/sound/note.ts';
import { arrange, type Score, type Voice } from './score.ts';

const HARPSICHORD: Voice = { shape: 'saw', volume: 0.2, release: 0.42, lowPass: 3200 };
const BELL: Voice = { shape: 'triangle', volume: 0.27, release: 0.7 };
const REED: Voice = { shape: 'square', volume: 0.12, sustain: 0.1, release: 0.2, lowPass: 2200 };
const ORGAN: Voice = { shape: 'saw', volume: 0.17, sustain: 0.12, release: 0.2, lowPass: 2800 };

/** A harpsichord in D minor, whose hook keeps leaning on the tritone. */
const MANOR: Score = {
  barSeconds: 1.7,
  leadVoice: HARPSICHORD,
  lead: [
    'd5 . a4 d5 f5 . e5 d5',
    'g#5 . a5 . . f5 d5 .',
    'd5 . a#4 d5 f5 . e5 d5',
    'c#5 . e5 . a4 . . .',
    'd5 . a4 d5 f5 . e5 d5',
    'g#5 . a5 . . d6 a5 .',
    'a#5 . g5 d5 a#4 . g5 f5',
    'e5 f5 e5 c#5 a4 . c#5 .',
    'a5 . . f5 . . d5 .',
    'a5 g#5 a5 . d6 . . .',
    'a#5 . . f5 . . d5 .',
    'a5 g#5 a5 . c#6 . . .',
    'd6 a5 f5 d5 a5 f5 d5 a4',
    'g#4 a4 d5 f5 g#5 . a5 .',
    'a#5 a5 g5 f5 g5 . d5 .',
    'e5 . c#5 . a4 a#4 a4 c#5',
  ],
  bass: [
    'd2 d2 d3 d2 a2 d2 d3 a2',
    'd2 d2 d3 d2 a2 d2 d3 a2',
    'a#1 a#1 a#2 a#1 f2 a#1 a#2 f2',
    'a1 a1 a2 a1 e2 a1 a2 c#2',
    'd2 d2 d3 d2 a2 d2 d3 a2',
    'd2 d2 d3 d2 a2 d2 f2 d2',
    'g2 g2 d3 g2 a#2 g2 d3 g2',
    'a1 a1 a2 a1 g2 f2 e2 c#2',
  ],
  choir: ['f4', 'f4', 'f4', 'e4', 'f4', 'a4', 'g4', 'e4'],
  drums: ['k.h.s.h.k.k.s.h.', 'k.h.s.hhk.h.s.h.', 'k.h.s.h.k.k.s.h.', 'k.h.s.h.k.s.sstt'],
};

/** Bells over a skeletons' jig in twelve-eight, in E with a flattened second. */
const CRYPT: Score = {
  barSeconds: 2.1,
  leadVoice: BELL,
  lead: [
    'e5 . . b5 . . a#5 . b5 g5 . .',
    'f5 . . a5 . c6 b5 . a5 f5 . .',
    'e5 . . b5 . . a#5 . b5 e6 . .',
    'd#6 . b5 f#5 . a5 g5 . f#5 d#5 . .',
    'e5 g5 b5 e6 . b5 a#5 . b5 g5 . e5',
    'f5 a5 c6 f6 . c6 b5 . a5 f5 . .',
    'g5 . e5 b4 . e5 g5 . b5 a#5 . .',
    'b5 . . f#5 . . d#5 . . b4 . .',
    'e6 . . . . b5 g5 . . . . b5',
    'c6 . . . . a5 f5 . . . . a5',
    'b5 . a#5 b5 . g5 e5 . g5 b5 . .',
    'a5 . g5 f#5 . e5 d#5 . . b4 . d#5',
  ],
  bass: [
    'e2 . e2 b2 . e2 e2 . e2 b2 . g2',
    'f2 . f2 c3 . f2 f2 . f2 c3 . a2',
    'e2 . e2 b2 . e2 e2 . e2 g2 . e2',
    'b1 . b1 f#2 . b1 b2 . a2 g2 . f#2',
  ],
  choir: ['g4 b3', 'a4 c4', 'g4 b3', 'f#4 d#4'],
  drums: ['k.hs.hk.ks.h', 'k.hs.hk.hs.t', 'k.hs.hk.ks.h', 'k.hs.hktts.s'],
};

/** A reed and an anvil over a piston of a bass, in C Phrygian dominant. */
const FURNACE: Score = {
  barSeconds: 1.6,
  leadVoice: REED,
  lead: [
    'c5 . . c#5 . . e5 .',
    'g5 . f5 e5 c#5 . c5 .',
    'c#5 . . f5 . . g#5 .',
    'g5 . e5 c#5 c5 . . .',
    'c5 . . c#5 . . e5 .',
    'g5 . g#5 g5 c6 . g5 .',
    'g#5 . g5 f5 c#5 . f5 .',
    'e5 f5 e5 c#5 c5 . g4 .',
    'c6 . c6 a#5 . g#5 g5 .',
    'e5 . g5 . . . . .',
    'c#6 . c#6 c6 . a#5 g#5 .',
    'g5 . c6 . . . . .',
    'c5 e5 g5 c5 e5 g5 g#5 g5',
    'c5 e5 g5 c5 e5 g5 a#5 g5',
    'g#5 f5 c#5 g#5 f5 c#5 f5 g#5',
    'g5 . e5 . c#5 . g4 .',
  ],
  bass: [
    'c2 . c2 c2 . c2 c3 . c2 . c2 c2 . c2 c#2 .',
    'c2 . c2 c2 . c2 c3 . c2 . c2 c2 a#2 . g2 .',
    'c#2 . c#2 c#2 . c#2 c#3 . c#2 . c#2 c#2 . c#2 g#2 .',
    'c2 . c2 c2 . c2 c3 . g2 . f2 . e2 . c#2 .',
  ],
  choir: ['g3', 'e4', 'f4', 'e4'],
  drums: ['k.hks.a.k.hks.a.', 'k.hks.a.k.k.s.aa', 'k.hks.a.k.hks.a.', 'k.hks.a.ktt.s.ss'],
};

/** The fastest: an organ toccata in F sharp minor over a falling bass. */
const BOSS: Score = {
  barSeconds: 1.32,
  leadVoice: ORGAN,
  lead: [
    'f#5 . f#5 c6 . c#6 a5 f#5',
    'g5 . g5 c#6 . d6 b5 g5',
    'f#5 . f#5 c6 . c#6 f#6 c#6',
    'f6 . c#6 . g#5 . f5 .',
    'f#6 c#6 a5 f#5 c#6 a5 f#5 c#5',
    'e6 b5 g#5 e5 b5 g#5 e5 b4',
    'd6 a5 f#5 d5 a5 f#5 d5 a4',
    'c#5 f5 g#5 b5 c#6 . . .',
    'f#4 . . a4 . . c5 c#5',
    'd5 . . b4 . . g4 .',
    'f#4 . . a4 . . c#5 f#5',
    'f5 . g#5 . c#5 . . .',
    'a5 . g#5 a5 c#6 . f#5 .',
    'g#5 . f#5 g#5 b5 . e5 .',
    'f#5 . e5 f#5 a5 . d6 .',
    'c#6 d6 c#6 b5 a5 g#5 f5 c#5',
  ],
  bass: [
    'f#2 f#2 f#3 f#2 f#2 f#3 f#2 c#3',
    'g2 g2 g3 g2 g2 g3 g2 d3',
    'f#2 f#2 f#3 f#2 f#2 f#3 f#2 c#3',
    'c#2 c#2 c#3 c#2 c#2 c#3 f2 g#2',
    'f#2 f#2 f#3 f#2 f#2 f#3 f#2 f#3',
    'e2 e2 e3 e2 e2 e3 e2 e3',
    'd2 d2 d3 d2 d2 d3 d2 d3',
    'c#2 c#2 c#3 c#2 c#3 c#2 f2 g#2',
  ],
  choir: ['c#4', 'd4', 'c#4', 'f4', 'a4', 'g#4', 'f#4', 'f4'],
  drums: ['k.hks.hkk.hks.h.', 'k.hks.hkk.hks.kk', 'k.hks.hkk.hks.h.', 'k.hks.kkssttssts'],
};

export const MUSIC: Readonly<Record<'manor' | 'crypt' | 'furnace' | 'boss', Tune>> = {
  manor: arrange(MANOR),
  crypt: arrange(CRYPT),
  furnace: arrange(FURNACE),
  boss: arrange(BOSS),
};
