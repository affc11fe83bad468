import type { Census } from '../../../../core/sim/census.ts';
import { sparedCardOf } from '../../content/campaign/table.ts';
import { plainId } from '../../rules/campaign/board.ts';
import { deathIn } from '../../rules/campaign/march.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';

const HEROES = ['enemy', 'boss'];
const FINDS = ['card', 'ally', 'relic'];

export const census: Census<Campaign> = {
  kinds: [...FINDS, ...HEROES, 'event'],
  note({ view: { options, enemies, screen, subject }, events }, notes): void {
    const kindOf = (name: string): string =>
      enemies.find((enemy) => enemy.name === name)?.kind ?? name;
    for (const { input } of options)
      if (input.verb === 'take' || input.verb === 'buy')
        notes.offered(FINDS, plainId(input.id ?? ''));
    for (const { kind } of enemies) notes.offered(HEROES, kind);
    if (subject && screen === 'verdict') notes.offered(FINDS, sparedCardOf(subject));
    if (subject && screen === 'event') notes.taken(['event'], subject);
    for (const event of events) {
      if (event.kind === 'gained') notes.taken(FINDS, plainId(event.id));
      else if (event.kind === 'fell' || event.kind === 'yielded')
        notes.taken(HEROES, kindOf(event.who.name));
    }
    if (events.some((event) => event.kind === 'ended' && event.status === 'lost'))
      notes.killedBy(HEROES, kindOf(events.map(deathIn).findLast(Boolean)?.killer ?? ''));
  },
};
