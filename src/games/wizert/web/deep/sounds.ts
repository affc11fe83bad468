import type { Reply } from '../../../../core/text/reply.ts';
import { melody, type Sound, type Tune } from '../../../../ui/sound/note.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import type { Event } from '../../rules/deep/events.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import {
  BEEP,
  BEGUN,
  DEFEATED,
  DRANK,
  ESCAPED,
  FIREBALL,
  HEALED,
  LOST,
  REFUSED,
  STEPS,
  WON,
} from '../sounds.ts';
import { listenAt, voiceOf } from './listening.ts';

const SOFT = { ...BEEP, shape: 'triangle', volume: 0.8 } as const;
const THWACK: Sound = [
  { frequency: 260, shape: 'noise', volume: 0.6, release: 0.08, lowPass: 2400 },
];
const BLOW: Sound = [
  { ...BEEP, at: 0.33, frequency: 110, slide: -1, volume: 0.7, noise: 0.4, release: 0.18 },
];
const DOORS_AFTER_SECONDS = 0.45;

/** Low and sparse, so that the doors can be heard over it. */
export const DEEP_TUNE: Tune = {
  seconds: 24,
  notes: melody('d2 . a2 . a#1 . f2 . g1 . a1 c#2', 2, {
    shape: 'triangle',
    volume: 0.45,
    attack: 0.3,
    sustain: 0.5,
    release: 1.2,
  }),
};

function soundOf(event: Event): Sound {
  switch (event.kind) {
    case 'entered':
      return STEPS;
    case 'descended':
      return melody('a3 g3 f3 e3 d3', 0.07, BEEP);
    case 'met':
      return voiceOf(event.record.sound, 0.2);
    case 'cast':
      return event.spell === 'fireball' ? FIREBALL : melody('d5 a5 f5 d6', 0.04, SOFT);
    case 'hurt':
      return event.by === 'staff' ? THWACK : [];
    case 'braced':
      return melody('g2 g3', 0.05, SOFT);
    case 'struck':
      return event.damage > 0 ? BLOW : melody('b6', 0, { ...BEEP, at: 0.3, release: 0.2 });
    case 'chanted':
      return melody('f3 f#3 g3', 0.07, { ...BEEP, at: 0.35 });
    case 'befell':
      return event.hap === 'broken' || event.hap === 'staggered'
        ? melody('e5 c4', 0.06, { ...BEEP, at: 0.15 })
        : [];
    case 'felled':
      return DEFEATED;
    case 'fled':
      return ESCAPED;
    case 'unlocked':
      return voiceOf('tinkling');
    case 'found':
      return voiceOf('clinking', 0.2);
    case 'drank':
    case 'threw':
      return DRANK;
    case 'studied':
    case 'bargained':
      return HEALED;
    case 'ended':
      return event.isWon ? WON : LOST;
    default:
      return [];
  }
}

export function playSounds({ frame: { ok, events, view, understood } }: Reply<Deep>): void {
  const isListening = understood === 'listen';
  if (!ok) speaker.play(REFUSED);
  else if (!isListening)
    speaker.play(events.length === 0 ? BEGUN.slice(0, 1) : events.flatMap(soundOf));
  if (ok) listenAt(view.page ? [] : view.doors, isListening ? 0 : DOORS_AFTER_SECONDS);
}
