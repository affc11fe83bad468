import { signal } from '@preact/signals';
import type { SeekableReplay } from '../core/replay/seekable-replay.ts';
import type { Types } from '../core/sim/types.ts';
import type { Terms } from '../kit/results.ts';
import { Ticker } from './ticker.ts';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

const STEPS_A_SECOND = { turns: 0.8, 'real-time': 60 } as const;

/** `isJump` is true when the step does not follow the last one that was shown. */
type Listener<T extends Types> = (events: T['event'][], isJump: boolean) => void;

/** Runs a replay against the clock, and tells a game's screen of each step. */
export class Projector<T extends Types = Types> {
  readonly replay: SeekableReplay<T>;
  readonly position = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  private readonly ticker: Ticker;
  private readonly listeners = new Set<Listener<T>>();

  constructor(replay: SeekableReplay<T>, { pace }: Terms) {
    this.replay = replay;
    this.ticker = new Ticker(STEPS_A_SECOND[pace]);
  }

  /** How far the clock is between this step and the next, from 0 to 1. */
  get between(): number {
    return this.isPlaying.peek() ? this.ticker.between : 1;
  }

  /** Gives a way to stop listening. */
  listen(listener: Listener<T>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Called on every frame. */
  advance(nowMs: number): void {
    const speed = this.isPlaying.peek() ? this.speed.peek() : 0;
    for (let due = this.ticker.due(nowMs, speed); due > 0; due--) this.step();
  }

  toggle(): void {
    if (!this.isPlaying.value && this.position.value === this.replay.length) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value && this.replay.length > 0;
  }

  /** Pauses, and goes one step either way. */
  nudge(direction: 1 | -1): void {
    this.isPlaying.value = false;
    if (direction === 1) this.step();
    else this.seek(this.position.value - 1);
  }

  seek(turn: number): void {
    this.show(this.replay.seek(turn), true);
  }

  private step(): void {
    const events = this.replay.step();
    if (events) this.show(events, false);
  }

  private show(events: T['event'][], isJump: boolean): void {
    this.position.value = this.replay.run.turn;
    if (this.replay.run.turn === this.replay.length) this.isPlaying.value = false;
    for (const listener of this.listeners) listener(events, isJump);
  }
}
