const SHAPES = { sine: 0, triangle: 1, saw: 2, buzz: 3, noise: 4, square: 5 } as const;

/** One voice of the synthesiser. Times are in seconds and frequencies in hertz. */
export interface Note {
  /** How long after the start of the sound this voice begins. */
  readonly at?: number;
  readonly volume?: number;
  readonly frequency: number;
  readonly shape: keyof typeof SHAPES;
  readonly attack?: number;
  readonly sustain?: number;
  readonly release: number;
  /** A bend in pitch: each unit is 500 Hz a second. */
  readonly slide?: number;
  readonly noise?: number;
  /** The length of one beat of tremolo. */
  readonly flutter?: number;
  readonly lowPass?: number;
  readonly highPass?: number;
}

export type Sound = readonly Note[];

/** A note as the arguments that ZzFX takes by position. */
export function parametersOf(note: Note): (number | undefined)[] {
  const parameters: (number | undefined)[] = [note.volume ?? 1, 0, note.frequency];
  parameters.push(
    note.attack ?? 0,
    note.sustain ?? 0,
    note.release,
    SHAPES[note.shape],
    1,
    note.slide,
  );
  parameters[12] = note.flutter;
  parameters[13] = note.noise;
  parameters[19] = note.flutter && 0.5;
  // Its filter takes half the cut-off, and is a low pass when negative.
  parameters[20] = (note.highPass ?? -(note.lowPass ?? 0)) / 2;
  return parameters;
}

const SEMITONES = 'c d ef g a b';

/** The frequency of a name such as `a4` or `c#3`. */
function pitch(name: string): number {
  const semitone = SEMITONES.indexOf(name.charAt(0)) + (name.includes('#') ? 1 : 0);
  return 440 * 2 ** (Number(name.slice(-1)) - 4 + (semitone - 9) / 12);
}

/** One note a step, from names such as `a4 . c#5`, where `.` rests. */
export function melody(names: string, step: number, voice: Omit<Note, 'frequency'>): Note[] {
  return names
    .trim()
    .split(/\s+/)
    .flatMap((name, index) =>
      name === '.'
        ? []
        : [{ ...voice, frequency: pitch(name), at: (voice.at ?? 0) + index * step }],
    );
}

/** Notes that repeat without end. */
export interface Tune {
  readonly seconds: number;
  readonly notes: readonly Note[];
}
