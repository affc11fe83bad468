import { dayOf } from './daily.ts';
import { Dialogue, type Reply, withClosing, withNotices } from './dialogue.ts';
import type { Keeper } from './keeper.ts';
import { causeOf } from './problems.ts';
import type { Run } from './run.ts';
import type { Score } from './scores.ts';
import { enterScore, episodeOf, type Standing, scoreOf, scoresTrouble } from './scoring.ts';
import type { Types } from './types.ts';
import { say } from './words.ts';

const OVERTAKEN =
  'This game has moved on in another window, so that command was not played. Here is where it stands.';

const FIRST_TRY = "This is today's challenge, the same for everyone. Your first try counts.";

interface Ending<T extends Types> {
  readonly keeper: Keeper<T>;
  readonly isEpisode: boolean;
  readonly score: Score | null;
}

/** A dialogue whose every turn is saved before its reply is given. Await each line in turn. */
export class Sitting<T extends Types = Types> {
  private dialogue: Dialogue<T>;
  /** Replaced when another run begins. */
  keeper: Keeper<T> | undefined;
  private failing = false;
  /** The ending that was last seen, so that each is entered once. */
  private noted: string | undefined;
  /** Endings that are yet to be entered. One that cannot be written is tried at every turn. */
  private readonly owed: Ending<T>[] = [];
  private hasWarned = false;
  /** Where the ending in the latest reply stands among the scores, if it held one. */
  standing: Standing | null = null;

  /** Without a keeper, nothing is stored. */
  constructor(run: Run<T>, keeper?: Keeper<T>) {
    this.dialogue = new Dialogue(run);
    this.keeper = keeper;
  }

  get run(): Run<T> {
    return this.dialogue.run;
  }

  /** Whether the run as it stands could be resumed. */
  get isSaved(): boolean {
    return this.keeper?.isSaved === true && !this.failing;
  }

  /** The keeper, if this run counts. One in a file of the player's choosing does not. */
  private get scorer(): Keeper<T> | undefined {
    return this.keeper?.place.fixedName === undefined ? this.keeper : undefined;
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
    const { scorer: keeper, run } = this;
    if (!keeper) return;
    const stepsSince = run.episode?.stepsSince;
    const ending = `${keeper.id} ${run.rewinds.length} ${run.turn - (stepsSince ?? 0)}`;
    if ((!run.isFinished && stepsSince === undefined) || ending === this.noted) return;
    this.noted = ending;
    const ended = run.isFinished ? keeper : episodeOf(keeper);
    if (ended)
      this.owed.push({ keeper: ended, isEpisode: ended !== keeper, score: scoreOf(ended) });
  }

  private async enter({ keeper, isEpisode, score }: Ending<T>): Promise<Standing | null> {
    // An episode that is stored already is left alone, as any other writer's document would be.
    if (isEpisode) await keeper.save();
    return score && enterScore(keeper.place.store, score);
  }

  private async keep(reply: Reply<T>): Promise<Reply<T>> {
    if (!this.keeper || (this.keeper.run === this.run && this.isSaved)) return reply;
    if (this.keeper.run !== this.run) this.keeper = this.keeper.next(this.run);
    try {
      if (!(await this.keeper.save())) return await this.catchUp(this.keeper);
      return withNotices(reply, this.setFailing(false) ? ['Saving works again.'] : []);
    } catch (error) {
      return withNotices(reply, this.setFailing(true) ? [unsavedNotice(error)] : []);
    }
  }

  /** The other writer's progress stands, and ours gives way to it. */
  private async catchUp(stale: Keeper<T>): Promise<Reply<T>> {
    const keeper = await stale.reopen();
    if (!keeper) throw new Error('the save keeps changing');
    this.keeper = keeper;
    this.failing = false;
    this.dialogue = new Dialogue(keeper.run);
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
