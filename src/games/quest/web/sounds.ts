import type { Reply } from '../../../core/text/reply.ts';
import { melody, type Sound, type Tune } from '../../../ui/sound/note.ts';
import { speaker } from '../../../ui/sound/speaker.ts';
import type { Event, Quest } from '../rules/types.ts';

const BELL = { shape: 'triangle', volume: 0.5, sustain: 0.03, release: 0.2 } as const;
const PIP = { shape: 'sine', volume: 0.4, sustain: 0.01, release: 0.07 } as const;

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  arrived: melody('g3 c4 g3', 0.09, PIP),
  took: melody('e5 a5', 0.07, BELL),
  dropped: melody('a4 d4', 0.07, PIP),
  said: melody('e5 g5 d5 f5', 0.06, PIP),
  hinted: melody('a5 e6', 0.12, BELL),
  healed: melody('c5 e5 g5 c6', 0.06, BELL),
  'too-early': melody('e4 e4', 0.13, BELL),
  happened: melody('g4 c5 e5 g5 . e5 g5', 0.09, BELL),
  hurt: [
    { shape: 'triangle', frequency: 330, slide: -1.2, sustain: 0.1, release: 0.2, volume: 0.6 },
  ],
  lost: melody('g4 e4 d4 c4', 0.22, BELL),
  won: melody('c5 c5 g5 g5 a5 b5 c6 . g5 c6', 0.13, BELL),
};
const PAGE = melody('d5', 0, PIP);
const PUZZLED = melody('d4 f4', 0.1, PIP);

export const STORY_TUNE: Tune = {
  seconds: 12.8,
  notes: [
    ...melody(
      'g4 . b4 d5 e5 . d5 . c5 . e5 c5 b4 . . . a4 . c5 a4 g4 b4 d5 . c5 a4 f#4 a4 g4 . . .',
      0.4,
      { ...BELL, volume: 0.22, release: 0.35 },
    ),
    ...melody('g2 d3 c3 g2 a2 b2 d3 g2', 1.6, {
      shape: 'sine',
      volume: 0.3,
      sustain: 0.4,
      release: 0.7,
    }),
  ],
};

/** The last event with a sound is the one that matters most. */
export function playSounds({ frame }: Reply<Quest>): void {
  const kinds = frame.events
    .map(({ kind }) => kind)
    .filter((kind) => kind !== 'healed' || frame.events.length < 4);
  const sound = kinds.map((kind) => SOUNDS[kind]).findLast(Boolean);
  speaker.play(sound ?? (frame.ok ? PAGE : PUZZLED));
}
