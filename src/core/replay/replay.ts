import * as v from 'valibot';
import { quote, Unreadable } from '../base/problems.ts';
import type { Game } from '../sim/contract.ts';
import { playRecorded } from '../sim/play-recorded.ts';
import { lengthen, MOST_STEPS, shorten } from '../sim/recording.ts';
import { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { readDocument, wholeNumber, writeDocument } from '../storage/document.ts';
import { readStart, START_FIELDS } from '../storage/start.ts';

const REPLAY = v.strictObject({
  ...START_FIELDS,
  turn: wholeNumber(0, MOST_STEPS),
  inputs: v.array(v.string()),
  checks: v.array(wholeNumber()),
  lastCheck: wholeNumber(),
});

export type Replay = v.InferOutput<typeof REPLAY>;

/** Null when the run's recording was lost. */
export function writeReplay<T extends Types>(run: Run<T>): string | null {
  if (!run.recording) return null;
  return writeDocument('replay', {
    game: run.game.id,
    ...run.start,
    turn: run.turn,
    renewals: run.renewals,
    speed: run.speed,
    result: run.result(),
    inputs: shorten(run.recording.inputs),
    checks: run.recording.checks,
    lastCheck: run.check(),
  });
}

export function readReplay(text: string): Replay {
  return readDocument(text, 'replay', REPLAY);
}

interface PlayedStep<T extends Types> {
  readonly input: string;
  readonly events: T['event'][];
}

/** Plays a recording through the real rules, and stops at the first step that does not match. */
export class Playback<T extends Types = Types> {
  readonly run: Run<T>;
  private readonly replay: Replay;
  private readonly inputs: Iterator<string, undefined>;

  constructor(game: Game<T>, replay: Replay) {
    this.run = Run.from(game, readStart(game, replay));
    this.run.speed = replay.speed;
    this.replay = replay;
    this.inputs = lengthen(replay.inputs);
    this.compareCheck();
  }

  /** The next step, or null once the whole recording has played and its ending has matched. */
  next(): PlayedStep<T> | null {
    const text = this.inputs.next().value;
    if (text === undefined) {
      this.compareEnding();
      return null;
    }
    const step = this.run.turn + 1;
    if (step > this.replay.turn) throw mismatch(step, `it claims only ${this.replay.turn} steps`);
    const played = playRecorded(this.run, text, this.replay);
    if (!played) throw mismatch(step, this.faultIn(text));
    if (this.run.recording?.checkIsDue) this.compareCheck();
    return { input: text, events: played.events };
  }

  /** Plays whatever is left, and gives the run as it ended. */
  finish(): Run<T> {
    while (this.next());
    return this.run;
  }

  private faultIn(text: string): string {
    return this.run.game.format.readInput(text) === undefined
      ? `${quote(text)} is no input of this game`
      : `the rules refuse ${quote(text)}`;
  }

  private compareCheck(): void {
    const checks = this.run.recording?.checks ?? [];
    if (checks.at(-1) !== this.replay.checks[checks.length - 1]) {
      throw mismatch(this.run.turn, 'the game is not as it was recorded');
    }
  }

  private compareEnding(): void {
    const { run, replay } = this;
    if (run.turn !== replay.turn || run.recording?.checks.length !== replay.checks.length) {
      throw mismatch(run.turn, `its inputs end there, but it claims ${replay.turn} steps`);
    }
    const { status, score, depth } = run.result();
    const claimed = replay.result;
    const same = status === claimed.status && score === claimed.score && depth === claimed.depth;
    if (!same || run.check() !== replay.lastCheck) {
      throw mismatch(run.turn, 'the game does not end as it was recorded');
    }
  }
}

function mismatch(step: number, reason: string): Unreadable {
  return new Unreadable(`does not match at step ${step}: ${reason}`);
}
