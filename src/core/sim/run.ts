import { is } from 'valibot';
import { mix } from '../base/hash.ts';
import type { Context, Episode, Game, Result } from './contract.ts';
import { Dice } from './dice.ts';
import { newestEdition, tuningFor } from './editions.ts';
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

/** From this turn on, an endless run is played under a newer edition. */
interface Renewal {
  readonly turn: number;
  readonly edition: number;
}

export const FULL_SPEED = 100;

/** All that a run needs to go on, with no input played again. */
export interface Snapshot<T extends Types> extends Start<T> {
  readonly turn: number;
  readonly renewals: readonly Renewal[];
  readonly speed: number;
  readonly dice: readonly number[];
  readonly state: T['state'];
}

export type Outcome<T extends Types> =
  | { readonly ok: true; readonly events: T['event'][] }
  | { readonly ok: false; readonly refusal: T['refusal'] };

/** One game being played. It owns the state, the dice and the recording, and alone calls `step`. */
export class Run<T extends Types = Types> {
  readonly game: Game<T>;
  /** Only `practice` ever changes, when a first try is given up. */
  start: Start<T>;
  /** Null when the stored recording was lost, which never costs the save. */
  recording: Recording | null;
  /** The slowest that a real-time game has been played, in percent. Its score is marked with it. */
  speed: number;
  renewals: readonly Renewal[];
  /** The edition that was asked for, which its episodes and the runs after it keep. It is not saved. */
  pinned: number | undefined;
  private context: Context<T>;
  private state: T['state'];
  private steps: number;
  /** The latest input of a run that has no recording. */
  private unrecorded: T['input'] | undefined;
  /** The turn that each undo went back to, so that a stored recording can be cut to match. */
  readonly rewinds: number[] = [];
  /** The trail of each step that was ever undone, by which an import knows an older copy. */
  undone: readonly number[] = [];

  private constructor(game: Game<T>, from: Start<T> | Snapshot<T>, recording: Recording | null) {
    const resumed = 'state' in from;
    this.game = game;
    const { edition, seed, options, practice } = from;
    this.start = { edition, seed, options, practice };
    this.recording = recording;
    this.speed = resumed ? from.speed : FULL_SPEED;
    this.renewals = resumed ? from.renewals : [];
    this.context = {
      dice: resumed ? new Dice(from.dice) : Dice.seeded(from.seed),
      tuning: tuningFor(game, this.edition, options),
      scratch: game.rules.scratch(),
    };
    this.state = resumed ? from.state : game.rules.start(from.options, this.context);
    this.steps = resumed ? from.turn : 0;
  }

  /** A new run, under the newest edition unless it is pinned to another. */
  static begin<T extends Types>(
    game: Game<T>,
    seed: string,
    options: T['options'],
    pinned?: number,
  ): Run<T> {
    const edition = pinned ?? newestEdition(game, options);
    const run = Run.from(game, { edition, seed, options, practice: false });
    run.pinned = pinned;
    return run;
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

  get lastInput(): T['input'] | undefined {
    const text = this.recording?.inputs.at(-1);
    return text === undefined ? this.unrecorded : this.game.format.readInput(text);
  }

  /** Inputs accepted so far. */
  get turn(): number {
    return this.steps;
  }

  /** The edition that is in force now. */
  get edition(): number {
    return this.renewals.at(-1)?.edition ?? this.start.edition;
  }

  get tuning(): T['tuning'] {
    return this.context.tuning;
  }

  /** Where the latest episode that has ended lies in this run. */
  get episode(): Episode<T> | null {
    return this.game.rules.lastEpisode?.(this.state) ?? null;
  }

  get isFinished(): boolean {
    return this.game.rules.isOver?.(this.state) ?? this.result().status !== 'playing';
  }

  /** If the input begins an episode, that takes `edition`, or else the newest. */
  play(input: T['input'], edition = this.pinned): Outcome<T> {
    const { rules, format } = this.game;
    const refusal = rules.refuse(this.state, input, this.context.tuning);
    if (refusal !== null) return { ok: false, refusal };
    if (rules.beginsEpisode?.(this.state, input))
      this.renew(edition ?? newestEdition(this.game, this.start.options));
    const events = rules.step(this.state, input, this.context);
    this.steps++;
    if (this.recording) this.recording.add(format.writeInput(input));
    else this.unrecorded = input;
    if (this.recording?.checkIsDue) this.recording.checks.push(this.check());
    return { ok: true, events };
  }

  /** A state that the newer edition could not load stays under the older, so that it is not lost. */
  private renew(edition: number): void {
    if (edition <= this.edition) return;
    const tuning = tuningFor(this.game, edition, this.start.options);
    if (!is(this.game.format.state(tuning), this.state)) return;
    this.renewals = [...this.renewals, { turn: this.steps, edition }];
    this.context = { ...this.context, tuning };
  }

  /** The latest episode, as a run of its own. */
  lastEpisode(): Run<T> | null {
    const { game, edition, episode } = this;
    if (!episode) return null;
    const start = { ...this.start, edition, options: episode.options };
    const end = this.steps - episode.stepsSince;
    const run = Run.from(game, start);
    for (const text of this.recording?.inputs.slice(Math.max(0, end - episode.steps), end) ?? []) {
      run.play(game.format.readInput(text), edition);
    }
    if (run.isFinished) return run;
    return Run.resume(
      game,
      { ...run.snapshot(), turn: episode.steps, state: episode.ending() },
      null,
    );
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
    this.undone = [...this.undone, ...(this.recording?.trailsAfter(kept) ?? [])];
    this.recording = earlier.recording;
    this.context = earlier.context;
    this.state = earlier.state;
    this.steps = kept;
    this.rewinds.push(kept);
    return true;
  }

  /** The run as it stands, which later play leaves alone. */
  copy(): Run<T> {
    const snapshot = this.snapshot();
    const state = JSON.parse(JSON.stringify(snapshot.state));
    return Run.resume(this.game, { ...snapshot, state }, this.recording?.copy() ?? null);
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
    const { start, steps, renewals, speed, context, state } = this;
    return { ...start, turn: steps, renewals, speed, dice: context.dice.words(), state };
  }

  /** A hash of inputs, dice and facts. It omits the state, whose shape a migration may change. */
  check(): number {
    let hash = this.recording?.trail ?? 0;
    for (const word of this.context.dice.words()) hash = mix(hash, word);
    for (const fact of this.game.format.facts(this.state)) hash = mix(hash, fact);
    return hash >>> 2;
  }
}
