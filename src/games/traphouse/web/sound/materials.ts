import type { Note, Sound } from '../../../../ui/sound/note.ts';
import { clack, clang, glide, hiss, rush, thump } from './voices.ts';

/** A bubble's note rises as it nears the surface. */
export function bubbles(frequencies: readonly number[], step: number, volume: number): Sound {
  return frequencies.map((from, index) =>
    glide({ at: index * step, shape: 'sine', from, to: from * 2, volume, release: 0.07 }),
  );
}

export function splash(seconds: number, volume: number): Sound {
  return [
    rush(2400, { volume, attack: 0.01, release: seconds / 2 }),
    hiss(3500, { at: 0.03, volume: volume / 4, release: seconds, flutter: 0.045 }),
    ...bubbles([320, 520, 410], seconds / 4, volume * 0.6),
  ];
}

/** Glass, china or ice, in pieces. */
export function tinkle(frequencies: readonly number[], step: number, volume: number): Sound {
  return frequencies.flatMap((frequency, index) =>
    clang(frequency, { at: index * step, volume, release: 0.13 }),
  );
}

/** The teeth of a wheel, evenly spaced in pitch and in time. */
export function ratchet(from: number, to: number, teeth: number, seconds: number): Sound {
  return Array.from({ length: teeth }, (_, tooth) =>
    clack(from + ((to - from) * tooth) / teeth, 0.45, (seconds * tooth) / teeth),
  ).flat();
}

/** A spring let go: the flutter starts its bend again and again. */
export function twang(from: number, seconds: number, volume: number): Note {
  return glide({
    shape: 'triangle',
    from,
    to: from * 1.4,
    volume,
    release: seconds,
    flutter: 0.05,
  });
}

export function spark(from: number, seconds: number, volume: number): Sound {
  return [
    glide({ shape: 'buzz', from, to: from / 3, volume, noise: 2, release: seconds, flutter: 0.03 }),
    hiss(5000, { volume: volume * 0.6, release: seconds, flutter: 0.017 }),
  ];
}

export function flame(lowPass: number, seconds: number, volume: number): Sound {
  return [
    rush(lowPass, { volume, attack: seconds * 0.15, release: seconds * 0.85 }),
    hiss(3000, { volume: volume / 5, attack: 0.02, release: seconds, flutter: 0.04 }),
  ];
}

/** Air parted by something swung. */
export function swish(lowPass: number, seconds: number, volume: number): Note {
  return rush(lowPass, { volume, attack: seconds * 0.35, release: seconds * 0.65 });
}

/** Something heavy meets the floor. */
export function crash(from: number, seconds: number, volume: number): Sound {
  return [
    thump(from, { volume, release: seconds * 0.6 }),
    rush(from * 5, { volume: volume * 0.6, release: seconds }),
  ];
}

/** A throat or a motor that swells as it bends, so that it peaks when the blow is due. */
export function swell(
  shape: Note['shape'],
  [from, to]: readonly [number, number],
  seconds: number,
  volume: number,
): Note {
  const envelope = { attack: seconds * 0.8, release: seconds * 0.2 };
  return glide({ ...envelope, shape, from, to, volume, lowPass: Math.max(from, to) * 5 });
}
