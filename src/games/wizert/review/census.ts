import type { Census } from '../../../core/sim/census.ts';
import type { Wizert } from '../rules/types.ts';

const FOES = ['enemy', 'boss'];
const SPELLS = { burned: 'fireball', healed: 'heal', warded: 'ward' };

export const census: Census<Wizert> = {
  kinds: [...FOES, 'spell', 'potion', 'boon'],
  note({ view, events }, notes): void {
    for (const { name } of view.hunt?.offers ?? []) notes.offered(['boon'], name);
    if (view.enemy) for (const spell of Object.values(SPELLS)) notes.offered(['spell'], spell);
    for (const event of events) {
      if (event.kind === 'met') notes.offered(FOES, event.enemy);
      else if (event.kind === 'defeated') notes.taken(FOES, event.enemy);
      else if (event.kind === 'drank') notes.taken(['potion'], event.potion);
      else if (event.kind === 'blessed') notes.taken(['boon'], event.boon.name);
      else if (event.kind === 'struck' && event.hp <= 0) notes.killedBy(FOES, event.enemy);
      else if (event.kind === 'ended' && event.ending === 'stranded') notes.killedBy([], 'No MP');
      else if (event.kind === 'burned' || event.kind === 'healed' || event.kind === 'warded')
        notes.taken(['spell'], SPELLS[event.kind]);
    }
  },
};
