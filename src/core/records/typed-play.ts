import { minutesAndSeconds } from '../base/time.ts';
import type { Run } from '../sim/run.ts';
import { dayOf, isFirstTry } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import type { SaveSlot } from '../storage/save-slot.ts';
import { Dialogue, type Manner } from '../text/dialogue.ts';
import { type Reply, withClosing, withNotices } from '../text/reply.ts';
import { say } from '../text/words.ts';
import { streakOn } from './daily.ts';
import type { Earnings } from './logging.ts';
import { Reviewer } from './reviewer.ts';
import { giveUp, Scorer, type Standing, scoresTrouble } from './scoring.ts';
import { Session } from './session.ts';

const OVERTAKEN =
  'This game has moved on in another window, so that command was not played. Here is where it stands.';

const FIRST_TRY = "This is today's challenge, the same for everyone. Your first try counts.";

/** A longer gap between two lines is a break, and counts as this much. */
const LONGEST_THOUGHT_MS = 5 * 60_000;

/** A dialogue in a session: each line waits for the last, and is saved before it is answered. */
export class TypedPlay<T extends Types = Types> {
  readonly session: Session<T>;
  /** Where the ending in the latest reply stands among the scores, if it held one. */
  standing: Standing | null = null;
  /** What that ending earned. */
  earnings: Earnings | null = null;
  private readonly manner: Manner;
  private dialogue: Dialogue<T>;
  private repliedAt: number | undefined;

  /** A bare run is played without being stored. */
  constructor(from: Run<T> | SaveSlot<T>, manner: Manner = {}) {
    this.manner = manner;
    const scorer = new Scorer<T>((standing) => {
      this.standing = standing;
    });
    const reviewer = new Reviewer<T>((earnings) => {
      this.earnings = earnings;
    });
    this.session = new Session(from, [scorer, reviewer]);
    this.dialogue = this.converse();
  }

  get run(): Run<T> {
    return this.session.run;
  }

  open(resumed: boolean): Promise<Reply<T>> {
    const { session } = this;
    return session.queue.add(async () => {
      const { notices } = await session.open();
      // An ending that was entered just now is old news to the player.
      this.forgetEnding();
      this.dialogue = this.converse();
      this.repliedAt = session.slot?.profile.host.now();
      const counts = session.counts && !resumed && isFirstTry(session.run.start);
      return withNotices(this.dialogue.open(resumed), counts ? [...notices, FIRST_TRY] : notices);
    });
  }

  send(line: string): Promise<Reply<T>> {
    const { session } = this;
    return session.queue.add(async () => {
      if (this.run.game.words.load) await this.run.game.words.load();
      this.forgetEnding();
      const reply = this.timed(() => this.dialogue.send(line));
      const lost = reply.began ? await this.giveUpFor(this.dialogue.run) : [];
      session.follow(this.dialogue.run);
      const { notices, wasOvertaken } = await session.save();
      const told = [...lost, ...notices, ...(this.earnings?.notices ?? [])];
      return this.withPraise(withNotices(wasOvertaken ? this.caughtUp() : reply, told));
    });
  }

  /** Adds the time since the last reply to a timed game, and tells the total at a win. */
  private timed(answer: () => Reply<T>): Reply<T> {
    const { run, repliedAt } = this;
    const now = this.session.slot?.profile.host.now();
    const isTimed = run.game.isTimed && (this.manner.audience ?? 'program') !== 'program';
    this.repliedAt = now;
    if (!isTimed || run.isFinished || now === undefined) return answer();
    run.spentMs += Math.round(Math.max(0, Math.min(LONGEST_THOUGHT_MS, now - (repliedAt ?? now))));
    const reply = answer();
    if (reply.frame.status !== 'won') return reply;
    return withClosing(reply, say(`Your time: ${minutesAndSeconds(run.spentMs)}.`, 'good'));
  }

  /** Practice on a daily's own map would be scouting, so it ends the try that counts. */
  private async giveUpFor(next: Run<T>): Promise<string[]> {
    const { slot, run, counts } = this.session;
    const isScouting =
      isFirstTry(run.start) && !run.isFinished && next.start.seed === run.start.seed;
    if (!slot || !counts || !isScouting) return [];
    return giveUp(slot).then(
      () => ['Your first try is given up.'],
      (error: unknown) => [scoresTrouble(error)],
    );
  }

  private converse(): Dialogue<T> {
    return new Dialogue(this.session.run, this.manner);
  }

  private withPraise(reply: Reply<T>): Reply<T> {
    const { standing, earnings } = this;
    const unlocked = [...(standing?.unlocked ?? []), ...(earnings?.unlocked ?? [])];
    // The terminal gives a result to share, which has the streak.
    const day = standing && this.manner.audience === 'page' && dayOf(standing.entry.seed);
    return [
      ...(day ? [`The daily is done. Days in a row: ${streakOn(day, standing.scores)}.`] : []),
      ...(standing?.isBest ? ['A new personal best!'] : []),
      ...(earnings?.feats.length
        ? [`Feats earned: ${earnings.feats.map(({ name }) => name).join(', ')}.`]
        : []),
      ...(unlocked.length > 0 ? [`Unlocked: ${unlocked.map(({ name }) => name).join(', ')}.`] : []),
    ].reduce(
      (praised, text) => withClosing(praised, { ...say(text, 'good'), topic: 'earned' }),
      reply,
    );
  }

  private forgetEnding(): void {
    this.standing = null;
    this.earnings = null;
  }

  private caughtUp(): Reply<T> {
    this.forgetEnding();
    this.dialogue = this.converse();
    const reply = withNotices(this.dialogue.open(true), [OVERTAKEN]);
    return { ...reply, frame: { ...reply.frame, ok: false } };
  }
}
