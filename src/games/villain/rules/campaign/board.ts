// Reading and copying a board.

import type { Card } from '../../content/campaign/cards/card.ts';
import type { Condition, Count } from '../../content/campaign/ploys.ts';
import { ployIn } from '../../content/campaign/ploys.ts';
import { PLUS, type Table } from '../../content/campaign/table.ts';
import {
  copyOf,
  type Fight,
  living,
  nextMoveOf,
  villainOf,
  writtenMoveOf,
} from '../battle/field.ts';
import { percentOf, row } from '../scale.ts';
import type { Field, Fighter } from '../types.ts';
import type { Setting } from './setting.ts';
import type { Battle, Board, Event, Turn } from './types.ts';

/** A board while something happens on it. `news` is `events`, with the campaign's own among them. */
export interface Bout extends Fight {
  readonly board: Board;
  readonly table: Table;
  readonly setting: Setting;
  readonly news: Event[];
  /** The reactions that are answering now. */
  readonly answering: string[];
}

/** Mana in hand from which the villain is saving. */
export const SAVING = 2;
/** Cards played from which it is late in a turn. */
export const LATE = 2;
export const WOUND = 10;
export const PURSE = 50;

export function freshTurn(): Turn {
  return { played: [], strikes: 0, sacrifices: 0, losses: 0, bled: false, answered: [] };
}

function copyOfBattle(battle: Battle): Battle {
  const { turn } = battle;
  return {
    ...battle,
    deck: [...battle.deck],
    hand: [...battle.hand],
    table: [...battle.table],
    discard: [...battle.discard],
    pacts: [...battle.pacts],
    lineup: [...battle.lineup],
    stood: { ...battle.stood },
    staggered: [...battle.staggered],
    turn: { ...turn, played: [...turn.played], answered: [...turn.answered] },
    stirred: { ...battle.stirred },
  };
}

export function copyOfBoard(board: Board): Board {
  return {
    ...board,
    field: copyOf(board.field),
    grimoire: [...board.grimoire],
    resting: [...board.resting],
    relics: [...board.relics],
    due: board.due.map((gift) => ({ ...gift })),
    battle: board.battle && copyOfBattle(board.battle),
  };
}

/** The line-up with a place for every hero who stands. */
export function lineupOf({ field, battle }: Board): number[] {
  const standing = living(field, 'hero').map(({ uid }) => uid);
  const lineup = [...(battle?.lineup ?? [])];
  for (const uid of standing) {
    if (lineup.includes(uid)) continue;
    const free = lineup.findIndex((each) => !standing.includes(each));
    lineup[free < 0 ? lineup.length : free] = uid;
  }
  return lineup;
}

/** A boss who changes phase in the villain's own turn has time to show a new move. */
export function showNewMoves(field: Field): void {
  for (const hero of field.fighters)
    if (hero.step < 0) Object.assign(hero, { step: 0, target: villainOf(field).uid });
}

export function cardOf(table: Table, id: string): Card {
  return row(table.cards, id);
}

export function plainId(id: string): string {
  return id.endsWith(PLUS) ? id.slice(0, -1) : id;
}

/** Takes out one of them, and tells whether there was one. */
export function removeOne(pile: string[], id: string): boolean {
  const index = pile.indexOf(id);
  if (index >= 0) pile.splice(index, 1);
  return index >= 0;
}

function lostThisTurn({ battle }: Board, { uid, hp, maxHp }: Fighter): number {
  return (battle?.stood[uid] ?? maxHp) - hp;
}

/** The damage that would yet break a hero's next move, if it is one that can be broken. */
export function breaksIn(
  { board, setting }: Pick<Bout, 'board' | 'setting'>,
  hero: Fighter | undefined,
): number | null {
  if (hero?.side !== 'hero' || hero.step < 0) return null;
  const { field, battle } = board;
  const { breaks } = writtenMoveOf(hero, setting.rules);
  if (breaks === undefined) return null;
  if (battle?.staggered.includes(hero.uid)) return 0;
  const needed = percentOf(percentOf(breaks, setting.laws.breakPercent), 100 + field.heroPercent);
  return Math.max(0, needed - lostThisTurn(board, hero));
}

/** What a hero's next blow comes to for one victim, before shields and curse. */
function blowOf(bout: Bout, hero: Fighter | undefined): number {
  if (hero?.side !== 'hero' || hero.step < 0 || hero.statuses.stun) return 0;
  if (breaksIn(bout, hero) === 0) return 0;
  const { might = 0, chill } = hero.statuses;
  const { chillPercent } = bout.setting.laws;
  let total = 0;
  for (const effect of nextMoveOf(bout, hero).effects) {
    const ploy = ployIn(effect);
    const blow = ploy?.is === 'per' ? ploy.effect : effect;
    if (blow.do !== 'hit') continue;
    const times = ploy?.is === 'per' ? countOf(bout, ploy.count, hero, undefined) : 1;
    const amount = percentOf(blow.amount * times + might, chill ? 100 - chillPercent : 100);
    if (times > 0) total += amount * (blow.times ?? 1);
  }
  return total;
}

export function countOf(
  bout: Bout,
  count: Count,
  actor: Fighter,
  target: Fighter | undefined,
): number {
  const { board, field } = bout;
  const { battle } = board;
  switch (count) {
    case 'summons':
      return living(field, 'summon').length;
    case 'heroes':
      return living(field, 'hero').length;
    case 'attackers':
      return living(field, 'hero').filter((hero) => blowOf(bout, hero) > 0).length;
    case 'mana':
    case 'round':
      return field[count];
    case 'dread':
    case 'mercy':
      return board[count];
    case 'played':
      return battle?.turn.played.length ?? 0;
    case 'hand':
      return battle?.hand.length ?? 0;
    case 'losses':
      return battle?.losses ?? 0;
    case 'wounds':
      return Math.floor((villainOf(field).maxHp - villainOf(field).hp) / WOUND);
    case 'smart':
      return Math.max(0, lostThisTurn(board, actor));
    case 'purse':
      return Math.floor(field.gold / PURSE);
    case 'blow':
      return blowOf(bout, target);
    case 'shield':
    case 'thorns':
      return actor.statuses[count] ?? 0;
    default:
      return target?.statuses[count] ?? 0;
  }
}

export function holds(bout: Bout, condition: Condition, target: Fighter | undefined): boolean {
  const { field, board } = bout;
  const turn = board.battle?.turn;
  const villain = villainOf(field);
  switch (condition) {
    case 'attacking':
      return blowOf(bout, target) > 0;
    case 'idle':
      return blowOf(bout, target) === 0;
    case 'winding':
      return Boolean(breaksIn(bout, target));
    case 'fell':
      return target?.hp === 0;
    case 'whole':
      return target !== undefined && target.hp === target.maxHp;
    case 'burning':
      return Boolean(target?.statuses.burn);
    case 'poisoned':
      return Boolean(target?.statuses.poison);
    case 'chilled':
      return Boolean(target?.statuses.chill);
    case 'alone':
      return living(field, 'summon').length === 0;
    case 'first':
      return turn?.played.length === 0;
    case 'late':
      return (turn?.played.length ?? 0) >= LATE;
    case 'saving':
      return field.mana >= SAVING;
    case 'broke':
      return field.mana === 0;
    case 'hurt':
      return villain.hp * 2 <= villain.maxHp;
    case 'bled':
      return turn?.bled ?? false;
    case 'bereaved':
      return (turn?.losses ?? 0) > 0;
  }
}
