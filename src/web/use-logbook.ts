import { signal } from '@preact/signals';
import { useCallback, useEffect } from 'preact/hooks';
import { type Logbook, logbookFault, logbookOrBlank } from '../core/records/logbook.ts';
import type { Profile } from '../core/storage/store.ts';
import { backlogIn } from '../progress/backlog.ts';
import { breathing } from '../ui/breathe.ts';
import { notify } from '../ui/notices.tsx';
import { optionalLater } from '../ui/optional.ts';
import { useLater } from '../ui/use-later.ts';

/** How many stored runs are still to be looked through. */
export const backlog = signal(0);

/** The hall leaves unfinished runs alone, or every visit would fetch the game that was last played. */
type Reach = 'finished' | 'all';

async function reviewBacklog(profile: Profile, reach: Reach, signal: AbortSignal): Promise<void> {
  const fault = await logbookFault(profile.store);
  if (fault) notify(fault);
  const runs = (await backlogIn(profile.store)).filter(
    ({ finished }) => finished || reach === 'all',
  );
  if (runs.length === 0 || signal.aborted) return;
  backlog.value = runs.length;
  try {
    const { catchUp } = await import('../progress/catch-up.ts');
    await catchUp(profile, runs, {
      breathe: breathing(),
      signal,
      onProgress(done): void {
        if (!signal.aborted) backlog.value = runs.length - done;
      },
    });
  } finally {
    if (!signal.aborted) backlog.value = 0;
  }
}

/** The logbook at once, and again as earlier runs are entered in it. That stops when the page is left. */
export function useLogbook(profile: Profile, reach: Reach): Logbook | undefined {
  useEffect(() => {
    const leaving = new AbortController();
    void optionalLater(() => reviewBacklog(profile, reach, leaving.signal));
    return () => {
      leaving.abort();
      backlog.value = 0;
    };
  }, [profile, reach]);
  const left = backlog.value;
  return useLater(useCallback(() => logbookOrBlank(profile.store), [profile, left])).value;
}
