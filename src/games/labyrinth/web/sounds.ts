import type { Reply } from '../../../core/text/reply.ts';
import { melody, type Sound, type Tune } from '../../../ui/sound/note.ts';
import { speaker } from '../../../ui/sound/speaker.ts';
import type { Event, Labyrinth } from '../rules/types.ts';

const CHIME = { shape: 'sine', volume: 0.6, release: 0.3 } as const;
const HORN = { shape: 'saw', volume: 0.35, sustain: 0.1, release: 0.25, lowPass: 1400 } as const;
const thud = (at: number, volume = 0.7): Sound => [
  { at, frequency: 90, shape: 'noise', volume, release: 0.12, lowPass: 700 },
];
const growl = (at: number, frequency: number, release: number): Sound => [
  {
    at,
    frequency,
    shape: 'saw',
    volume: 0.6,
    attack: 0.04,
    sustain: 0.15,
    release,
    slide: -0.2,
    flutter: 0.05,
    lowPass: 900,
  },
];

export const REFUSED = melody('d2 c#2', 0.08, { shape: 'triangle', release: 0.08 });
export const FLIES: Sound = [
  {
    at: 0.15,
    frequency: 170,
    shape: 'buzz',
    volume: 0.12,
    attack: 0.15,
    release: 0.4,
    flutter: 0.03,
    lowPass: 1200,
  },
];
export const WIND: Sound = [
  {
    at: 0.1,
    frequency: 900,
    shape: 'noise',
    volume: 0.2,
    attack: 0.3,
    release: 0.6,
    lowPass: 1500,
    noise: 3,
  },
];

export const SOUNDS: Readonly<Record<Event['kind'], Sound>> = {
  moved: [...thud(0, 0.35), ...thud(0.11, 0.25)],
  picked: melody('e5 g5 c6', 0.06, CHIME),
  fell: [
    { frequency: 700, shape: 'sine', volume: 0.5, sustain: 0.3, release: 0.1, slide: -2.5 },
    ...thud(0.42, 1),
  ],
  robbed: melody('g5 f#5 f5 e5 d#5', 0.06, {
    ...CHIME,
    at: 0.15,
    shape: 'triangle',
    release: 0.08,
  }),
  shot: [{ frequency: 330, shape: 'triangle', release: 0.18, slide: -1.5, flutter: 0.02 }],
  missed: melody('a6 f6 g6', 0.07, { at: 0.45, shape: 'triangle', volume: 0.25, release: 0.03 }),
  'otyugh-wounded': [...thud(0.35), ...growl(0.4, 190, 0.3)],
  'otyugh-killed': [...growl(0.35, 150, 0.6), ...thud(0.95, 1)],
  spared: growl(0.1, 110, 0.2),
  eaten: [...growl(0.1, 120, 0.3), ...thud(0.45, 1), ...thud(0.7, 1)],
  'shadow-met': melody('c3 f#3 c4', 0.1, HORN),
  exchanged: [...thud(0, 0.9), ...thud(0.14, 0.5)],
  'shadow-beaten': melody('g3 c4 e4 g4', 0.08, { ...HORN, at: 0.25 }),
  hopeless: melody('e3 d#3', 0.3, { ...HORN, at: 0.8 }),
  hinted: melody('a5 e6', 0.09, CHIME),
  ended: [],
  revealed: melody('d5 a5 d6', 0.1, { ...CHIME, volume: 0.3 }),
};

export const WON = melody('d4 f#4 a4 d5 . a4 d5 f#5', 0.13, { ...HORN, at: 0.2 });
export const LOST = melody('d3 . c3 . a#2 . a2', 0.16, { ...HORN, at: 0.9 });

export const CAVE_TUNE: Tune = {
  seconds: 24,
  notes: [
    ...melody('d2 a#1 c2 a1', 6, {
      shape: 'triangle',
      volume: 0.6,
      attack: 1.5,
      sustain: 2,
      release: 2.5,
    }),
    ...melody(
      'd5 . . a4 . f5 . . . e5 . . a#4 . . d5 . . c5 . . g4 . e5 . . c#5 . . a4 . .',
      0.75,
      { ...CHIME, volume: 0.2, release: 1.1 },
    ),
  ],
};

export function playSounds({ frame }: Reply<Labyrinth>): void {
  if (!frame.ok) {
    speaker.play(REFUSED);
    return;
  }
  // A walk or a flurry of blows is heard once.
  const kinds = new Set(frame.events.map(({ kind }) => kind));
  const { summary, stench, breeze } = frame.view;
  const sensed = kinds.has('moved') && !summary;
  speaker.play([
    ...(kinds.size === 0 ? SOUNDS.revealed : [...kinds].flatMap((kind) => SOUNDS[kind])),
    ...(kinds.has('ended') ? (frame.status === 'won' ? WON : LOST) : []),
    ...(sensed && stench !== 'none' ? FLIES : []),
    ...(sensed && breeze ? WIND : []),
  ]);
}
