import type { Census, Notes } from '../../../core/sim/census.ts';
import { capitalised } from '../../../kit/prose.ts';
import { isSame } from '../rules/menus/battle.ts';
import type { Event } from '../rules/types.ts';
import type { Option, Revenge, View } from '../rules/view-types.ts';
import { partsOf } from '../rules/wares.ts';
import { unlettered } from './blows.ts';

const HEROES = ['enemy', 'boss'];
const KIND_OF: Readonly<Record<string, string>> = {
  take: 'boon',
  cast: 'spell',
  summon: 'summon',
  use: 'item',
  train: 'skill',
};

function contentIn({ input: { verb, id = '' }, name, about }: Option): [string, string][] {
  if (verb === 'buy') return [partsOf(id)];
  if (verb === 'go')
    return [
      ['area', name],
      ['twist', about?.road?.twistId ?? ''],
    ];
  const kind = KIND_OF[verb];
  return kind ? [[kind, id]] : [];
}

function noteEvent(event: Event, { enemies }: View, notes: Notes): void {
  // A hero who is called in mid-round is known only by name, and so is every hero in an outline.
  const kindOf = (uid: number, name: string): string =>
    enemies.find((enemy) => enemy.uid === uid)?.kind ?? unlettered(name);
  if (event.kind === 'fell') notes.taken(HEROES, kindOf(event.who.uid, event.who.name));
  else if (event.kind === 'battle') for (const name of event.heroes) notes.offered(HEROES, name);
  else if (event.kind === 'boon') notes.taken(['boon'], event.name);
  else if (event.kind === 'dropped') notes.offered([event.ware.kind], event.ware.name);
  else if (event.kind === 'equipped') notes.taken([event.ware.kind], event.ware.name);
  else if (event.kind === 'suffered' && event.who.side === 'villain' && event.left === 0)
    notes.killedBy(['status'], event.status);
  else if (event.kind === 'move') {
    for (const change of event.changes)
      if (change.kind === 'called')
        notes.offered(change.to.side === 'hero' ? HEROES : ['summon'], unlettered(change.to.name));
    const blow = event.changes.find(
      (change) => change.kind === 'hit' && change.to.side === 'villain' && change.left === 0,
    );
    if (blow && event.by?.side === 'hero')
      notes.killedBy(HEROES, kindOf(event.by.uid, event.by.name));
    else if (blow)
      notes.killedBy(['status'], capitalised((blow.kind === 'hit' && blow.cause) || event.name));
  }
}

export const census: Census<Revenge> = {
  kinds: ['area', 'twist', 'event', ...HEROES, 'gear', ...Object.values(KIND_OF)],
  note({ view, input, events }, notes): void {
    for (const option of [...view.options, ...view.shortcuts]) {
      for (const [kind, key] of contentIn(option)) {
        if (isSame(input, option.input)) notes.taken([kind], key);
        else notes.offered([kind], key);
      }
    }
    if (input.verb === 'raid')
      for (const [kind, id] of view.owned.map(partsOf)) notes.offered([kind], id);
    if (view.encounter && input.verb === 'answer') notes.taken(['event'], view.encounter.name);
    for (const event of events) noteEvent(event, view, notes);
  },
};
