import type { OpenedRun } from '../../../core/records/begin.ts';
import { runsUnderWay } from '../../../core/storage/listing.ts';
import { runFolder } from '../../../core/storage/names.ts';
import { SaveSlot } from '../../../core/storage/save-slot.ts';
import type { Profile } from '../../../core/storage/store.ts';
import { NO_REQUEST } from '../../../ui/address.ts';
import { openRun } from '../../../ui/open-run.ts';
import { game } from '../index.ts';
import { isGentle } from '../rules/settings.ts';
import type { Traphouse } from '../rules/types.ts';

/** A death on Easy or with Assist is no end, since the floor can be begun again. */
export function goesOn({ run }: SaveSlot<Traphouse>): boolean {
  const { options } = run.start;
  return run.isFinished
    ? isGentle(options) && run.result().status === 'lost'
    : game.resumesUnasked?.(options) !== false;
}

/** The stored run that Continue leads to. */
export async function findUnfinished(profile: Profile): Promise<OpenedRun<Traphouse> | null> {
  // Whatever cannot be read here is reported by the search that follows.
  const last = await runsUnderWay(profile.store, runFolder(game.id))
    .then(([name]) => (name === undefined ? undefined : SaveSlot.open(profile, game, name)))
    .catch(() => undefined);
  if (last && last.run.turn > 0 && goesOn(last)) return { slot: last, resumed: true };
  return openRun(profile, game, NO_REQUEST);
}
