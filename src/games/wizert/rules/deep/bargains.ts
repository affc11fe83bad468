import { at } from '../../../../kit/lookup.ts';
import type { Bargain, Term } from '../../content/deep/bargain.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import type { RoomId } from '../../content/rooms.ts';
import { lairOf } from './beats.ts';
import { alterBook } from './book.ts';
import { change } from './hero.ts';
import { makeKeen, type Play, roomHere } from './play.ts';
import { pocket } from './potions.ts';
import type { Refusal, State } from './types.ts';
import type { Offer } from './view-types.ts';
import { beginFight, descend, isAtEase } from './walk.ts';
import { SIDES } from './ways.ts';

/** This one, or the next round the pool that he does not have. */
function firstLacked<Id>(pool: readonly Id[], from: Id, had: readonly Id[]): Id {
  return (
    [from, ...pool.slice(pool.indexOf(from) + 1), ...pool].find((id) => !had.includes(id)) ?? from
  );
}

function goingDownWith(gift: Term): Bargain {
  return { label: 'Go down', gives: [gift, { kind: 'descend' }], takes: [], tale: '' };
}

export function bargainsHere(state: State, table: Table): readonly Bargain[] {
  const { prize, scene } = roomHere(state);
  if (!prize || !isAtEase(state, table)) return [];
  switch (prize.kind) {
    case 'feature':
      return table.features[scene as RoomId];
    case 'spring':
    case 'scroll':
      return table[prize.kind];
    case 'stairs': {
      const { hero } = state;
      const gift = at(table.stairGifts, prize.gift);
      const isSpent = gift.kind === 'hone' && hero.honed.length === hero.spells.length;
      const gifts: Term[] = [
        { kind: 'learn' },
        { kind: 'charm', charm: firstLacked(table.pools.charms, prize.charm, hero.charms) },
        isSpent ? at(table.stairGifts, 0) : gift,
      ];
      return gifts.map(goingDownWith);
    }
    default:
      return [];
  }
}

/** The stairs never offer a spell that he has honed. */
export function spellTaught(
  state: State,
  { gives }: Bargain,
  { pools }: Table,
): SpellId | undefined {
  const { prize } = roomHere(state);
  if (!prize || !('spell' in prize) || !gives.some(({ kind }) => kind === 'learn'))
    return undefined;
  if (prize.kind !== 'stairs') return prize.spell;
  return firstLacked(pools.spells.slice(1), prize.spell, state.hero.honed);
}

/** What he must choose one of his spells for. Learning a spell that he has hones it. */
export function picksFor(state: State, bargain: Bargain, table: Table): 'hone' | 'forget' | null {
  const { spells } = state.hero;
  const taught = spellTaught(state, bargain, table);
  if (taught)
    return spells.length >= table.spellsCarried && !spells.includes(taught) ? 'forget' : null;
  if (bargain.gives.some(({ kind }) => kind === 'hone')) return 'hone';
  return bargain.takes.some(({ kind }) => kind === 'forget') ? 'forget' : null;
}

function refusePrice(state: State, term: Term): Refusal | null {
  const { hero } = state;
  if (term.kind === 'fight') return roomHere(state).lair ? { kind: 'not-now' } : null;
  if (term.kind === 'forget') return hero.spells.length > 1 ? null : { kind: 'no-use' };
  if (!('amount' in term) || term.kind === 'alarm') return null;
  const has = term.kind === 'potions' ? hero.potions.length : hero[term.kind];
  const needs = term.amount + Number(term.kind === 'hp' || term.kind.startsWith('max'));
  return has >= needs ? null : { kind: 'short', of: term.kind, needs };
}

function refuseGain(state: State, term: Term, table: Table): Refusal | null {
  const { hero, depth } = state;
  if (term.kind === 'charm' && hero.charms.includes(term.charm)) return { kind: 'owned' };
  if (term.kind === 'potions' && hero.potions.length === table.potionsCarried)
    return { kind: 'pack-full' };
  const dodgesBoss =
    term.kind === 'descend' && at(table.floors, depth).boss && state.place !== state.floor.stairs;
  return dodgesBoss ? { kind: 'boss-below' } : null;
}

