import { melody, type Note, type Tune } from '../../../../ui/sound/note.ts';
import { hiss, rush, thump } from './voices.ts';

export type Voice = Omit<Note, 'frequency'>;

/** Low enough that the lightest gun stands clear of the loudest bar. */
const LEVEL = 0.7;

const BASS: Voice = { shape: 'saw', volume: 0.24, sustain: 0.06, release: 0.1, lowPass: 600 };
const CHOIR: Voice = {
  shape: 'triangle',
  volume: 0.11,
  attack: 0.25,
  sustain: 0.6,
  release: 0.55,
  flutter: 0.2,
};

/** The letters of a drum pattern: kick, snare, hat, tom and anvil. */
const DRUMS: Readonly<Record<string, readonly Note[]>> = {
  k: [thump(140, { volume: 0.42, release: 0.12 })],
  s: [rush(4500, { volume: 0.22, release: 0.11 }), thump(260, { volume: 0.16, release: 0.06 })],
  h: [hiss(7500, { volume: 0.05, release: 0.03 })],
  t: [thump(210, { volume: 0.3, release: 0.16 })],
  a: [
    { shape: 'sine', frequency: 1047, volume: 0.09, release: 0.2 },
    { shape: 'sine', frequency: 2890, volume: 0.05, release: 0.1 },
  ],
};

/** Every part is a list of bars, and a part shorter than the lead repeats beneath it. */
export interface Score {
  readonly barSeconds: number;
  readonly leadVoice: Voice;
  readonly lead: readonly string[];
  readonly bass: readonly string[];
  readonly choir: readonly string[];
  readonly drums: readonly string[];
}

/** However many steps a bar is written in, they share its time equally. */
function line(bar: string, at: number, seconds: number, voice: Voice): Note[] {
  return melody(bar, seconds / bar.split(' ').length, { ...voice, at });
}

function beat(bar: string, at: number, seconds: number): Note[] {
  return [...bar].flatMap((letter, step) =>
    (DRUMS[letter] ?? []).map((note) => ({ ...note, at: at + (step * seconds) / bar.length })),
  );
}

export function arrange({ barSeconds, leadVoice, lead, bass, choir, drums }: Score): Tune {
  const notes = lead.flatMap((bar, index) => {
    const at = index * barSeconds;
    const barOf = (part: readonly string[]): string => part[index % part.length] ?? '.';
    return [
      ...line(bar, at, barSeconds, leadVoice),
      ...line(barOf(bass), at, barSeconds, BASS),
      ...line(barOf(choir), at, barSeconds, CHOIR),
      ...beat(barOf(drums), at, barSeconds),
    ];
  });
  return {
    seconds: lead.length * barSeconds,
    notes: notes.map((note) => ({ ...note, volume: (note.volume ?? 1) * LEVEL })),
  };
}
