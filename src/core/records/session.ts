import { causeOf } from '../base/problems.ts';
import type { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import type { SaveSlot } from '../storage/save-slot.ts';
import { Dialogue, type Reply, withClosing, withNotices } from '../text/dialogue.ts';
import { say } from '../text/words.ts';
import { dayOf } from './daily.ts';
import type { Score } from './scores.ts';
import { enterScore, episodeOf, type Standing, scoreOf, scoresTrouble } from './scoring.ts';

const OVERTAKEN =
  'This game has moved on in another window, so that command was not played. Here is where it stands.';

const FIRST_TRY = "This is today's challenge, the same for everyone. Your first try counts.";

interface Ending<T extends Types> {
  readonly slot: SaveSlot<T>;
  readonly isEpisode: boolean;
  readonly score: Score | null;
}

/** A dialogue whose every turn is saved before its reply is given. Await each line in turn. */
export class Session<T extends Types = Types> {
  private dialogue: Dialogue<T>;
  /** Replaced when another run begins. */
  slot: SaveSlot<T> | undefined;
  private failing = false;
  /** The ending that was last seen, so that each is entered once. */
  private noted: string | undefined;
  /** Endings that are yet to be entered. One that cannot be written is tried at every turn. */
  private readonly owed: Ending<T>[] = [];
  private hasWarned = false;
  /** Where the ending in the latest reply stands among the scores, if it held one. */
  standing: Standing | null = null;

  /** Without a keeper, nothing is stored. */
  constructor(run: Run<T>, slot?: SaveSlot<T>) {
    this.dialogue = new Dialogue(run);
    this.slot = slot;
  }

  get run(): Run<T> {
    return this.dialogue.run;
  }

  /** Whether the run as it stands could be resumed. */
  get isSaved(): boolean {
    return this.slot?.isSaved === true && !this.failing;
  }

  /** The keeper, if this run counts. One in a file of the player's choosing does not. */
  private get scorer(): SaveSlot<T> | undefined {
    return this.slot?.profile.fixedName === undefined ? this.slot : undefined;
  }

  async open(resumed: boolean): Promise<Reply<T>> {
    const { seed, practice } = this.run.start;
    const isFirstTry = this.scorer && !resumed && !practice && dayOf(seed) !== undefined;
    const reply = withNotices(this.dialogue.open(resumed), isFirstTry ? [FIRST_TRY] : []);
    return this.settle(await this.keep(reply), false);
  }

  async send(line: string): Promise<Reply<T>> {
    return this.settle(await this.keep(this.dialogue.send(line)), true);
  }

  /** Enters an ending in the scores. Opening a run does so too, in case a crash came between. */
  private async settle(reply: Reply<T>, isNews: boolean): Promise<Reply<T>> {
    this.standing = null;
    this.noteEnding();
    if (!this.isSaved) return reply;
    let told = reply;
    try {
      for (const ending of [...this.owed]) {
        const standing = await this.enter(ending);
        this.owed.shift();
        this.standing = isNews ? standing : null;
        told = withNotices(told, standing?.notices ?? []);
      }
      this.hasWarned = false;
    } catch (error) {
      told = withNotices(told, this.hasWarned ? [] : [scoresTrouble(error)]);
      this.hasWarned = true;
    }
    return this.standing?.isBest ? withClosing(told, say('A new personal best!', 'good')) : told;
  }

  private noteEnding(): void {
    const { scorer: slot, run } = this;
    if (!slot) return;
    const stepsSince = run.episode?.stepsSince;
    const ending = `${slot.id} ${run.rewinds.length} ${run.turn - (stepsSince ?? 0)}`;
    if ((!run.isFinished && stepsSince === undefined) || ending === this.noted) return;
    this.noted = ending;
    const ended = run.isFinished ? slot : episodeOf(slot);
    if (ended) this.owed.push({ slot: ended, isEpisode: ended !== slot, score: scoreOf(ended) });
  }

  private async enter({ slot, isEpisode, score }: Ending<T>): Promise<Standing | null> {
    // An episode that is stored already is left alone, as any other writer's document would be.
    if (isEpisode) await slot.save();
    return score && enterScore(slot.profile.store, score);
  }

  private async keep(reply: Reply<T>): Promise<Reply<T>> {
    if (!this.slot || (this.slot.run === this.run && this.isSaved)) return reply;
    if (this.slot.run !== this.run) this.slot = this.slot.next(this.run);
    try {
      if (!(await this.slot.save())) return await this.catchUp(this.slot);
      return withNotices(reply, this.setFailing(false) ? ['Saving works again.'] : []);
    } catch (error) {
      return withNotices(reply, this.setFailing(true) ? [unsavedNotice(error)] : []);
    }
  }

  /** The other writer's progress stands, and ours gives way to it. */
  private async catchUp(stale: SaveSlot<T>): Promise<Reply<T>> {
    const slot = await stale.reopen();
    if (!slot) throw new Error('the save keeps changing');
    this.slot = slot;
    this.failing = false;
    this.dialogue = new Dialogue(slot.run);
    const reply = withNotices(this.dialogue.open(true), [OVERTAKEN]);
    return { ...reply, frame: { ...reply.frame, ok: false } };
  }

  /** True when this is news, so that the player is told once and not on every turn. */
  private setFailing(failing: boolean): boolean {
    const changed = failing !== this.failing;
    this.failing = failing;
    return changed;
  }
}

export function unsavedNotice(error: unknown): string {
  return `This game cannot be saved just now (${causeOf(error, 'the save')}). You can play on, and saving will be tried again.`;
}
