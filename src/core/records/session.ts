import { causeOf } from '../base/problems.ts';
import { Queue } from '../base/queue.ts';
import type { Outcome, Run } from '../sim/run.ts';
import { isFirstTry } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import { findRun } from '../storage/find.ts';
import { firstTryAt } from '../storage/listing.ts';
import { idInName, withForerunners } from '../storage/names.ts';
import { lastRecorded, noteRecorded } from '../storage/play-order.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { type Ending, episodeId, type Subscriber } from './endings.ts';

export interface SaveReport {
  /** What the player must be told. Each trouble is told once, and not at every turn. */
  readonly notices: readonly string[];
  /** Another window had gone on, and the session now holds the run as that one left it. */
  readonly wasOvertaken: boolean;
}

/** When a run that cannot wait for its saves is saved, and who hears of it. */
interface SavePolicy<T extends Types> {
  isSafeMoment(events: readonly T['event'][], turn: number): boolean;
  onReport(report: SaveReport): void;
}

/** Something that the records are yet to be told. */
interface Debt {
  /** No ending is told before it is saved. */
  isDue: boolean;
  pay(): Promise<readonly string[]>;
  trouble(error: unknown): string;
}

/** Keeps the run in play saved, gives way to other windows, and tells subscribers of its endings. */
export class Session<T extends Types = Types> {
  run: Run<T>;
  /** Absent if nothing is to be stored. */
  slot: SaveSlot<T> | undefined;
  /** Whatever must not overlap a save waits its turn here. */
  readonly queue = new Queue();
  private readonly subscribers: readonly Subscriber<T>[];
  private readonly policy: SavePolicy<T> | undefined;
  private readonly debts: Debt[] = [];
  /** The ending that the run stands at, and the last one that was noted. */
  private ending: Ending<T> | undefined;
  private noted: string | undefined;
  private hasMoved: boolean;
  private isFailing = false;
  private hasWarned = false;
  private isWaiting = false;

  constructor(
    from: Run<T> | SaveSlot<T>,
    subscribers: readonly Subscriber<T>[] = [],
    policy?: SavePolicy<T>,
  ) {
    this.slot = from instanceof SaveSlot ? from : undefined;
    this.run = from instanceof SaveSlot ? from.run : from;
    this.subscribers = subscribers;
    this.policy = policy;
    this.hasMoved = this.run.turn > 0;
  }

  /** Whether the run as it stands could be resumed. */
  get isSaved(): boolean {
    return this.slot?.isSaved === true && !this.isFailing;
  }

  /** A run in a file of the player's choosing is in no record. */
  get counts(): boolean {
    return this.slot !== undefined && this.slot.profile.fixedName === undefined;
  }

  /** A game that was only opened, or a sandbox, leaves nothing behind. */
  get isWorthKeeping(): boolean {
    const { slot, run } = this;
    if (!slot || !this.counts || slot.isStored) return slot !== undefined;
    const { format, isKept } = run.game;
    return isKept?.(run.start.options) !== false && (format.isIdle ? this.hasMoved : run.turn > 0);
  }

  /** Takes up a stored run. Its ending is told again, in case a crash came between. */
  async open(): Promise<SaveReport> {
    const { slot, run } = this;
    if (slot && this.counts && !run.isFinished && run.episode) {
      this.noted = await lastRecorded(slot.profile.store, slot.name);
    }
    this.follow(run);
    return this.save();
  }

  /** Plays one input at once, and saves later if the policy asks. */
  play(input: T['input']): Outcome<T> {
    const { run } = this;
    const outcome = run.play(input);
    if (!outcome.ok) return outcome;
    this.hasMoved ||= !run.game.format.isIdle?.(input);
    this.follow(run);
    if (this.policy?.isSafeMoment(outcome.events, run.turn)) this.saveSoon();
    return outcome;
  }

  /** Takes note of a run that has been played on, undone or replaced by the next. */
  follow(run: Run<T>): void {
    if (run !== this.run) this.adopt(run, this.slot?.next(run));
    const { slot, ending } = this;
    if (!slot || !this.counts) return;
    const { isFinished } = run;
    if (ending && !isFinished) {
      this.ending = undefined;
      this.owe(true, (subscriber) => subscriber.onGoingOn(ending).then(() => []));
    }
    const mark = isFinished ? run.version : episodeId(run);
    if (mark === undefined || mark === this.noted) return;
    this.noted = mark;
    this.noteEnding(slot, isFinished ? undefined : mark);
  }

