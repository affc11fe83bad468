import type { Note, Sound } from '../../../../ui/sound/note.ts';
import { after, glide, hiss, rush } from './voices.ts';

export function atEach(times: readonly number[], sound: Sound): Note[] {
  return times.flatMap((time) => after(time, sound));
}

export function every(seconds: number, count: number, sound: Sound): Note[] {
  const times = Array.from({ length: count }, (_, index) => index * seconds);
  return atEach(times, sound);
}

/** A saw too slow to be a note is heard as wood slipping and catching. */
export function creak(from: number, to: number): Sound {
  const wood = { shape: 'saw', volume: 0.14, attack: 0.3, release: 0.4, highPass: 700 } as const;
  return [glide({ ...wood, from, to })];
}

export function drip(from: number): Sound {
  const drop = glide({ shape: 'sine', from, to: from * 1.9, volume: 0.16, release: 0.05 });
  return [drop, { ...drop, at: 0.21, volume: 0.05 }, { ...drop, at: 0.42, volume: 0.02 }];
}

export const DRAUGHT: Sound = [rush(380, { volume: 0.05, attack: 0.7, release: 0.7 })];
export const RUMBLE: Sound = [rush(110, { volume: 0.08, attack: 0.7, release: 0.7 })];
export const CRACKLE: Sound = [
  hiss(2500, { volume: 0.07, release: 0.008 }),
  hiss(4000, { at: 0.05, volume: 0.04, release: 0.006 }),
  hiss(1800, { at: 0.13, volume: 0.05, release: 0.01 }),
];
export const STEAM: Sound = [hiss(4500, { volume: 0.03, attack: 0.2, release: 1.1 })];
