import type { Deed, Ploy } from '../../content/campaign/ploys.ts';
import { turnedKindOf } from '../../content/campaign/table.ts';
import { type Effect, give, type StatusId } from '../../content/effects.ts';
import { AILMENTS, apply, cursed, setStatus } from '../battle/apply.ts';
import { type Act, hasRoom, living, villainOf, weakest, who } from '../battle/field.ts';
import { capped } from '../scale.ts';
import type { Fighter } from '../types.ts';
import { type Bout, cardOf, countOf, holds } from './board.ts';
import { returnCard, sacrifice, summonActs } from './reactions.ts';
import type { Battle } from './types.ts';

function note({ changes }: Act, is: Ploy['is'], amount = 0, name = ''): void {
  changes.push({ kind: 'ploy', is, amount, name });
}

function multiplied(effect: Effect, times: number): Effect {
  return 'amount' in effect ? { ...effect, amount: capped(effect.amount * times) } : effect;
}

function hand(act: Act, from: Fighter, to: Fighter, statuses: readonly StatusId[]): void {
  for (const status of statuses) {
    const amount = from.statuses[status];
    setStatus(from, status, 0);
    if (amount) apply({ ...act, target: to }, give(status, amount));
  }
}

function fester(bout: Bout, { changes }: Act, victim: Fighter): void {
  const { burn = 0, poison = 0 } = victim.statuses;
  const amount = cursed(bout, victim, capped(burn + poison));
  if (amount === 0) return;
  victim.hp = Math.max(0, victim.hp - amount);
  changes.push({ kind: 'hit', to: who(victim), amount, absorbed: 0, left: victim.hp });
}

/** The summon fights for the heroes until it falls, and its card is free to be played again. */
function convert(bout: Bout, act: Act, summon: Fighter): void {
  const { field } = bout;
  if (summon.side !== 'summon' || !hasRoom(bout, 'hero')) return;
  field.fighters.splice(field.fighters.indexOf(summon), 1);
  const kind = turnedKindOf(summon.kind);
  field.fighters.push({ ...summon, side: 'hero', kind, step: 0, target: villainOf(field).uid });
  returnCard(bout, summon, false);
  note(act, 'convert', summon.uid, summon.name);
}

function onTarget(bout: Bout, act: Act, deed: Deed, target: Fighter): void {
  if (deed === 'fester') fester(bout, act, target);
  else if (deed === 'convert') convert(bout, act, target);
  else if (deed === 'steal') hand(act, target, act.actor, ['shield', 'might']);
  else if (deed === 'pass') hand(act, act.actor, target, AILMENTS);
  else if (deed === 'delay' && target.step >= 0) {
    target.step++;
    note(act, deed, 0, target.name);
  } else if (deed === 'misdirect') {
    const mark = weakest(living(bout.field, 'hero').filter((hero) => hero !== target)) ?? target;
    target.target = mark.uid;
    note(act, deed, 0, mark.name);
  }
}

/** Cards that a full hand has no room for are discarded. */
function toHand({ table }: Bout, battle: Battle, cards: readonly string[]): void {
  for (const id of cards)
    (battle.hand.length < table.mostInHand ? battle.hand : battle.discard).push(id);
}

function onCards(bout: Bout, act: Act, ploy: Ploy, battle: Battle): void {
  const amount = 'amount' in ploy ? ploy.amount : 0;
  if (ploy.is === 'draw') battle.owed += amount;
  else if (ploy.is === 'echo') battle.echoes += amount;
  else if (ploy.is === 'cheapen') battle.discount += amount;
  else if (ploy.is === 'restrike') battle.turn.strikes--;
  else if (ploy.is === 'resacrifice') battle.turn.sacrifices--;
  else if (ploy.is === 'recall') toHand(bout, battle, battle.table.splice(0));
  else if (ploy.is === 'redeal') {
    battle.owed += battle.hand.length + amount;
    battle.table.push(...battle.hand.splice(0));
  } else if (ploy.is === 'conjure') {
    const made = new Array<string>(amount).fill(ploy.card);
    if (ploy.into === 'hand') toHand(bout, battle, made);
    else battle.deck.push(...made);
  }
  note(act, ploy.is, amount, ploy.is === 'conjure' ? ploy.name : '');
}

/** The one interpreter of ploys. */
export function usePloy(bout: Bout, act: Act, ploy: Ploy): void {
  const { board, field } = bout;
  const { actor } = act;
  const target = act.target?.hp ? act.target : undefined;
  switch (ploy.is) {
    case 'if':
      if (holds(bout, ploy.condition, act.target))
        for (const effect of ploy.effects) apply(act, effect);
      return;
    case 'per': {
      const times = countOf(bout, ploy.count, actor, act.target);
      if (times > 0) apply(act, multiplied(ploy.effect, times));
      return;
    }
    case 'dread':
    case 'mercy':
      board[ploy.is] = Math.max(0, board[ploy.is] + ploy.amount);
      note(act, ploy.is, ploy.amount);
      return;
    case 'gift':
      board.due.push({ ...ploy.gift });
      return;
    case 'empty':
      apply(act, { do: 'mana', amount: -field.mana });
      return;
    case 'spread': {
      const amount = act.target?.statuses[ploy.status];
      for (const hero of living(field, 'hero'))
        if (amount && hero !== act.target)
          apply({ ...act, target: hero }, give(ploy.status, amount));
      return;
    }
    case 'quench':
      if (!target?.statuses[ploy.status]) return;
      setStatus(target, ploy.status, 0);
      note(act, ploy.is, 0, ploy.status);
      return;
    case 'wake': {
      const woken = board.resting.splice(0);
      if (board.battle) toHand(bout, board.battle, woken);
      for (const id of woken) note(act, ploy.is, 0, cardOf(bout.table, id).name);
      return;
    }
    case 'spur':
    case 'spur-first':
      for (const summon of living(field, 'summon').slice(0, ploy.is === 'spur' ? undefined : 1))
        summonActs(bout, summon);
      return;
    case 'devour':
      for (const summon of living(field, 'summon')) sacrifice(bout, summon);
      return;
    case 'fester':
    case 'convert':
    case 'steal':
    case 'pass':
    case 'delay':
    case 'misdirect':
      if (target) onTarget(bout, act, ploy.is, target);
      return;
    default:
      if (board.battle) onCards(bout, act, ploy, board.battle);
  }
}
