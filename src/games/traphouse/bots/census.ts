import type { Census } from '../../../core/sim/census.ts';
import type { Traphouse } from '../rules/types.ts';

const LOOT = ['weapon', 'potion', 'pickup', 'perk', 'trap'];
const DANGERS = ['monster', 'boss', 'trap'];

export const census: Census<Traphouse> = {
  kinds: [...new Set([...LOOT.slice(0, -1), ...DANGERS])],
  note({ view, events }, notes): void {
    for (const { loot } of view.items) notes.offered(LOOT, loot);
    for (const { perksOffered } of view.players)
      for (const { id } of perksOffered) notes.offered(['perk'], id);
    for (const event of events) {
      if (event.kind === 'took') notes.taken(LOOT, event.loot);
      else if (event.kind === 'shot' || event.kind === 'swung') notes.taken(LOOT, event.weapon);
      else if (event.kind === 'perk-taken') notes.taken(['perk'], event.perk);
      else if (event.kind === 'marked') notes.offered(DANGERS, event.breed);
      else if (event.kind === 'killed') notes.taken(DANGERS, event.breed);
      else if (event.kind === 'trap-sprung') notes.offered(DANGERS, event.trap);
      else if (event.kind === 'fuse-lit') notes.offered(DANGERS, 'barrel');
      else if (event.kind === 'died') notes.killedBy(DANGERS, event.by);
    }
  },
};
