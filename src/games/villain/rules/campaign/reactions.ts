import { at } from '../../../../kit/lookup.ts';
import type { Moment } from '../../content/campaign/powers.ts';
import type { Move } from '../../content/effects.ts';
import { isOver, villainOf, who } from '../battle/field.ts';
import { perform, quarry } from '../battle/moves.ts';
import { row } from '../scale.ts';
import type { Fighter } from '../types.ts';
import { type Bout, cardOf, holds } from './board.ts';
import type { Ready } from './setting.ts';

/** With no reaction answering itself, this bounds every chain of them. */
const DEEPEST_CHAIN = 4;

/** A move, and then whatever answers the blood that it cost or the burn that it shattered. */
export function enact(
  bout: Bout,
  actor: Fighter,
  move: Move,
  target: Fighter | undefined,
  isEcho = false,
): void {
  for (const change of perform(bout, actor, move, target, isEcho)) {
    if (change.kind === 'bled' && change.to.side === 'villain' && change.amount > 0) {
      if (bout.board.battle) bout.board.battle.turn.bled = true;
      react(bout, 'bleed');
    } else if (change.kind === 'hit' && change.cause === 'shatter' && change.to.side === 'hero')
      react(bout, 'shatter');
  }
}

function isDue(
  bout: Bout,
  { key, every, once, only }: Ready,
  target: Fighter | undefined,
): boolean {
  const { battle } = bout.board;
  if (only && !holds(bout, only, target)) return false;
  if (!battle || !(every || once)) return true;
  if (once === 'turn')
    return !battle.turn.answered.includes(key) && battle.turn.answered.push(key) > 0;
  const stirred = (battle.stirred[key] ?? 0) + 1;
  battle.stirred[key] = stirred;
  return every ? stirred % every === 0 : stirred === 1;
}

export function answer(bout: Bout, actor: Fighter, reaction: Ready, subject?: Fighter): void {
  const { answering, field, board } = bout;
  const isMoot = actor.hp === 0 || (board.battle !== null && isOver(field));
  if (isMoot || answering.length >= DEEPEST_CHAIN || answering.includes(reaction.key)) return;
  const fits = subject?.hp && (subject.side === 'hero' || reaction.when === 'summon');
  const target = actor.side === 'hero' ? villainOf(field) : fits ? subject : quarry(bout);
  if (!isDue(bout, reaction, target)) return;
  answering.push(reaction.key);
  enact(bout, actor, reaction, target, true);
  answering.pop();
}

export function habitKey(uid: number, index: number): string {
  return `@${uid}.${index}`;
}

/** The villain's own powers answer first, and then each creature's. */
export function react(bout: Bout, when: Moment, subject?: Fighter): void {
  const { field, table, setting } = bout;
  for (const reaction of setting.reactions[when] ?? [])
    answer(bout, villainOf(field), reaction, subject);
  for (const fighter of field.fighters.slice(1)) {
    const { side, kind, uid } = fighter;
    const own = side === 'hero' ? row(table.heroes, kind) : cardOf(table, kind).beast;
    own?.reactions?.forEach((reaction, index) => {
      if (reaction.when === when && field.fighters.includes(fighter))
        answer(bout, fighter, { ...reaction, name: 'Habit', key: habitKey(uid, index) }, subject);
    });
  }
}

export function moveOfSummon({ table }: Pick<Bout, 'table'>, { kind, step }: Fighter): Move {
  const { moves } = row(table.summons, kind);
  return at(moves, step % moves.length);
}

export function summonActs(bout: Bout, summon: Fighter): void {
  if (summon.hp === 0 || isOver(bout.field) || !bout.field.fighters.includes(summon)) return;
  const move = moveOfSummon(bout, summon);
  summon.step++;
  enact(bout, summon, move, quarry(bout));
}

/** A slain summon's card rests, and any other's goes back among the discards. */
export function returnCard(bout: Bout, { kind }: Fighter, isSlain: boolean): void {
  const { board, table, setting } = bout;
  if (cardOf(table, kind).rarity === 'token') return;
  if (isSlain && !setting.laws.undying) board.resting.push(kind);
  else board.battle?.discard.push(kind);
}

export function mourn(bout: Bout, summon: Fighter, isSlain: boolean): void {
  const { battle } = bout.board;
  returnCard(bout, summon, isSlain);
  if (!battle) return;
  battle.losses++;
  battle.turn.losses++;
  react(bout, 'loss');
}

export function sacrifice(bout: Bout, summon: Fighter): void {
  const { field, table, setting, board } = bout;
  if (!field.fighters.includes(summon)) return;
  field.fighters.splice(field.fighters.indexOf(summon), 1);
  bout.news.push({ kind: 'sacrificed', who: who(summon) });
  if (!board.battle) return;
  const gift = { name: 'Last Gift', effects: row(table.summons, summon.kind).sacrifice };
  for (let time = 0; time < setting.laws.gifts && !isOver(field); time++)
    enact(bout, summon, gift, quarry(bout), true);
  mourn(bout, summon, false);
  react(bout, 'sacrifice');
}
