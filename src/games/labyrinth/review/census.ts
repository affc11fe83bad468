import type { Census } from '../../../core/sim/census.ts';
import { kindsIn } from '../rules/purse.ts';
import type { Labyrinth } from '../rules/types.ts';

const DANGERS = ['monster', 'trap'];
const KILLERS = { eaten: 'otyugh', beaten: 'shadow' };

export const census: Census<Labyrinth> = {
  kinds: [...DANGERS, 'gem', 'weapon', 'blow'],
  note({ view, events }, notes): void {
    for (const gem of kindsIn(view.here.gemKinds)) notes.offered(['gem'], gem);
    if (view.arrows > 0) notes.offered(['weapon'], 'arrow');
    if (view.fight) for (const blow of view.blows) notes.offered(['blow'], blow);
    if (view.stench !== 'none') notes.offered(DANGERS, 'otyugh');
    if (view.breeze) notes.offered(DANGERS, 'pit');
    for (const event of events) {
      if (event.kind === 'picked') for (const gem of kindsIn(event.gems)) notes.taken(['gem'], gem);
      else if (event.kind === 'exchanged') notes.taken(['blow'], event.blow);
      else if (event.kind === 'shot') notes.taken(['weapon'], 'arrow');
      else if (event.kind === 'robbed') notes.offered(DANGERS, 'thief');
      else if (event.kind === 'shadow-met') notes.offered(DANGERS, 'shadow');
      else if (event.kind === 'shadow-beaten') notes.taken(DANGERS, 'shadow');
      else if (event.kind === 'otyugh-killed') notes.taken(DANGERS, 'otyugh');
      else if (event.kind === 'ended' && event.ending !== 'escaped')
        notes.killedBy(DANGERS, KILLERS[event.ending]);
    }
  },
};
