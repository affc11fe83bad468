import { unsavedNotice } from '../../../core/records/session.ts';
import type { Run } from '../../../core/sim/run.ts';
import type { SaveSlot } from '../../../core/storage/save-slot.ts';
import { notify } from '../../../ui/notices.tsx';
import { seconds } from '../content/units.ts';
import type { Event } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import type { Traphouse } from '../rules/types.ts';
import { enterRun } from './menus/use-score.ts';

/** A run that is saved as it is played, without a tick ever waiting for the store. */
export interface Source {
  readonly run: Run<Traphouse>;
  /** The tick's events, or null if there can be no tick. */
  tick(input: Input): readonly Event[] | null;
  save(): void;
}

const SAVED_AT: readonly Event['kind'][] = [
  'entered',
  'cleared',
  'opened',
  'took',
  'perks-offered',
  'arrived',
  'died',
];
/** A page that is closed may not finish its last write, so little is ever left to it. */
const LONGEST_UNSAVED = seconds(2);

/** `onOvertaken` is given the run as another window has left it. */
export function liveSource(
  slot: SaveSlot<Traphouse>,
  onSaved: () => void,
  onOvertaken: (slot: SaveSlot<Traphouse>) => void,
): Source {
  const { run } = slot;
  let writing = Promise.resolve();
  let isWaiting = false;
  let hasFailed = false;
  let isOvertaken = false;

  const write = async (): Promise<void> => {
    isWaiting = false;
    if (isOvertaken) return;
    if (slot.isSaved || (await slot.save())) {
      hasFailed = false;
      if (run.isFinished) enterRun(slot);
      onSaved();
      return;
    }
    const newer = await slot.reopen();
    if (!newer) return;
    isOvertaken = true;
    notify('This game has moved on in another window. Here is where it stands.');
    onOvertaken(newer);
  };
  const save = (): void => {
    if (isWaiting) return;
    isWaiting = true;
    writing = writing.then(write).catch((error: unknown) => {
      if (!hasFailed) notify(unsavedNotice(error));
      hasFailed = true;
    });
  };
  const tick = (input: Input): readonly Event[] | null => {
    const outcome = run.play(input);
    if (!outcome.ok) return null;
    if (
      run.turn % LONGEST_UNSAVED === 0 ||
      outcome.events.some(({ kind }) => SAVED_AT.includes(kind))
    )
      save();
    return outcome.events;
  };
  return { run, tick, save };
}
