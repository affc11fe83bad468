import { Dialogue, type Reply, withClosing, withNotices } from './dialogue.ts';
import type { Keeper } from './keeper.ts';
import { messageOf, Unreadable } from './problems.ts';
import type { Run } from './run.ts';
import { enterScore, entryOf, keepEpisode, type Standing, scoresTrouble } from './settle.ts';
import type { Types } from './types.ts';
import { say } from './words.ts';

const OVERTAKEN =
  'This game has moved on in another window, so that command was not played. Here is where it stands.';

/** A dialogue whose every turn is saved before its reply is given. Await each line in turn. */
export class Sitting<T extends Types = Types> {
  private dialogue: Dialogue<T>;
  /** Replaced when another run begins. */
  keeper: Keeper<T> | undefined;
  private failing = false;
  /** The ending that was last entered in the scores, so that each is entered once. */
  private settled: string | undefined;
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

  async open(resumed: boolean): Promise<Reply<T>> {
    return this.settle(await this.keep(this.dialogue.open(resumed)), false);
  }

  async send(line: string): Promise<Reply<T>> {
    return this.settle(await this.keep(this.dialogue.send(line)), true);
  }

  /** Enters an ending in the scores. Opening a run does so too, in case a crash came between. */
  private async settle(reply: Reply<T>, isNews: boolean): Promise<Reply<T>> {
    const { keeper, run } = this;
    this.standing = null;
    if (!keeper || keeper.place.fixedName !== undefined || !this.isSaved) return reply;
    const stepsSince = run.game.rules.lastEpisode?.(run.snapshot().state)?.stepsSince;
    if (!run.isFinished && stepsSince === undefined) return reply;
    const ending = `${keeper.id} ${run.rewinds.length} ${run.turn - (stepsSince ?? 0)}`;
    if (ending === this.settled) return reply;
    this.settled = ending;
    try {
      const ended = run.isFinished ? keeper : await keepEpisode(keeper);
      const entry = ended && entryOf(ended);
      const standing = entry && (await enterScore(keeper.place.store, entry));
      this.standing = isNews ? standing : null;
      return this.standing?.isBest
        ? withClosing(reply, say('A new personal best!', 'good'))
        : reply;
    } catch (error) {
      return withNotices(reply, [scoresTrouble(error)]);
    }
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
  const cause = error instanceof Unreadable ? `the save ${error.message}` : messageOf(error);
  return `This game cannot be saved just now (${cause}). You can play on, and saving will be tried again.`;
}
