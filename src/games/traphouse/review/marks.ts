import type { Mark } from '../../../core/sim/review.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { TrapKind } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { Event } from '../rules/events.ts';
import { TRAP_NOUNS } from '../text/names.ts';
import { badgeOf } from '../text/party.ts';
import type { Now } from './moments.ts';

function marksOf(event: Event, { view, before, tuning: { breeds } }: Now): Mark[] {
  if (event.kind === 'locked') {
    const isArena = view.rooms.some(({ id, kind }) => id === view.room && kind === 'boss');
    return isArena ? [] : [{ kind: 'fight', label: `A fight on floor ${view.level}` }];
  }
  if (event.kind === 'marked') {
    const { name, phases } = breeds[event.breed];
    // A mark that a hunter walks up to is made again somewhere else.
    const isNew = phases && before.marks.every(({ id }) => id !== event.monster);
    return isNew ? [{ kind: 'boss', label: name }] : [];
  }
  if (event.kind !== 'hurt') return [];
  const { by, damage, hunter } = event;
  const name = by in breeds ? breeds[by as MonsterKind].name : TRAP_NOUNS[by as TrapKind];
  const whom = view.players.length > 1 ? ` ${badgeOf(hunter)}` : '';
  return [{ kind: 'blow', label: `${capitalised(name)} hits${whom} for ${damage}`, harm: damage }];
}

export function marks(now: Now): Mark[] {
  return now.events.flatMap((event) => marksOf(event, now));
}
