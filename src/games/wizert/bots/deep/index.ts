import type { Bots } from '../../../../core/sim/bot.ts';
import type { Census } from '../../../../core/sim/census.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { naive } from './naive.ts';
import { skilled } from './skilled.ts';

const FOES = ['enemy', 'boss'];

const census: Census<Deep> = {
  kinds: [...FOES, 'spell', 'potion', 'charm', 'feature'],
  note({ view, events }, notes): void {
    for (const { id } of view.spells) notes.offered(['spell'], id);
    for (const { spell, charm } of view.offers) {
      if (spell) notes.offered(['spell'], spell.id);
      if (charm) notes.offered(['charm'], charm.name);
    }
    if (view.holds === 'feature') notes.offered(['feature'], view.scene);
    for (const event of events) {
      if (event.kind === 'met') notes.offered(FOES, event.foe);
      else if (event.kind === 'felled') notes.taken(FOES, event.foe);
      else if (event.kind === 'cast') notes.taken(['spell'], event.spell);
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

export const bots: Bots<Deep> = {
  mostTurns: 3000,
  census,
  create: (strategy, dice, _orders, table) =>
    strategy === 'skilled' ? skilled(table) : strategy === 'naive' ? naive(dice) : undefined,
};
