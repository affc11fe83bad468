// A press counts only on what was there, meaning the same, when the player decided on it. One that
// comes hard upon the last, from the same key or spot, was decided together with it.

/** Longer than the gap in a double tap, and shorter than it takes to read a new screen and choose. */
export const DECIDING_MS = 350;
/** At an ending the fight's last presses run on for longer. */
export const ENDING_MS = 700;

export class Press {
  readonly at: number;
  /** It belongs to a run of presses that began before the ending on show. */
  readonly isLeftOver: boolean;
  readonly isRepeat: boolean;
  readonly isFromPlay: boolean;
  /** The press before it in its run, until this one has been judged. */
  private earlier: Press | undefined;
  private meaning: string | undefined;
  private verdict: boolean | undefined;

  constructor(at: number, earlier: Press | undefined) {
    this.at = at;
    this.earlier = earlier;
    this.isRepeat = earlier !== undefined;
    this.isLeftOver = isEnding && earlier?.isFromPlay === true;
    this.isFromPlay = !isEnding || this.isLeftOver;
  }

  /** Whether it may do this. The first answer stands, so a button's line is not judged again. */
  counts(meaning: string): boolean {
    if (this.verdict === undefined) {
      this.meaning = this.earlier ? this.earlier.meaning : meaning;
      this.verdict = !this.isLeftOver && this.meaning === meaning;
      this.earlier = undefined;
    }
    return this.verdict;
  }

  /** For a press that is known to be meant, whatever came before it. */
  allow(meaning: string): void {
    this.earlier = undefined;
    this.meaning = meaning;
    this.verdict = true;
  }

  refuse(): void {
    this.earlier = undefined;
    this.verdict = false;
  }
}

let isEnding = false;
let inHand: Press | undefined;
let lastSource = '';
const latest = new Map<string, Press>();

export function noteEnding(isShown: boolean): void {
  isEnding = isShown;
}

/** `source` names the key or button. `isElsewhere` is for a pointer that has moved to another spot. */
export function beginPress(source: string, at: number, isElsewhere = false): Press {
  const last = isElsewhere ? undefined : latest.get(source);
  const gap = at - (last?.at ?? Number.NEGATIVE_INFINITY);
  const follows = source === lastSource && gap < DECIDING_MS;
  const runsOn = isEnding && gap < ENDING_MS && last?.isFromPlay === true;
  inHand = new Press(at, follows || runsOn ? last : undefined);
  latest.set(source, inHand);
  lastSource = source;
  return inHand;
}

export function endPress(source: string): void {
  const press = latest.get(source);
  // A button is clicked just after it is let go.
  setTimeout(() => {
    if (inHand === press) inHand = undefined;
  });
}

/** The press that is being acted on. A screen reader's or a voice's click has none. */
export function pressInHand(): Press | undefined {
  return inHand;
}

export function pressCounts(meaning: string): boolean {
  return inHand?.counts(meaning) ?? true;
}
