import type { Run } from '../sim/run.ts';
import { isFirstTry } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import type { SaveSlot } from '../storage/save-slot.ts';
import { Dialogue, type Reply, withClosing, withNotices } from '../text/dialogue.ts';
import { type Audience, say } from '../text/words.ts';
import { Scorer, type Standing } from './scoring.ts';
import { Session } from './session.ts';

const OVERTAKEN =
  'This game has moved on in another window, so that command was not played. Here is where it stands.';

const FIRST_TRY = "This is today's challenge, the same for everyone. Your first try counts.";

/** A dialogue in a session: each line waits for the last, and is saved before it is answered. */
export class TypedPlay<T extends Types = Types> {
  readonly session: Session<T>;
  /** Where the ending in the latest reply stands among the scores, if it held one. */
  standing: Standing | null = null;
  private readonly audience: Audience;
  private dialogue: Dialogue<T>;

  /** A bare run is played without being stored. */
  constructor(from: Run<T> | SaveSlot<T>, audience: Audience = 'program') {
    this.audience = audience;
    const scorer = new Scorer<T>((standing) => {
      this.standing = standing;
    });
    this.session = new Session(from, [scorer]);
    this.dialogue = new Dialogue(this.session.run, audience);
  }

  get run(): Run<T> {
    return this.session.run;
  }

  open(resumed: boolean): Promise<Reply<T>> {
    const { session } = this;
    return session.queue.add(async () => {
      const { notices } = await session.open();
      // An ending that was entered just now is old news to the player.
      this.standing = null;
      this.dialogue = new Dialogue(session.run, this.audience);
      const counts = session.counts && !resumed && isFirstTry(session.run.start);
      return withNotices(this.dialogue.open(resumed), counts ? [...notices, FIRST_TRY] : notices);
    });
  }

  send(line: string): Promise<Reply<T>> {
    const { session } = this;
    return session.queue.add(async () => {
      this.standing = null;
      const reply = this.dialogue.send(line);
      session.follow(this.dialogue.run);
      const { notices, wasOvertaken } = await session.save();
      return this.withPraise(withNotices(wasOvertaken ? this.caughtUp() : reply, notices));
    });
  }

  private withPraise(reply: Reply<T>): Reply<T> {
    return this.standing?.isBest ? withClosing(reply, say('A new personal best!', 'good')) : reply;
  }

  private caughtUp(): Reply<T> {
    this.standing = null;
    this.dialogue = new Dialogue(this.session.run, this.audience);
    const reply = withNotices(this.dialogue.open(true), [OVERTAKEN]);
    return { ...reply, frame: { ...reply.frame, ok: false } };
  }
}
