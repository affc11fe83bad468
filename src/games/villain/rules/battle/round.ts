import { at } from '../../../../kit/lookup.ts';
import type { StatusId } from '../../content/effects.ts';
import { isBossLevel, percentOf, row } from '../scale.ts';
import type { Fighter, Input } from '../types.ts';
import { cursed, setStatus } from './apply.ts';
import {
  enter,
  exposed,
  type Fight,
  find,
  foesOf,
  type Ground,
  heroMoves,
  heroPower,
  isBoss,
  isOver,
  living,
  nextMoveOf,
  spellOf,
  statsOf,
  summonOf,
  villainOf,
  weakest,
  who,
} from './field.ts';
import { perform, quarry, settle, strikeAt, trigger } from './moves.ts';

/** Whom a hero's move would land on now. If its target has fallen, the villain takes the blow. */
export function targetOf({ field }: Ground, hero: Fighter): Fighter {
  const misled = find(field, hero.target);
  if (misled?.side === 'hero') return misled;
  const open = exposed(foesOf(field, hero));
  return open.find(({ uid }) => uid === hero.target) ?? open[0] ?? villainOf(field);
}

export function aim(fight: Fight, hero: Fighter): void {
  const { field, dice } = fight;
  const { seeks } = nextMoveOf(fight, hero);
  const villain = villainOf(field);
  const summons = living(field, 'summon');
  const anyone = (): Fighter => dice.pick([villain, villain, ...summons]);
  hero.target = (
    seeks === 'villain' ? villain : seeks === 'summon' ? (weakest(summons) ?? villain) : anyone()
  ).uid;
}

export function beginBattle(fight: Fight, heroes: readonly string[]): void {
  const { field, dice, tuning } = fight;
  field.round = 1;
  for (const kind of heroes) {
    const hero = enter(fight, 'hero', kind);
    const moves = heroMoves(hero, tuning);
    const mayOpen =
      !isBoss(hero, tuning) &&
      !moves.some(({ effects }) => effects.some((each) => each.do === 'perish'));
    if (mayOpen) hero.step = dice.between(0, moves.length - 1);
  }
  trigger(fight, 'battle');
  for (const hero of living(field, 'hero')) aim(fight, hero);
}

export function furyFrom({ field, tuning }: Ground): number {
  return isBossLevel(field.depth, tuning) ? tuning.bossFuryFrom : tuning.furyFrom;
}

function countDown(fighter: Fighter, statuses: readonly StatusId[]): void {
  for (const status of statuses) setStatus(fighter, status, (fighter.statuses[status] ?? 0) - 1);
}

/** Burn and poison bite at the end of their bearer's turn, and pass any shield. */
function endTurn(fight: Fight, fighter: Fighter): void {
  for (const status of ['burn', 'poison'] as const) {
    const strength = fighter.statuses[status];
    if (!strength || fighter.hp === 0 || isOver(fight.field)) continue;
    const amount = cursed(fight, fighter, strength);
    fighter.hp = Math.max(0, fighter.hp - amount);
    if (fighter.side !== 'hero' || !fight.tuning.lasting?.includes(status))
      setStatus(fighter, status, status === 'burn' ? Math.floor(strength / 2) : strength - 1);
    fight.events.push({ kind: 'suffered', who: who(fighter), status, amount, left: fighter.hp });
  }
  countDown(fighter, ['chill']);
  settle(fight);
}

function takeTurn(fight: Fight, fighter: Fighter, act: () => void): void {
  if (fighter.hp === 0 || isOver(fight.field)) return;
  countDown(fighter, ['wary']);
  if (fighter.statuses.stun) {
    setStatus(fighter, 'stun', 0);
    setStatus(fighter, 'wary', fight.tuning.waryTurns);
    fight.events.push({ kind: 'stunned', who: who(fighter) });
  } else act();
  endTurn(fight, fighter);
}

