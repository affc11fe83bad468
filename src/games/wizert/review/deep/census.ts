import type { Census } from '../../../../core/sim/census.ts';
import type { Deep } from '../../rules/deep/view-types.ts';

const FOES = ['enemy', 'boss'];

export const census: Census<Deep> = {
  kinds: [...FOES, 'spell', 'potion', 'charm', 'feature'],
  note({ view, events }, notes): void {
    for (const { id } of view.spells) notes.offered(['spell'], id);
    for (const { name } of view.charms) notes.offered(['charm'], name);
    for (const { known } of view.potions) if (known) notes.offered(['potion'], known.id);
    for (const { spell, charm } of view.offers) {
      if (spell) notes.offered(['spell'], spell.id);
      if (charm) notes.offered(['charm'], charm.name);
    }
    if (view.holds === 'feature') notes.offered(['feature'], view.scene);
    for (const event of events) {
      if (event.kind === 'met') notes.offered(FOES, event.foe);
      else if (event.kind === 'felled') notes.taken(FOES, event.foe);
      else if (event.kind === 'cast') notes.taken(['spell'], event.spell);
      else if (event.kind === 'learned') notes.offered(['spell'], event.spell.id);
      else if (event.kind === 'studied') notes.offered(['potion'], event.potion);
      else if (event.kind === 'drank' || event.kind === 'threw')
        notes.taken(['potion'], event.potion);
      else if (event.kind === 'charmed') notes.taken(['charm'], event.charm.name);
      else if (event.kind === 'bargained' && view.holds === 'feature')
        notes.taken(['feature'], event.scene);
      else if (event.kind === 'ended' && event.bane) notes.killedBy(FOES, event.bane.foe);
    }
  },
};
