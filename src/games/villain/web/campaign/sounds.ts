import type { Reply } from '../../../../core/text/reply.ts';
import { melody, type Sound, type Tune } from '../../../../ui/sound/note.ts';
import type { Event } from '../../rules/campaign/types.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { COINS, ORGAN, playInTurn, soundOf as soundOfRaid } from '../sounds.ts';

const BELL = { shape: 'sine', volume: 0.4, release: 0.45 } as const;
const PAPER = { shape: 'noise', volume: 0.16, release: 0.05, noise: 1, highPass: 2400 } as const;
const CLANG = melody('e5 b5', 0.02, { shape: 'triangle', volume: 0.35, release: 0.18 });

export const LIFT: Sound = melody('a5', 0, PAPER);

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  played: melody('d5', 0, { ...PAPER, volume: 0.3, release: 0.09, slide: 3 }),
  drew: melody('a5 b5 c6', 0.05, PAPER),
  undone: melody('b4 g4 e4', 0.04, { ...BELL, release: 0.1 }),
  turn: melody('e4', 0, BELL),
  left: melody('e3 b2', 0.1, { shape: 'triangle', volume: 0.4, release: 0.07 }),
  act: melody('e3 b3 f4 e4', 0.2, ORGAN),
  battle: melody('e3 e3 f3 b3', 0.1, ORGAN),
  fury: melody('e2 f2', 0.09, ORGAN),
  phase: melody('e3 a#3 e4', 0.1, ORGAN),
  stunned: melody('c6 a5 c6', 0.04, { ...BELL, release: 0.1 }),
  broken: melody('e6 a#5 e4', 0.04, { shape: 'triangle', volume: 0.35, release: 0.12 }),
  sacrificed: melody('b4 f4 e3', 0.06, ORGAN),
  lost: melody('b3 g3', 0.08, ORGAN),
  fell: COINS,
  fled: melody('g4 a4 b4 d5', 0.03, { ...BELL, release: 0.06 }),
  yielded: melody('b5 g5', 0.12, BELL),
  reprieved: melody('e4 b4 e5', 0.07, BELL),
  spared: melody('g4 b4 e5 g#5', 0.1, BELL),
  finished: melody('e3 f2 e2', 0.13, ORGAN),
  victory: melody('e4 b4 a4 e5', 0.09, ORGAN),
  gained: melody('b4 e5 f#5', 0.06, BELL),
  edited: CLANG,
  told: melody('g4 b4', 0.08, BELL),
};

const WON = melody('e4 g#4 b4 . a4 c#5 e5 . . e5', 0.15, ORGAN);
const LOST = melody('e4 f4 d4 b3 . e3', 0.17, ORGAN);

function soundOf(event: Event): Sound | undefined {
  if (event.kind === 'ended') return event.status === 'won' ? WON : LOST;
  if (event.kind !== 'move') return SOUNDS[event.kind];
  if (event.changes.length === 0) return undefined;
  const isWard = event.changes.every((each) => each.kind === 'status' && each.status === 'shield');
  return isWard ? CLANG : soundOfRaid(event);
}

export function playSounds({ frame }: Reply<Campaign>): void {
  playInTurn(frame.events.map(soundOf), frame.ok);
}

/** A march with a limp: five beats to the bar. */
export const MARCH_TUNE: Tune = {
  seconds: 24,
  notes: [
    ...melody(
      `e4 . . g4 f4 e4 . b3 . .  c4 . e4 a4 . g4 f4 e4 . .
       e4 . . b4 c5 b4 . g4 . .  a4 . f4 d4 . f4 . e4 . .
       c5 . . b4 a4 e5 . c5 . .  d5 . b4 g4 . a4 b4 c5 . .
       a4 . c5 f5 . e5 . b4 . g4  f4 . a4 f4 d#4 e4 . . . .`,
      0.3,
      { ...ORGAN, volume: 0.12, release: 0.35, lowPass: 1200 },
    ),
    ...['e2 a2 e2 d2 a2 g2 f2 b1', 'b2 e2 g2 a2 e2 c2 e2 e2'].flatMap((bass, half) =>
      melody(bass, 3, {
        shape: 'triangle',
        volume: 0.3,
        sustain: 0.6,
        release: 0.7,
        at: half * 1.5,
      }),
    ),
    ...melody('c3 . . c3 . '.repeat(16), 0.3, {
      shape: 'noise',
      volume: 0.07,
      release: 0.06,
      noise: 0.8,
      lowPass: 900,
    }),
  ],
};
