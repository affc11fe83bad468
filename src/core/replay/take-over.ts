import { playRecorded } from '../sim/play-recorded.ts';
import { Run } from '../sim/run.ts';
import { isFirstTry } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import type { Profile } from '../storage/store.ts';

/** A first try at a daily that is still under way could otherwise be scouted from a copy. */
export function mayTakeOver<T extends Types>(run: Run<T>): boolean {
  return run.isFinished || !isFirstTry(run.start);
}

/**
 * Stores the first steps of a run as a new one, which is practice, since what follows is known.
 * From an ending, it goes back a step.
 */
export async function takeOver<T extends Types>(
  profile: Profile,
  { game, start, recording, renewals, turn, isFinished }: Run<T>,
  asked: number,
): Promise<SaveSlot<T>> {
  const steps = Math.min(asked, turn - Number(isFinished));
  const run = Run.from(game, { ...start, practice: true });
  for (const text of recording?.inputs.slice(0, steps) ?? [])
    playRecorded(run, text, { edition: start.edition, renewals });
  const slot = SaveSlot.create(profile, run);
  await slot.save();
  return slot;
}
