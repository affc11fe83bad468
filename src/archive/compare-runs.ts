import { mixText } from '../core/base/hash.ts';
import type { LoadedRun } from './stored-run.ts';

/** How a run that arrives stands to one that is stored. */
type Relation = 'same' | 'behind' | 'ahead' | 'apart';

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Only the longer needs its recording, since a save notes a hash of all its inputs. */
function goesOnFrom(longer: LoadedRun, { save }: LoadedRun): boolean {
  const inputs = longer.run.recording?.inputs;
  if (!inputs || inputs.length <= save.turn) return false;
  const renewals = longer.save.renewals.filter(({ turn }) => turn < save.turn);
  const trail = inputs.slice(0, save.turn).reduce(mixText, 0);
  return trail === save.trail && isSame(renewals, save.renewals);
}

/** Whether a run has been where the other stands, and has every undo that the other has. */
function comesAfter(later: LoadedRun, earlier: LoadedRun): boolean {
  const { undone, game } = later.run;
  const shared = earlier.run.undone.length;
  if (!isSame(undone.slice(0, shared), earlier.run.undone)) return false;
  if (undone.slice(shared).includes(earlier.save.trail ?? Number.NaN)) return true;
  // A save of format 1 notes no undos, so a shorter run that is newer may have been taken back.
  const mayBeUndone =
    game.format.isChained && undone.length === 0 && earlier.save.savedAt > later.save.savedAt;
  return !mayBeUndone && goesOnFrom(later, earlier);
}

export function compareRuns(theirs: LoadedRun, ours: LoadedRun): Relation {
  if (!isSame(theirs.run.start, ours.run.start)) return 'apart';
  if (isSame(theirs.run.snapshot(), ours.run.snapshot())) {
    const knowsMore = !ours.run.recording || theirs.run.undone.length > ours.run.undone.length;
    return theirs.run.recording && knowsMore ? 'ahead' : 'same';
  }
  if (comesAfter(ours, theirs)) return 'behind';
  return comesAfter(theirs, ours) ? 'ahead' : 'apart';
}
