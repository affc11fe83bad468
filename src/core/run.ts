import type { Context, Game, Result } from './contract.ts';
import { Dice } from './dice.ts';
import { mix } from './hash.ts';
import { Recording } from './recording.ts';
import type { Types } from './types.ts';

/** All that decides a run before its first input. */
export interface Start<T extends Types> {
  readonly edition: number;
  readonly seed: string;
  readonly options: T['options'];
  /** A second try at a seed, whose secrets the player may know. */
  readonly practice: boolean;
}

/** All that a run needs to go on, with no input played again. */
export interface Snapshot<T extends Types> extends Start<T> {
  readonly turn: number;
  readonly dice: readonly number[];
  readonly state: T['state'];
}

export type Outcome<T extends Types> =
  | { readonly ok: true; readonly events: T['event'][] }
  | { readonly ok: false; readonly refusal: T['refusal'] };

export function tuningFor<T extends Types>({ rules }: Game<T>, start: Start<T>): T['tuning'] {
  const table = rules.editions[start.edition];
  return rules.tailor?.(table, start.options) ?? table;
}

/** One game being played. It owns the state, the dice and the recording, and alone calls `step`. */
export class Run<T extends Types = Types> {
  readonly game: Game<T>;
  readonly start: Start<T>;
  /** Null when the stored recording was lost, which never costs the save. */
  recording: Recording | null;
  private context: Context<T>;
  private state: T['state'];
  private steps: number;
  /** The turn that each undo went back to, so that a stored recording can be cut to match. */
  readonly rewinds: number[] = [];

  private constructor(game: Game<T>, from: Start<T> | Snapshot<T>, recording: Recording | null) {
    const resumed = 'state' in from;
    this.game = game;
    const { edition, seed, options, practice } = from;
    this.start = { edition, seed, options, practice };
    this.recording = recording;
    this.context = {
      dice: resumed ? new Dice(from.dice) : Dice.seeded(from.seed),
      tuning: tuningFor(game, from),
      scratch: game.rules.scratch(),
    };
    this.state = resumed ? from.state : game.rules.start(from.options, this.context);
    this.steps = resumed ? from.turn : 0;
  }

  /** A new run, under the newest edition. */
  static begin<T extends Types>(game: Game<T>, seed: string, options: T['options']): Run<T> {
    const edition = Math.max(...Object.keys(game.rules.editions).map(Number));
    return Run.from(game, { edition, seed, options, practice: false });
  }

  static from<T extends Types>(game: Game<T>, start: Start<T>): Run<T> {
    const run = new Run(game, start, new Recording(game.format.stepsPerCheck));
    run.recording?.checks.push(run.check());
    return run;
  }

  /** Adopts a snapshot that has been validated, and that nothing else will change. */
  static resume<T extends Types>(
    game: Game<T>,
    snapshot: Snapshot<T>,
    recording: Recording | null,
  ): Run<T> {
    return new Run(game, snapshot, recording);
  }

  /** Inputs accepted so far. */
  get turn(): number {
    return this.steps;
  }

  play(input: T['input']): Outcome<T> {
    const { rules, format } = this.game;
    const refusal = rules.refuse(this.state, input, this.context.tuning);
    if (refusal !== null) return { ok: false, refusal };
    const events = rules.step(this.state, input, this.context);
    this.steps++;
    this.recording?.add(format.writeInput(input));
    if (this.recording?.checkIsDue) this.recording.checks.push(this.check());
    return { ok: true, events };
  }

  /** Takes back the last line that changed anything. False if there is none, or no recording. */
  undo(): boolean {
    const { format } = this.game;
    const inputs = (this.recording?.inputs ?? []).map((text) => format.readInput(text));
    const retraced = Run.from(this.game, this.start);
    let lineStart = 0;
    let kept: number | undefined;
    for (const [turn, input] of inputs.entries()) {
      if (!format.isChained?.(input)) lineStart = turn;
      const before = String(format.facts(retraced.state));
      retraced.play(input);
      if (String(format.facts(retraced.state)) !== before) kept = lineStart;
    }
    if (kept === undefined) return false;
    const earlier = Run.from(this.game, this.start);
    for (const input of inputs.slice(0, kept)) earlier.play(input);
    this.recording = earlier.recording;
    this.context = earlier.context;
    this.state = earlier.state;
    this.steps = kept;
    this.rewinds.push(kept);
    return true;
  }

  /** Changes with every input and every undo. */
  get version(): string {
    return `${this.rewinds.length}.${this.steps}`;
  }

  view(): T['view'] {
    return this.game.rules.view(this.state, this.context.tuning);
  }

  result(): Result {
    return this.game.rules.result(this.state);
  }

  spoil(): object {
    return this.game.rules.spoil(this.state, this.context.tuning);
  }

  /** The state is not copied, so write it out before the next input. */
  snapshot(): Snapshot<T> {
    return { ...this.start, turn: this.steps, dice: this.context.dice.words(), state: this.state };
  }

  /** A hash of inputs, dice and facts. It omits the state, whose shape a migration may change. */
  check(): number {
    let hash = this.recording?.trail ?? 0;
    for (const word of this.context.dice.words()) hash = mix(hash, word);
    for (const fact of this.game.format.facts(this.state)) hash = mix(hash, fact);
    return hash >>> 2;
  }
}
