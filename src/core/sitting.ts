import { Dialogue, type Reply, withNotices } from './dialogue.ts';
import type { Keeper } from './keeper.ts';
import { messageOf, Unreadable } from './problems.ts';
import type { Run } from './run.ts';
import type { Types } from './types.ts';

const OVERTAKEN =
  'This game has moved on in another window, so that command was not played. Here is where it stands.';

/** A dialogue whose every turn is saved before its reply is given. Await each line in turn. */
export class Sitting<T extends Types = Types> {
  private dialogue: Dialogue<T>;
  private keeper: Keeper<T> | undefined;
  private failing = false;

  /** Without a keeper, nothing is stored. */
  constructor(run: Run<T>, keeper?: Keeper<T>) {
    this.dialogue = new Dialogue(run);
    this.keeper = keeper;
  }

  get run(): Run<T> {
    return this.dialogue.run;
  }

  /** The document that holds the run. */
  get name(): string | undefined {
    return this.keeper?.name;
  }

  /** Whether the run as it stands could be resumed. */
  get isSaved(): boolean {
    return this.keeper?.isSaved === true && !this.failing;
  }

  open(resumed: boolean): Promise<Reply<T>> {
    return this.keep(this.dialogue.open(resumed));
  }

  send(line: string): Promise<Reply<T>> {
    return this.keep(this.dialogue.send(line));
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
