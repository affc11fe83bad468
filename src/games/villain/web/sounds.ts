import type { Reply } from '../../../core/text/reply.ts';
import { melody, type Sound, type Tune } from '../../../ui/sound/note.ts';
import { speaker } from '../../../ui/sound/speaker.ts';
import type { Event } from '../rules/types.ts';
import type { Revenge } from '../rules/view-types.ts';

export const ORGAN = {
  shape: 'square',
  volume: 0.3,
  sustain: 0.06,
  release: 0.25,
  lowPass: 1800,
} as const;
const CLICK = melody('a4', 0, { shape: 'triangle', volume: 0.3, release: 0.05 });
const REFUSED = melody('e3 d#3', 0.08, { ...ORGAN, release: 0.08 });
export const COINS = melody('b5 e6 b5', 0.05, { shape: 'triangle', volume: 0.35, release: 0.12 });
const BLOW: Sound = [
  { shape: 'noise', frequency: 300, slide: -0.5, release: 0.1, volume: 0.5, noise: 0.6 },
];
const WOUND: Sound = [
  { shape: 'saw', frequency: 140, slide: -0.6, release: 0.16, volume: 0.5, noise: 0.3 },
];
const MAGIC: Sound = [
  {
    shape: 'sine',
    frequency: 420,
    slide: 2,
    sustain: 0.06,
    release: 0.2,
    volume: 0.4,
    flutter: 0.04,
  },
];
const CALLING = melody('d3 a3 d4 f4', 0.05, ORGAN);

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  fell: COINS,
  bought: COINS,
  sold: COINS,
  lost: melody('a3 f3', 0.08, ORGAN),
  battle: melody('d3 d3 a3', 0.11, ORGAN),
  phase: melody('d3 g#3 d4', 0.1, ORGAN),
  victory: melody('d4 f4 a4 d5', 0.08, ORGAN),
  boon: melody('a4 e5 a5', 0.06, ORGAN),
  upgraded: melody('e5 e6', 0.07, ORGAN),
  trained: melody('d5 a5', 0.07, ORGAN),
  equipped: melody('g4 d5', 0.05, ORGAN),
  ended: melody('d4 c#4 a#3 a3 . d3', 0.16, ORGAN),
};

export function soundOf(event: Event): Sound | undefined {
  if (event.kind !== 'move') return SOUNDS[event.kind];
  if (event.changes.some(({ kind }) => kind === 'called')) return CALLING;
  if (!event.changes.some(({ kind }) => kind === 'hit')) return MAGIC;
  return event.by?.side === 'hero' ? WOUND : BLOW;
}

const GAP_SECONDS = 0.09;
const MOST_SOUNDS = 7;
let hush = (): void => {};

/** A round is heard as a quick run of its blows, and the next input cuts it off. */
export function playInTurn(all: readonly (Sound | undefined)[], isOk: boolean): void {
  const sounds = all.filter((sound) => sound !== undefined).slice(-MOST_SOUNDS);
  const notes = sounds.flatMap((sound, index) =>
    sound.map((note) => ({ ...note, at: (note.at ?? 0) + index * GAP_SECONDS })),
  );
  hush();
  hush = speaker.play(notes.length > 0 ? notes : isOk ? CLICK : REFUSED);
}

export function playSounds({ frame }: Reply<Revenge>): void {
  playInTurn(frame.events.map(soundOf), frame.ok);
}

export const LAIR_TUNE: Tune = {
  seconds: 14.4,
  notes: [
    ...melody(
      'd4 . f4 a4 . g#4 a4 . . a#4 . g4 e4 . c#4 d4 . . f4 . a4 d5 . c#5 a#4 . g4 a4 . e4 f4 e4 c#4 d4 . .',
      0.4,
      { ...ORGAN, volume: 0.14, release: 0.4, lowPass: 1100 },
    ),
    ...melody('d2 d2 g2 a2 d2 a#1 g2 a2 a1 d2 d2 a1', 1.2, {
      shape: 'triangle',
      volume: 0.3,
      sustain: 0.5,
      release: 0.6,
    }),
  ],
};