/** The villain's own action, which rolls no dice, and so can be shown exactly beforehand. */
export function villainActs(fight: Fight, { verb, id = '', target: uid }: Input): void {
  const { field, tuning } = fight;
  const villain = villainOf(field);
  const target = find(field, uid);
  if (target?.side === 'hero') field.focus = target.uid;
  if (verb === 'strike') strikeAt(fight, target);
  else if (verb === 'use') perform(fight, villain, row(tuning.items, id), target);
  else if (verb === 'cast') {
    const spell = spellOf(fight, id);
    field.mana -= spell.mana;
    perform(fight, villain, spell, target);
    if (!isOver(field)) trigger(fight, 'cast', target);
  } else if (verb === 'summon') {
    field.mana -= summonOf(fight, id).mana;
    const summon = enter(fight, 'summon', id);
    fight.events.push({
      kind: 'move',
      by: who(villain),
      name: 'Summon',
      changes: [{ kind: 'called', to: who(summon) }],
    });
    trigger(fight, 'summon', summon);
  } else if (verb === 'sacrifice' && target) {
    field.fighters.splice(field.fighters.indexOf(target), 1);
    fight.events.push({ kind: 'sacrificed', who: who(target) });
    perform(
      fight,
      target,
      { name: 'Last Gift', effects: summonOf(fight, target.kind).sacrifice },
      undefined,
      true,
    );
    trigger(fight, 'loss');
  }
}

/** A curse or a taunt counts down once the other side has had its chance at the bearer. */
function wearOff(fighters: readonly Fighter[]): void {
  for (const fighter of fighters) countDown(fighter, ['curse', 'taunt']);
}

export function heroesAct(fight: Fight, heroes: readonly Fighter[]): void {
  const { field } = fight;
  for (const hero of heroes) {
    takeTurn(fight, hero, () => {
      if (hero.step < 0 || fight.house?.falters(hero)) return;
      const target = targetOf(fight, hero);
      fight.onCue?.(hero, target);
      const changes = perform(fight, hero, nextMoveOf(fight, hero), target);
      const struck = changes.some(
        (change) => change.kind === 'hit' && change.to.side === 'villain',
      );
      if (struck && !isOver(field)) trigger(fight, 'hurt', hero);
    });
    hero.step++;
  }
}

function fade({ field, tuning }: Fight, side: Fighter['side']): void {
  if (!tuning.fadingShields?.includes(side)) return;
  for (const fighter of living(field, side)) setStatus(fighter, 'shield', 0);
}

function nextRound(fight: Fight): void {
  const { field } = fight;
  field.round++;
  fade(fight, 'villain');
  fade(fight, 'summon');
  const late = field.round - furyFrom(fight) + 1;
  if (late > 0) {
    const amount = percentOf(late, heroPower(fight));
    for (const hero of living(field, 'hero'))
      setStatus(hero, 'might', (hero.statuses.might ?? 0) + amount);
    fight.events.push({ kind: 'fury', amount });
  }
  trigger(fight, 'turn');
}

/** All that follows the villain's own turn. Of the heroes, only those who had shown an intent move. */
export function finishRound(
  fight: Fight,
  heroes: readonly Fighter[],
  summonActs: (summon: Fighter) => void,
): void {
  const { field } = fight;
  endTurn(fight, villainOf(field));
  for (const summon of living(field, 'summon')) takeTurn(fight, summon, () => summonActs(summon));
  fade(fight, 'hero');
  for (const hero of heroes) countDown(hero, ['taunt']);
  const party = field.fighters.filter(
    ({ side, statuses }) => side !== 'hero' && (statuses.curse || statuses.taunt),
  );
  heroesAct(fight, heroes);
  wearOff(party);
  for (const hero of heroes) countDown(hero, ['curse']);
  if (villainOf(field).hp > 0)
    field.mana = Math.min(fight.kit.stats.mana, field.mana + statsOf(fight).regen);
  if (!isOver(field)) nextRound(fight);
}

/** With no input the villain and the summons hold back, which only a rehearsal asks for. */
export function exchangeBlows(fight: Fight, input: Input | null): void {
  const heroes = living(fight.field, 'hero');
  if (input) villainActs(fight, input);
  finishRound(fight, heroes, (summon) => {
    if (!input) return;
    const { moves } = summonOf(fight, summon.kind);
    perform(fight, summon, at(moves, fight.dice.between(0, moves.length - 1)), quarry(fight));
  });
}

export function playRound(fight: Fight, input: Input): void {
  exchangeBlows(fight, input);
  if (isOver(fight.field)) return;
  for (const hero of living(fight.field, 'hero')) {
    hero.step = Math.max(0, hero.step);
    aim(fight, hero);
  }
}

/** The heroes have their moves, and nobody else does. */
export function partingShots(fight: Fight): void {
  heroesAct(fight, living(fight.field, 'hero'));
}
