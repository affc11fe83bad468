import type { Game } from '../sim/contract.ts';
import { playRecorded } from '../sim/play-recorded.ts';
import { Run, type Snapshot } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { Playback, type Replay } from './replay.ts';

/** A seek plays at most this many checks' worth of steps again. */
const CHECKS_BETWEEN_STILLS = 5;
/** It bounds the memory of a very long replay, whose seeks are slower for it. */
const MOST_STILLS = 1000;
const STILLS_A_BREATH = 10;

/** A replay that has been verified, and can be wound to any step. */
export class SeekableReplay<T extends Types = Types> {
  /** The run as it ended. All that is said of a replay comes from this, and not from its file. */
  readonly ending: Run<T>;
  /** The run at the present step. A seek replaces it. */
  run: Run<T>;
  private readonly replay: Replay;
  private readonly stills: readonly Snapshot<T>[];

  private constructor(replay: Replay, ending: Run<T>, stills: readonly Snapshot<T>[]) {
    this.replay = replay;
    this.ending = ending;
    this.stills = stills;
    this.run = Run.from(ending.game, ending.start);
  }

  /** Throws `Unreadable` at the first mismatch. `breathe` lets a page draw while it waits. */
  static async load<T extends Types>(
    game: Game<T>,
    replay: Replay,
    breathe: (share: number) => Promise<void> = async () => {},
  ): Promise<SeekableReplay<T>> {
    const playback = new Playback(game, replay);
    const { run } = playback;
    const gap = Math.max(
      CHECKS_BETWEEN_STILLS * game.format.stepsPerCheck,
      Math.ceil(replay.turn / MOST_STILLS),
    );
    const stills: Snapshot<T>[] = [];
    do {
      if (run.turn % gap !== 0) continue;
      stills.push(copyOf(run.snapshot()));
      if (stills.length % STILLS_A_BREATH === 0) await breathe(run.turn / replay.turn);
    } while (playback.next());
    return new SeekableReplay(replay, run, stills);
  }

  get length(): number {
    return this.ending.turn;
  }

  /** Plays one step, and gives its events. Null at the end. */
  step(): T['event'][] | null {
    const { run, ending, replay } = this;
    const text = ending.recording?.inputs[run.turn];
    if (text === undefined) return null;
    return playRecorded(run, text, replay)?.events ?? null;
  }

  /** Goes to a step, and gives the events that led to it. */
  seek(turn: number): T['event'][] {
    const target = Math.max(0, Math.min(this.length, turn));
    const still = this.stills.findLast((each) => each.turn < target) ?? this.stills[0];
    if (still) this.run = Run.resume(this.run.game, copyOf(still), null);
    let events: T['event'][] | null = [];
    while (events && this.run.turn < target) events = this.step();
    return events ?? [];
  }
}

function copyOf<T extends Types>(snapshot: Snapshot<T>): Snapshot<T> {
  return { ...snapshot, state: JSON.parse(JSON.stringify(snapshot.state)) };
}
