import type { Tune } from '../../../../ui/sound/note.ts';
import { atEach, CRACKLE, creak, DRAUGHT, drip, every, RUMBLE, STEAM } from './background.ts';
import { clack, clang } from './voices.ts';

/** The times are uneven, and no loop is as long as its music, so that the repeat goes unnoticed. */
export const AMBIENCE: Readonly<Record<'manor' | 'crypt' | 'furnace', Tune>> = {
  manor: {
    seconds: 22,
    notes: [
      ...every(2, 11, [...clack(1100, 0.14), ...clack(820, 0.14, 1)]),
      ...atEach([3.4, 16.2], creak(38, 75)),
      ...atEach([10.7], creak(90, 45)),
      ...atEach([6.3, 7, 19.1], DRAUGHT),
    ],
  },
  crypt: {
    seconds: 19,
    notes: [
      ...atEach([0.6, 4.9, 9.4, 14.3], drip(900)),
      ...atEach([2.3, 10.1, 16.8], drip(1300)),
      ...atEach([7.2, 12.6], drip(640)),
      ...atEach([3, 3.7, 4.4, 13, 13.7], DRAUGHT),
    ],
  },
  furnace: {
    seconds: 21,
    notes: [
      // Each swell begins as the last one peaks, which makes one unbroken rumble.
      ...every(0.7, 30, RUMBLE),
      ...atEach([0.4, 1.9, 2.3, 5.1, 7.6, 8.2, 11.3, 13.9, 14.2, 17.5, 19.4], CRACKLE),
      ...atEach([6, 15.7], STEAM),
      ...atEach([9.5, 10.1], clang(196, { volume: 0.07, release: 0.8 })),
    ],
  },
};
