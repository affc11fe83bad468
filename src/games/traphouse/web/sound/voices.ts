import type { Note, Sound } from '../../../../ui/sound/note.ts';

type Envelope = Pick<Note, 'at' | 'attack' | 'sustain' | 'release' | 'flutter'> & {
  readonly volume: number;
};

type Glide = Omit<Note, 'frequency' | 'slide'> & { readonly from: number; readonly to: number };

const HERTZ_A_SECOND_PER_SLIDE = 500;
/** Below about this frequency ZzFX's noise opens with an audible chirp. */
const NOISE_FREQUENCY = 1500;
const REFERENCE_CUT_OFF = 3000;

/** A bend between two pitches, so that it cannot overshoot 0 Hz. Each flutter starts it anew. */
export function glide({ from, to, ...note }: Glide): Note {
  const seconds = note.flutter ?? (note.attack ?? 0) + (note.sustain ?? 0) + note.release;
  return { ...note, frequency: from, slide: (to - from) / seconds / HERTZ_A_SECOND_PER_SLIDE };
}

/** Dark noise. What the filter takes is made up, so a volume means the same at any cut-off. */
export function rush(lowPass: number, envelope: Envelope): Note {
  const volume = envelope.volume * Math.sqrt(REFERENCE_CUT_OFF / lowPass);
  return { ...envelope, shape: 'noise', frequency: NOISE_FREQUENCY, lowPass, volume };
}

/** Bright noise. */
export function hiss(highPass: number, envelope: Envelope): Note {
  return { ...envelope, shape: 'noise', frequency: NOISE_FREQUENCY, highPass };
}

/** The weight of a blow: a sine that drops, like a drum's skin. */
export function thump(from: number, envelope: Envelope): Note {
  return glide({ ...envelope, shape: 'sine', from, to: from / 4 });
}

/** Two hard things meeting: a gun's action, a latch, a bone. */
export function clack(frequency: number, volume: number, at = 0): Sound {
  return [
    hiss(frequency * 2, { at, volume: volume / 2, release: 0.012 }),
    { at, shape: 'triangle', frequency, volume, noise: 0.5, release: 0.035 },
  ];
}

/** Struck metal, whose overtone is out of tune with its note. */
export function clang(frequency: number, envelope: Envelope): Sound {
  const overtone = { volume: envelope.volume / 2, release: envelope.release / 2 };
  return [
    { ...envelope, shape: 'sine', frequency },
    { ...envelope, ...overtone, shape: 'sine', frequency: frequency * 2.76 },
  ];
}

export function after(seconds: number, sound: Sound): Sound {
  return sound.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));
}
