import type { OpenedRun } from '../../../../core/records/begin.ts';
import { lockOn } from '../../../../core/records/locks.ts';
import type { AskedOptions, Lock } from '../../../../core/sim/contract.ts';
import { Run } from '../../../../core/sim/run.ts';
import { dayOf } from '../../../../core/sim/seed.ts';
import { SaveSlot } from '../../../../core/storage/save-slot.ts';
import { newRun } from '../../../../ui/open-run.ts';
import { CHARACTERS } from '../../content/campaign/hunters.ts';
import { isGentle } from '../../rules/settings.ts';
import type { Traphouse } from '../../rules/types.ts';

interface Way {
  readonly label: string;
  open(): OpenedRun<Traphouse>;
}

/** The runs that can follow one that has ended, with the likeliest first. */
export function waysOnward(
  { profile, run }: SaveSlot<Traphouse>,
  isDuel: boolean,
  shut: readonly Lock[],
): Way[] {
  const { game, start } = run;
  const { options } = start;
  const isDaily = dayOf(start.seed) !== undefined;
  const fresh = (label: string, asked: AskedOptions): Way => ({
    label,
    open: () => newRun(profile, game, asked),
  });
  if (!isDaily && !isDuel) {
    const again = fresh(isGentle(options) && run.view().killedBy ? 'New game' : 'Play again', {
      ...options,
    });
    const needsHelp = options.mode === 'campaign' && !options.assist && !run.view().campaign?.won;
    return needsHelp ? [again, fresh('Play with Assist', { ...options, assist: true })] : [again];
  }
  const same: Way = {
    label: isDuel ? 'Rematch' : 'Practise this house',
    open: () => ({
      slot: SaveSlot.create(profile, Run.from(game, { ...start, practice: isDaily })),
      resumed: false,
    }),
  };
  if (options.mode !== 'campaign') return [same, fresh('New house', { ...options })];
  // The hunter, the tier and the twists were only lent by the day or the rival.
  const { twists: _, ...own } = options;
  const character = lockOn(shut, { character: own.character }) ? 'rook' : own.character;
  const tier = lockOn(shut, { tier: own.tier }) ? 0 : own.tier;
  return [same, fresh(`New house as ${CHARACTERS[character].name}`, { ...own, character, tier })];
}
