import { signal } from '@preact/signals';
import type { Earnings } from '../../../core/records/logging.ts';
import { Reviewer } from '../../../core/records/reviewer.ts';
import type { Score } from '../../../core/records/scores.ts';
import { nameScore, Scorer, scoresTrouble } from '../../../core/records/scoring.ts';
import { type SaveReport, Session } from '../../../core/records/session.ts';
import { ranked } from '../../../core/records/tables.ts';
import type { SaveSlot } from '../../../core/storage/save-slot.ts';
import { breathing } from '../../../ui/breathe.ts';
import { notify } from '../../../ui/notices.tsx';
import { prefer, preferences } from '../../../ui/preferences.ts';
import { seconds } from '../content/units.ts';
import type { Event } from '../rules/events.ts';
import type { Traphouse } from '../rules/types.ts';

const SAVED_AT: readonly Event['kind'][] = [
  'entered',
  'cleared',
  'opened',
  'took',
  'perks-offered',
  'arrived',
  'died',
  'won',
];
/** A page that is closed may not finish its last write, so little is ever left to it. */
const LONGEST_UNSAVED = seconds(2);

function isSafeMoment(events: readonly Event[], tick: number): boolean {
  return tick % LONGEST_UNSAVED === 0 || events.some(({ kind }) => SAVED_AT.includes(kind));
}

/** A run's session, in which no tick waits for the store, and the score table that it ends in. */
export class LiveRun {
  readonly session: Session<Traphouse>;
  readonly table = signal<readonly Score[]>([]);
  /** Every game's, for the streak. */
  readonly scores = signal<readonly Score[]>([]);
  readonly unlocked = signal<readonly string[]>([]);
  readonly feats = signal<Earnings['feats']>([]);
  readonly slot: SaveSlot<Traphouse>;

  constructor(slot: SaveSlot<Traphouse>, onReport: (report: SaveReport) => void) {
    const scorer = new Scorer<Traphouse>(
      ({ scores, unlocked = [] }) => {
        this.showTable(scores);
        this.unlocked.value = unlocked.map(({ name }) => name);
      },
      () => preferences.peek().name,
    );
    const reviewer = new Reviewer<Traphouse>(({ feats, notices }) => {
      this.feats.value = feats;
      for (const notice of notices) notify(notice);
    }, breathing());
    this.slot = slot;
    this.session = new Session(slot, [scorer, reviewer], { isSafeMoment, onReport });
    void this.session.queue.add(async () => onReport(await this.session.open()));
  }

  /** A name is stored as it is typed, so that leaving loses nothing. */
  rename(name: string): void {
    const { profile, id } = this.slot;
    prefer({ name });
    this.session.queue
      .add(async () => this.showTable(await nameScore(profile.store, id, name)))
      .catch((error: unknown) => notify(scoresTrouble(error)));
  }

  private showTable(scores: readonly Score[]): void {
    const entry = scores.find(({ run }) => run === this.slot.id);
    this.scores.value = scores;
    if (entry) this.table.value = ranked(scores, entry);
  }
}
