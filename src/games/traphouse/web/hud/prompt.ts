import type { Tuning } from '../../content/tuning.ts';
import type { Prompt, View } from '../../rules/view-types.ts';
import { isSpare, lootEffect, rarityOf } from '../../text/loot.ts';
import { lootName } from '../../text/names.ts';

const VERBS: Readonly<Record<Prompt['kind'], string>> = {
  chest: 'Open the chest',
  stairs: 'Go down',
  lever: 'Pull the lever',
  item: 'Take',
};

/** What the use button would do, and what would come of it. */
export function promptWords(
  { kind, loot, drops }: Prompt,
  { player, rooms }: View,
  tuning: Tuning,
): { readonly action: string; readonly facts: string } {
  if (!loot) {
    const leavesChest = kind === 'stairs' && rooms.some(({ chest }) => chest === 'shut');
    return { action: VERBS[kind], facts: leavesChest ? 'leaves a chest unopened' : '' };
  }
  const action = `${VERBS[kind]} ${lootName(loot, tuning)}`;
  if (player.guns.some(({ id }) => id === loot)) {
    const facts = isSpare(loot, player, tuning) ? 'yours is full already' : 'refills yours';
    return { action, facts };
  }
  const facts = [
    rarityOf(loot, tuning),
    lootEffect(loot, tuning, player.perks),
    drops && `drops ${lootName(drops, tuning)}`,
  ];
  return { action, facts: facts.filter(Boolean).join(' · ') };
}
