import type { Reply } from '../../../core/text/reply.ts';
import { melody, type Sound, type Tune } from '../../../ui/sound/note.ts';
import { speaker } from '../../../ui/sound/speaker.ts';
import type { EnemyId } from '../content/tuning.ts';
import type { Event, Wizert } from '../rules/types.ts';

/** Square waves throughout, as from a PC's little speaker. */
export const BEEP = {
  shape: 'square',
  volume: 0.35,
  sustain: 0.04,
  release: 0.05,
  lowPass: 5000,
} as const;

export const STEPS = melody('c3 g2 c3', 0.08, { ...BEEP, sustain: 0.01, release: 0.03 });
export const REFUSED = melody('d2 d2', 0.1, BEEP);
export const BEGUN = melody('a3 e4 a4', 0.08, BEEP);
export const HEALED = melody('c5 e5 g5 c6', 0.06, { ...BEEP, shape: 'triangle', volume: 0.8 });
export const DRANK = melody('g3 c4 g3 e4 g4', 0.06, { ...BEEP, at: 0.35, slide: 4 });
export const ESCAPED = melody('g4 e4 c4 g3', 0.04, BEEP);
const CAUGHT = melody('e3 c3', 0.09, BEEP);
export const DEFEATED = melody('c4 g4 c5', 0.07, { ...BEEP, at: 0.25 });
export const WON = melody('c4 e4 g4 c5 . g4 c5 e5 g5', 0.12, { ...BEEP, at: 0.3, release: 0.2 });
export const LOST = melody('e4 . d#4 . d4 . c#4', 0.16, { ...BEEP, at: 0.5, sustain: 0.2 });
export const FIREBALL: Sound = [
  { ...BEEP, frequency: 900, slide: -7, sustain: 0.12 },
  { at: 0.16, frequency: 120, shape: 'noise', volume: 0.8, release: 0.25, lowPass: 1800 },
];

const BLOWS: Readonly<Record<EnemyId, Sound>> = {
  goblin: [
    { ...BEEP, at: 0.33, frequency: 190, slide: -2, volume: 0.6, noise: 0.4, release: 0.12 },
  ],
  queen: [
    { ...BEEP, at: 0.3, frequency: 700, slide: -1, flutter: 0.06, sustain: 0.25, release: 0.3 },
  ],
  orc: [
    { at: 0.25, frequency: 700, shape: 'noise', volume: 0.4, attack: 0.08, release: 0.03 },
    { ...BEEP, at: 0.35, frequency: 90, slide: -0.5, volume: 0.7, release: 0.2 },
  ],
  banshee: [
    {
      ...BEEP,
      at: 0.3,
      frequency: 1100,
      slide: 2,
      flutter: 0.04,
      volume: 0.25,
      sustain: 0.2,
      release: 0.2,
    },
  ],
};

export const DUNGEON_TUNE: Tune = {
  seconds: 16,
  notes: [
    ...melody('a2 e3 a2 e3 f2 c3 f2 c3 d2 a2 d2 a2 e2 b2 e2 g#2', 1, {
      shape: 'triangle',
      volume: 0.7,
      sustain: 0.3,
      release: 0.6,
    }),
    ...melody(
      'a4 . c5 b4 a4 . e4 . f4 . a4 g4 f4 . c4 . d4 . f4 a4 d5 . c5 . b4 . g#4 . e4 . . .',
      0.5,
      {
        ...BEEP,
        volume: 0.18,
        release: 0.4,
        lowPass: 1800,
      },
    ),
  ],
};

function soundOf(event: Event): Sound {
  switch (event.kind) {
    case 'entered':
      return STEPS;
    case 'warded':
      return melody('e5 b5', 0.05, { ...BEEP, shape: 'triangle', volume: 0.8 });
    case 'blocked':
      return melody('b6', 0, { ...BEEP, at: 0.3, release: 0.2 });
    case 'signalled':
      return event.beat === 'big' ? melody('f3 f#3 g3', 0.07, { ...BEEP, at: 0.55 }) : [];
    case 'blessed':
      return HEALED;
    case 'rested':
    case 'sensed':
    case 'descended':
      return [];
    case 'met':
      // The blow that follows at once announces it.
      return [];
    case 'struck':
      return BLOWS[event.enemy];
    case 'burned':
      return FIREBALL;
    case 'defeated':
      return DEFEATED;
    case 'healed':
      return HEALED;
    case 'fled':
      return event.escaped ? ESCAPED : CAUGHT;
    case 'drank':
      return DRANK;
    case 'ended':
      return event.ending === 'escaped' ? WON : LOST;
  }
}

export function playSounds({ frame }: Reply<Wizert>): void {
  if (!frame.ok) speaker.play(REFUSED);
  else speaker.play(frame.events.length === 0 ? BEGUN : frame.events.flatMap(soundOf));
}