export function refuseBargain(
  state: State,
  bargain: Bargain,
  picked: SpellId | undefined,
  table: Table,
): Refusal | null {
  const { spells, honed } = state.hero;
  const picks = picksFor(state, bargain, table);
  if (picks ? !picked || !spells.includes(picked) : picked) return { kind: 'not-now' };
  const toHone = picks === 'hone' ? picked : spellTaught(state, bargain, table);
  if (toHone && honed.includes(toHone)) return { kind: 'honed' };
  return (
    bargain.gives.map((term) => refuseGain(state, term, table)).find(Boolean) ??
    bargain.takes.map((term) => refusePrice(state, term)).find(Boolean) ??
    null
  );
}

/** The charm that it gives, and the name of the foe that it sets on him. */
export function namedIn(
  { gives, takes }: Bargain,
  { charms, foes }: Table,
): Pick<Offer, 'charm' | 'foe'> {
  const charm = gives.find((term) => term.kind === 'charm');
  const fight = takes.find((term) => term.kind === 'fight');
  return {
    charm: charm ? { ...charms[charm.charm] } : null,
    foe: fight ? foes[fight.foe].name : null,
  };
}

function settle(play: Play, term: Term, sign: 1 | -1): void {
  const { state, table, dice, events } = play;
  const { hero, floor } = state;
  switch (term.kind) {
    case 'hp':
    case 'mp':
    case 'maxHp':
    case 'maxMp':
    case 'keys':
      change(hero, term.kind, sign * term.amount, events);
      return;
    case 'potions':
      if (sign < 0) hero.potions.splice(0, term.amount);
      else
        for (
          let count = 0;
          count < term.amount && hero.potions.length < table.potionsCarried;
          count++
        )
          pocket(play, dice.pick(table.pools.potions));
      return;
    case 'alarm':
      state.alarm += term.amount;
      state.raised += term.amount;
      events.push({ kind: 'changed', stat: 'alarm', by: term.amount });
      return;
    case 'charm':
      hero.charms.push(term.charm);
      events.push({ kind: 'charmed', charm: { ...table.charms[term.charm] } });
      return;
    case 'name':
      state.named = [...table.pools.potions];
      events.push({ kind: 'crafted', craft: 'nameAll' });
      return;
    case 'keen':
      makeKeen(play);
      return;
    case 'lull':
      for (const { lair } of floor.rooms) if (lair) lair.isAsleep = true;
      events.push({ kind: 'crafted', craft: 'lullAll' });
      return;
    case 'unlock':
      for (const { ways } of floor.rooms)
        for (const side of SIDES) if (ways[side] === 'locked') ways[side] = 'open';
      events.push({ kind: 'crafted', craft: 'unlockAll' });
      return;
    default:
  }
}

/** A fight or a fall comes last, once all else has changed hands. */
export function strikeBargain(play: Play, index: number, picked: SpellId | undefined): void {
  const { state, table, events } = play;
  const bargain = at(bargainsHere(state, table), index);
  const { gives, takes, tale } = bargain;
  const [taught, picks] = [spellTaught(state, bargain, table), picksFor(state, bargain, table)];
  const room = roomHere(state);
  room.prize = null;
  events.push({ kind: 'bargained', scene: room.scene, tale });
  for (const term of takes) settle(play, term, -1);
  const slot = picked && state.hero.spells.indexOf(picked);
  if (picked) alterBook(play, picks === 'hone' ? 'honed' : 'forgot', picked);
  if (taught) alterBook(play, state.hero.spells.includes(taught) ? 'honed' : 'learned', taught);
  // The new spell takes the old one's number, so that the others keep theirs.
  if (taught && slot !== undefined)
    state.hero.spells.splice(slot, 0, ...state.hero.spells.splice(-1));
  for (const term of gives) settle(play, term, 1);
  if (gives.some(({ kind }) => kind === 'descend')) descend(play);
  for (const term of takes) {
    if (term.kind !== 'fight') continue;
    room.lair = lairOf([term.foe]);
    beginFight(play, room.lair, false);
  }
}
