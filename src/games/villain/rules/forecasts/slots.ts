import type { Situation } from '../battle/field.ts';
import { kitOf } from '../kit.ts';
import type { State } from '../types.ts';
import type { Option } from '../view-types.ts';

/** Slots are the one stat with a limit, so a boon or a skill may add none. */
export function withSlotsChecked(
  { villain, raid }: State,
  { kit, tuning }: Situation,
  option: Option,
): Option {
  const { verb, id = '' } = option.input;
  if (option.shut || !option.about?.trait?.stats?.slots) return option;
  if (verb !== 'take' && verb !== 'train') return option;
  const trained = { ...villain.skills, slots: (villain.skills.slots ?? 0) + 1 };
  const after =
    verb === 'take'
      ? kitOf(villain, [...(raid?.boons ?? []), id], tuning)
      : kitOf({ ...villain, skills: trained }, [], tuning);
  return after.stats.slots > kit.stats.slots ? option : { ...option, addsNoSlot: true };
}
