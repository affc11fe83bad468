import { is } from 'valibot';
import { fingerprint, mix } from '../base/hash.ts';
import { plainCopy, sortedJson } from '../base/plain.ts';
import type { Context, Episode, Game, Result } from './contract.ts';
import { Dice } from './dice.ts';
import { newestEdition, type Renewal, tuningFor } from './editions.ts';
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

/** A run as it was before some line, so that undo need only play from there. */
interface Waymark {
  readonly turn: number;
  readonly dice: readonly number[];
  readonly state: string;
  readonly trail: number;
}

const STEPS_BETWEEN_WAYMARKS = 32;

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
  /** Only for a game with undo. They are not saved, so the first undo after a reload lays them again. */
  private waymarks: Waymark[] = [];
  /** The latest input of a run that has no recording. */
  private unrecorded: T['input'] | undefined;
  /** The turn that each undo went back to, so that a stored recording can be cut to match. */
  readonly rewinds: number[] = [];
  /** The trail of each step that was ever undone, by which an import knows an older copy. */
  undone: readonly number[] = [];
  /** For a timed game: how long a person has spent on it. */
  spentMs = 0;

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
    if (this.recording && format.isChained && !format.isChained(input)) this.markTheWay();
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
    const { recording, waymarks, game } = this;
    if (!recording) return false;
    const inputsIn = (from: number, to: number): T['input'][] =>
      recording.inputs.slice(from, to).map((text) => game.format.readInput(text));
    for (let index = waymarks.length - 1; index >= -1; index--) {
      const mark = waymarks[index] ?? Run.from(game, this.start).waymark();
      const end = waymarks[index + 1]?.turn ?? this.steps;
      const kept = this.resumedAt(mark).startOfLastChange(inputsIn(mark.turn, end));
      if (kept === undefined) continue;
      const [again, earlier] = [inputsIn(mark.turn, kept), this.resumedAt(mark)];
      const trails = recording.cut(mark.turn, mark.trail);
      this.undone = this.undone.concat(trails.slice(again.length));
      waymarks.length = index + 1;
      this.context = earlier.context;
      this.state = earlier.state;
      this.steps = mark.turn;
      for (const input of again) this.play(input);
      this.rewinds.push(kept);
      return true;
    }
    return false;
  }

  private markTheWay(): void {
    const since = this.steps - (this.waymarks.at(-1)?.turn ?? 0);
    if (since >= STEPS_BETWEEN_WAYMARKS) this.waymarks.push(this.waymark());
  }

  private waymark(): Waymark {
    const { turn, dice, state } = this.snapshot();
    return { turn, dice, state: JSON.stringify(state), trail: this.recording?.trail ?? 0 };
  }

  private resumedAt({ turn, dice, state }: Waymark): Run<T> {
    return Run.resume(
      this.game,
      { ...this.snapshot(), turn, dice, state: JSON.parse(state) },
      null,
    );
  }

  /** Plays some inputs, and gives the turn on which the last line that changed anything began. */
  private startOfLastChange(inputs: readonly T['input'][]): number | undefined {
    const { format } = this.game;
    let lineStart = this.steps;
    let found: number | undefined;
    let facts = String(format.facts(this.state));
    for (const input of inputs) {
      if (!format.isChained?.(input)) lineStart = this.steps;
      const before = facts;
      this.play(input);
      facts = String(format.facts(this.state));
      if (facts !== before) found = lineStart;
    }
    return found;
  }

  /** The run as it stands, which later play leaves alone. */
  copy(): Run<T> {
    const snapshot = this.snapshot();
    const state = plainCopy(snapshot.state);
    const copy = Run.resume(this.game, { ...snapshot, state }, this.recording?.copy() ?? null);
    copy.pinned = this.pinned;
    copy.spentMs = this.spentMs;
    copy.unrecorded = this.unrecorded;
    copy.waymarks = [...this.waymarks];
    return copy;
  }

  /** Changes with every input and every undo. */
  get version(): string {
    return `${this.rewinds.length}.${this.steps}`;
  }

  view(): T['view'] {
    return this.game.rules.view(this.state, this.context.tuning);
  }

  outline(): T['view'] {
    const { rules } = this.game;
    return (rules.outline ?? rules.view)(this.state, this.context.tuning);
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

  /** A hash of the dice and the whole state. Two copies of one build can compare it on any step. */
  hash(): string {
    return fingerprint(sortedJson([this.context.dice.words(), this.state]));
  }

  /** A hash of inputs, dice and facts. It omits the state, whose shape a migration may change. */
  check(): number {
    let hash = this.recording?.trail ?? 0;
    for (const word of this.context.dice.words()) hash = mix(hash, word);
    for (const fact of this.game.format.facts(this.state)) hash = mix(hash, fact);
    return hash >>> 2;
  }
}