  /** Saves behind whatever is in the queue. Asking again while it waits adds nothing. */
  saveSoon(): void {
    if (this.isWaiting) return;
    this.isWaiting = true;
    void this.queue.add(async () => {
      this.isWaiting = false;
      this.policy?.onReport(await this.save());
    });
  }

  /** Never fails: trouble is in the report. Call it from the queue, or await each before the next. */
  async save(): Promise<SaveReport> {
    const notices = await this.payDebts();
    const { slot } = this;
    if (!slot || !this.isWorthKeeping) return { notices, wasOvertaken: false };
    const covered = [...this.debts];
    try {
      const rival = await this.rivalOf(slot);
      if (rival) return await this.catchUp(rival);
      if (!slot.isSaved && !(await slot.save())) return await this.catchUp(await slot.reopen());
    } catch (error) {
      if (!this.isFailing) notices.push(unsavedNotice(error));
      this.isFailing = true;
      return { notices, wasOvertaken: false };
    }
    if (this.isFailing) notices.push('Saving works again.');
    this.isFailing = false;
    for (const debt of covered) debt.isDue = true;
    return { notices: [...notices, ...(await this.payDebts())], wasOvertaken: false };
  }

  private adopt(run: Run<T>, slot: SaveSlot<T> | undefined): void {
    this.run = run;
    this.slot = slot;
    this.ending = undefined;
    this.noted = undefined;
    this.hasMoved = run.turn > 0;
  }

  private noteEnding({ profile, id, name }: SaveSlot<T>, episode: string | undefined): void {
    const run = episode ? this.run.lastEpisode() : this.run.copy();
    if (!run) return;
    const ending = {
      profile,
      id: episode ?? id,
      run,
      at: profile.host.now(),
      isEpisode: Boolean(episode),
    };
    this.owe(false, (subscriber) => subscriber.onEnding(ending));
    if (!episode) this.ending = ending;
    else {
      const pay = (): Promise<string[]> =>
        noteRecorded(profile.store, name, episode).then(() => []);
      this.debts.push({ isDue: false, pay, trouble: unsavedNotice });
    }
  }

  private owe(
    isDue: boolean,
    tell: (subscriber: Subscriber<T>) => Promise<readonly string[]>,
  ): void {
    for (const subscriber of this.subscribers) {
      this.debts.push({ isDue, pay: () => tell(subscriber), trouble: subscriber.trouble });
    }
  }

  /** In order. One that cannot be paid is tried again at every save. */
  private async payDebts(): Promise<string[]> {
    const notices: string[] = [];
    for (let debt = this.debts[0]; debt?.isDue; debt = this.debts[0]) {
      try {
        notices.push(...(await debt.pay()));
      } catch (error) {
        if (!this.hasWarned) notices.push(debt.trouble(error));
        this.hasWarned = true;
        break;
      }
      this.debts.shift();
      this.hasWarned = false;
    }
    return notices;
  }

  /** Nothing is stored before the first move, so another window may have begun the same daily since. */
  private async rivalOf({
    profile,
    run,
    isStored,
    name,
  }: SaveSlot<T>): Promise<SaveSlot<T> | undefined> {
    if (isStored || !this.counts || !isFirstTry(run.start)) return undefined;
    const first = await firstTryAt(profile.store, run.game.id, run.start.seed);
    // A try that goes on from its damaged save is no rival to itself.
    if (first === undefined || withForerunners(name).includes(first)) return undefined;
    return (await findRun(profile, run.game, idInName(first))).slot;
  }

  /** The other writer's progress stands, and ours gives way to it, with any ending that we reached. */
  private async catchUp(slot: SaveSlot<T> | undefined): Promise<SaveReport> {
    if (!slot) throw new Error('the save keeps changing');
    slot.run.pinned = this.run.pinned;
    this.debts.splice(0, this.debts.length, ...this.debts.filter(({ isDue }) => isDue));
    this.isFailing = false;
    this.adopt(slot.run, slot);
    return { ...(await this.open()), wasOvertaken: true };
  }
}

function unsavedNotice(error: unknown): string {
  return `This game cannot be saved just now (${causeOf(error, 'the save')}). You can play on, and saving will be tried again.`;
}
