import * as v from 'valibot';
import { mixText } from '../base/hash.ts';

/** A stretch of a recording, stored as one line. It replaces whatever came after step `from`. */
const CHUNK = v.strictObject({
  from: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  inputs: v.array(v.string()),
  checks: v.array(v.number()),
});

/** What a save notes of its recording, to tell it from a damaged one or another run's. */
interface RecordingMark {
  readonly steps: number;
  readonly trail: number;
}

/** The inputs of a run, with a check at step 0 and after every `stepsPerCheck` steps. */
export class Recording {
  readonly inputs: string[];
  readonly checks: number[];
  /** A hash of every input so far. */
  trail = 0;
  private readonly stepsPerCheck: number;

  constructor(stepsPerCheck: number, inputs: string[] = [], checks: number[] = []) {
    this.inputs = inputs;
    this.checks = checks;
    this.stepsPerCheck = stepsPerCheck;
  }

  /** Puts stored chunks together again, or gives null if they are not the marked recording. */
  static join(chunks: readonly string[], mark: RecordingMark, every: number): Recording | null {
    const recording = new Recording(every);
    for (const line of chunks) recording.splice(line, mark.steps);
    recording.trail = recording.inputs.reduce(mixText, 0);
    const whole =
      recording.inputs.length === mark.steps &&
      recording.checks.length >= recording.checksBy(mark.steps) &&
      recording.trail === mark.trail;
    if (!whole) return null;
    recording.checks.length = recording.checksBy(mark.steps);
    return recording;
  }

  add(input: string): void {
    this.inputs.push(input);
    this.trail = mixText(this.trail, input);
  }

  copy(): Recording {
    const copy = new Recording(this.stepsPerCheck, [...this.inputs], [...this.checks]);
    copy.trail = this.trail;
    return copy;
  }

  /** Goes back to a step whose trail is known, and gives the trail after each step that was cut. */
  cut(step: number, trail: number): number[] {
    this.trail = trail;
    this.checks.length = this.checksBy(step);
    let later = trail;
    return this.inputs.splice(step).map((input) => {
      later = mixText(later, input);
      return later;
    });
  }

  get checkIsDue(): boolean {
    return this.inputs.length % this.stepsPerCheck === 0;
  }

  /** Only what is new is written, so saving does not slow as a run grows. */
  chunkFrom(step: number, end = this.inputs.length): string {
    return JSON.stringify({
      from: step,
      inputs: shorten(this.inputs.slice(step, end)),
      checks: this.checks.slice(step === 0 ? 0 : this.checksBy(step), this.checksBy(end)),
    });
  }

  private checksBy(step: number): number {
    return Math.floor(step / this.stepsPerCheck) + 1;
  }

  /** A line torn by a crash is passed over, since the next save wrote its steps again. */
  private splice(line: string, lastStep: number): void {
    const chunk = parseChunk(line);
    if (!chunk || chunk.from > this.inputs.length) return;
    this.inputs.length = chunk.from;
    this.checks.splice(chunk.from === 0 ? 0 : this.checksBy(chunk.from));
    const checked = (this.checks.length + chunk.checks.length) * this.stepsPerCheck;
    for (const input of lengthen(chunk.inputs)) {
      if (this.inputs.length >= Math.min(lastStep, checked, MOST_STEPS)) break;
      this.inputs.push(input);
    }
    for (const check of chunk.checks) this.checks.push(check);
  }
}

/** Over 90 hours of a real-time game. It bounds the memory that a forged count can claim. */
export const MOST_STEPS = 20_000_000;

function parseChunk(line: string): v.InferOutput<typeof CHUNK> | null {
  try {
    return v.parse(CHUNK, JSON.parse(line));
  } catch {
    return null;
  }
}

/** Writes an input that repeats as `input*times`. */
export function shorten(inputs: readonly string[]): string[] {
  const entries: string[] = [];
  let times = 0;
  inputs.forEach((input, index) => {
    times++;
    if (inputs[index + 1] === input) return;
    entries.push(times === 1 ? input : `${input}*${times}`);
    times = 0;
  });
  return entries;
}

/** The reverse of `shorten`. It is lazy, so that a forged count takes no memory. */
export function* lengthen(entries: readonly string[]): Generator<string, undefined> {
  for (const entry of entries) {
    if (!entry.includes('*')) {
      yield entry;
      continue;
    }
    const [, input = entry, times = 1] = /^([^*]*)\*([1-9]\d*)$/.exec(entry) ?? [];
    for (let repeat = 0; repeat < Number(times); repeat++) yield input;
  }
}
