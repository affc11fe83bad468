import type { Note, Sound } from '../../../../ui/sound/note.ts';
import { clack, glide } from './voices.ts';

/** Wind-ups rise in pitch and deaths fall, so the ear can tell a threat from a kill. */
export interface MonsterSounds {
  readonly windUp: Sound;
  readonly attack: Sound;
  readonly death: Sound;
}

/** The undead all rattle. */
export function rattle(frequencies: readonly number[], step: number): Sound {
  return frequencies.flatMap((frequency, index) => clack(frequency, 0.55, index * step));
}

/** Two throats a little out of tune, which beat against each other as a growl does. */
export function growl(from: number, to: number, seconds: number, volume: number): Note[] {
  const throat = {
    shape: 'saw',
    volume: volume / 2,
    attack: seconds * 0.2,
    sustain: seconds * 0.4,
    release: seconds * 0.4,
    noise: 0.8,
    lowPass: Math.max(from, to) * 6,
  } as const;
  return [1, 1.12].map((detune) => glide({ ...throat, from: from * detune, to: to * detune }));
}

export function wail(from: number, to: number, seconds: number): Sound {
  const voice = { shape: 'sine', volume: 0.3, attack: seconds / 2, release: seconds / 2 } as const;
  return [1, 1.03, Math.SQRT2].map((ratio) =>
    glide({ ...voice, from: from * ratio, to: to * ratio }),
  );
}
