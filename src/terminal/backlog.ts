import { causeOf } from '../core/base/problems.ts';
import { logbookFault } from '../core/records/logbook.ts';
import type { Header } from '../core/storage/headers.ts';
import type { Profile } from '../core/storage/store.ts';
import { backlogIn } from '../progress/backlog.ts';
import { catchUp } from '../progress/catch-up.ts';
import { ProgressLine } from './progress.ts';
import { warn } from './text.ts';

/** Enters stored runs in the logbook, if they are not there yet. No game waits for it. */
export async function reviewBacklog(
  profile: Profile,
  isWanted: (run: Header) => boolean,
): Promise<void> {
  const line = new ProgressLine();
  const fault = await logbookFault(profile.store);
  if (fault) warn(fault);
  try {
    const runs = (await backlogIn(profile.store)).filter(isWanted);
    await catchUp(profile, runs, {
      onProgress: (done) => line.show('Checking', done, runs.length),
    });
  } catch (error) {
    warn(`Some games have not been counted (${causeOf(error, 'the logbook')}).`);
  } finally {
    line.clear();
  }
}
