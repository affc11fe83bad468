/** A longer gap is a stall or a hidden tab, and is not made up for. */
const LONGEST_GAP_MS = 100;

/** Turns frames at any rate into ticks at a fixed one. */
export class Ticker {
  private readonly tickMs: number;
  private last: number | undefined;
  private owed = 0;

  constructor(ticksASecond: number) {
    this.tickMs = 1000 / ticksASecond;
  }

  /** How many ticks to play for the frame at this time. A `speed` of 2 is twice as many. */
  due(nowMs: number, speed = 1): number {
    this.owed += (speed * Math.min(LONGEST_GAP_MS, nowMs - (this.last ?? nowMs))) / this.tickMs;
    this.last = nowMs;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    return ticks;
  }

  /** How far the frame falls between the last tick and the next, from 0 to 1. */
  get between(): number {
    return this.owed;
  }
}
