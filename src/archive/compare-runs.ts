import { mixText } from '../core/base/hash.ts';
import type { LoadedRun } from './bundle.ts';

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

export function compareRuns(theirs: LoadedRun, ours: LoadedRun): Relation {
  if (!isSame(theirs.run.start, ours.run.start)) return 'apart';
  if (isSame(theirs.run.snapshot(), ours.run.snapshot())) {
    return theirs.run.recording && !ours.run.recording ? 'ahead' : 'same';
  }
  // After an undo the shorter run is the newer, and neither may be given up for the other.
  const isUndone = (shorter: LoadedRun, longer: LoadedRun): boolean =>
    ours.run.game.format.isChained !== undefined && shorter.save.savedAt > longer.save.savedAt;
  if (goesOnFrom(ours, theirs)) return isUndone(theirs, ours) ? 'apart' : 'behind';
  if (goesOnFrom(theirs, ours)) return isUndone(ours, theirs) ? 'apart' : 'ahead';
  return 'apart';
}
