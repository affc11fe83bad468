import type { Census } from '../../../../core/sim/census.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { sparedCardOf } from '../../content/campaign/table.ts';
import { plainId } from '../../rules/campaign/board.ts';
import { deathIn } from '../../rules/campaign/march.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { unlettered } from '../blows.ts';

const HEROES = ['enemy', 'boss'];
const FINDS = ['card', 'ally', 'relic'];

export const census: Census<Campaign> = {
  kinds: [...FINDS, ...HEROES, 'event'],
  note({ view: { options, plan, depth, screen, subject }, events }, notes): void {
    if (depth === 0) {
      notes.taken(['character'], plan.character);
      for (const id of plan.grimoire) notes.offered(FINDS, id);
    }
    for (const { input } of options)
      if (input.verb === 'take' || input.verb === 'buy')
        notes.offered(FINDS, plainId(input.id ?? ''));
    for (const { kind, side } of plan.field.fighters)
      if (side === 'hero') notes.offered(HEROES, kind);
    if (subject && screen === 'verdict') notes.offered(FINDS, sparedCardOf(subject));
    if (subject && screen === 'event') notes.taken(['event'], subject);
    for (const event of events) {
      if (event.kind === 'gained') notes.taken(FINDS, plainId(event.id));
      else if (event.kind === 'fell' || event.kind === 'yielded')
        notes.taken(HEROES, unlettered(event.who.name));
    }
    if (events.some((event) => event.kind === 'ended' && event.status === 'lost'))
      notes.killedBy(
        HEROES,
        capitalised(unlettered(events.map(deathIn).findLast(Boolean)?.killer ?? '')),
      );
  },
};
