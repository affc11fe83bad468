import { rarityOf } from '../../content/records.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Prompt, View } from '../../rules/view-types.ts';
import { DENIALS, deedOf, routeWords } from '../../text/campaign/describe.ts';
import { isSpare, lootEffect } from '../../text/loot.ts';
import { lootName } from '../../text/names.ts';
import { badgeOf } from '../../text/party.ts';

/** What the use button would do, and what would come of it. */
export function promptWords(
  prompt: Prompt,
  view: View,
  tuning: Tuning,
): { readonly action: string; readonly facts: string } {
  const { kind, loot, drops, route, denial, hunter } = prompt;
  const { player, rooms, room } = view;
  const action = deedOf(prompt, view, tuning);
  if (!loot) {
    const leadsTo = route && tuning.descent?.routes[route];
    const facts = [
      leadsTo && `to ${routeWords(leadsTo)}`,
      kind === 'stairs' && view.players.length > 1 && 'takes everyone',
      kind === 'stairs' && rooms.some(({ chest }) => chest === 'shut') && 'leaves a chest unopened',
      kind === 'chest' &&
        rooms.find(({ id }) => id === room)?.kind === 'cursed' &&
        `two perks, a weapon and a curse${view.players.length > 1 ? ', for each' : ''}`,
      denial && DENIALS[denial],
    ];
    return { action, facts: facts.filter(Boolean).join(' · ') };
  }
  const share = hunter !== null && hunter !== player.seat && `${badgeOf(hunter)}'s share`;
  if (player.guns.some(({ id }) => id === loot)) {
    const facts = isSpare(loot, player, tuning) ? 'yours is full already' : 'refills yours';
    return { action, facts: share ? `${share} · ${facts}` : facts };
  }
  const facts = [
    share,
    rarityOf(loot, tuning),
    lootEffect(loot, tuning, player.perks),
    drops && `drops ${lootName(drops, tuning)}`,
    denial && DENIALS[denial],
  ];
  return { action, facts: facts.filter(Boolean).join(' · ') };
}
