import type { Census, Notes } from '../../../core/sim/census.ts';
import type { Shelf } from '../../../core/sim/review.ts';
import { TILES } from '../rules/tiles.ts';
import type { Traphouse } from '../rules/types.ts';
import type { View } from '../rules/view-types.ts';

const LOOT = ['weapon', 'potion', 'pickup', 'perk', 'trap'];
const DANGERS = ['monster', 'boss', 'trap'];

function noteStart({ players }: View, notes: Notes): void {
  for (const { character, blade, guns, belt, perks } of players) {
    if (character) notes.offered(['character'], character);
    for (const { id } of [blade, ...guns, ...belt]) notes.offered(LOOT, id);
    for (const { id } of perks) notes.offered(['curse'], id);
  }
}

/** These never spring, so no event tells of them. */
function noteGround({ rooms }: View, room: number, notes: Notes): void {
  const tiles = rooms.find(({ id }) => id === room)?.tiles.join('') ?? '';
  for (const kind of ['pit', 'oil'] as const)
    if (tiles.includes(TILES[kind])) notes.offered(DANGERS, kind);
}

export const census: Census<Traphouse> = {
  kinds: [...new Set([...LOOT.slice(0, -1), ...DANGERS])],
  note({ view, events }, notes): void {
    if (view.tick === 0) noteStart(view, notes);
    for (const { loot } of view.items) notes.offered(LOOT, loot);
    for (const { perksOffered } of view.players)
      for (const { id } of perksOffered) notes.offered(['perk'], id);
    for (const event of events) {
      if (event.kind === 'took') notes.taken(LOOT, event.loot);
      else if (event.kind === 'shot' || event.kind === 'swung') notes.taken(LOOT, event.weapon);
      else if (event.kind === 'perk-taken') notes.taken(['perk'], event.perk);
      else if (event.kind === 'cursed') notes.offered(['curse'], event.perk);
      else if (event.kind === 'entered') noteGround(view, event.room, notes);
      // A mimic, and what a monster splits into, come with no mark.
      else if (event.kind === 'marked' || event.kind === 'wound-up')
        notes.offered(DANGERS, event.breed);
      else if (event.kind === 'killed') notes.taken(DANGERS, event.breed);
      else if (event.kind === 'trap-sprung') notes.offered(DANGERS, event.trap);
      else if (event.kind === 'fuse-lit') notes.offered(DANGERS, 'barrel');
      else if (event.kind === 'died') notes.killedBy(DANGERS, event.by);
    }
  },
};

export const SHELVES: readonly Shelf[] = [
  { kind: 'monster', heading: 'Monsters' },
  { kind: 'boss', heading: 'Bosses' },
  { kind: 'weapon', heading: 'Weapons' },
  { kind: 'trap', heading: 'Traps' },
  { kind: 'perk', heading: 'Perks' },
  { kind: 'potion', heading: 'Potions' },
];
