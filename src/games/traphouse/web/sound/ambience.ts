import type { Note, Sound, Tune } from '../../../../ui/sound/note.ts';
import { after, clack, clang, glide, hiss, rush } from './voices.ts';

function atEach(times: readonly number[], sound: Sound): Note[] {
  return times.flatMap((time) => after(time, sound));
}

function every(seconds: number, count: number, sound: Sound): Note[] {
  const times = Array.from({ length: count }, (_, index) => index * seconds);
  return atEach(times, sound);
}

/** A saw too slow to be a note is heard as wood slipping and catching. */
function creak(from: number, to: number): Sound {
  const wood = { shape: 'saw', volume: 0.14, attack: 0.3, release: 0.4, highPass: 700 } as const;
  return [glide({ ...wood, from, to })];
}

function drip(from: number): Sound {
  const drop = glide({ shape: 'sine', from, to: from * 1.9, volume: 0.16, release: 0.05 });
  return [drop, { ...drop, at: 0.21, volume: 0.05 }, { ...drop, at: 0.42, volume: 0.02 }];
}

const DRAUGHT: Sound = [rush(380, { volume: 0.05, attack: 0.7, release: 0.7 })];
const RUMBLE: Sound = [rush(110, { volume: 0.08, attack: 0.7, release: 0.7 })];
const CRACKLE: Sound = [
  hiss(2500, { volume: 0.07, release: 0.008 }),
  hiss(4000, { at: 0.05, volume: 0.04, release: 0.006 }),
  hiss(1800, { at: 0.13, volume: 0.05, release: 0.01 }),
];
const STEAM: Sound = [hiss(4500, { volume: 0.03, attack: 0.2, release: 1.1 })];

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
