import type { Dice } from '../../../../core/sim/dice.ts';
import type { Ploy } from '../../content/campaign/ploys.ts';
import type { Table } from '../../content/campaign/table.ts';
import {
  type Fight,
  find,
  isBoss,
  living,
  NOBODY,
  nextMoveOf,
  villainOf,
  who,
} from '../battle/field.ts';
import type { Fighter } from '../types.ts';
import { type Bout, breaksIn } from './board.ts';
import { usePloy } from './ploys.ts';
import { mourn, react } from './reactions.ts';
import { settingOf } from './setting.ts';
import type { Board, Event } from './types.ts';

/** The health at or below which a hero who wavers will yield. */
export function yieldsAt({ setting }: Pick<Bout, 'setting'>, { maxHp }: Fighter): number {
  return Math.floor((maxHp * setting.laws.yieldPercent) / 100);
}

function leave({ field, news }: Bout, hero: Fighter, kind: 'yielded' | 'fled'): void {
  field.fighters.splice(field.fighters.indexOf(hero), 1);
  // So that the rest of the round passes it by.
  hero.hp = 0;
  news.push({ kind, who: who(hero) });
}

function settled(bout: Bout): void {
  const { board, field, setting } = bout;
  const { battle } = board;
  const villain = villainOf(field);
  if (villain.hp === 0 && setting.laws.reprieve > 0 && !board.isReprieved) {
    board.isReprieved = true;
    villain.hp = Math.min(villain.maxHp, setting.laws.reprieve);
    bout.news.push({ kind: 'reprieved', who: who(villain) });
  }
  if (!battle) return;
  for (const hero of field.fighters)
    if (breaksIn(bout, hero) === 0 && !battle.staggered.includes(hero.uid))
      battle.staggered = [...battle.staggered, hero.uid];
  const waverer = find(field, battle.waverer);
  if (waverer && waverer.hp <= yieldsAt(bout, waverer)) {
    battle.waverer = NOBODY;
    battle.yielded = waverer.kind;
    leave(bout, waverer, 'yielded');
  }
  if (battle.rank === 'boss' && !field.fighters.some((each) => isBoss(each, bout.tuning)))
    for (const hero of living(field, 'hero')) leave(bout, hero, 'fled');
}

function falters(bout: Bout, hero: Fighter): boolean {
  if (breaksIn(bout, hero) !== 0) return false;
  bout.news.push({ kind: 'broken', who: who(hero), name: nextMoveOf(bout, hero).name });
  react(bout, 'break', hero);
  return true;
}

/** Joins the campaign's rules to those of battle. A new relic or pact takes hold in the next bout. */
export function boutOn(
  board: Board,
  table: Table,
  dice: Dice,
  news: Event[] = [],
  onCue?: Fight['onCue'],
): Bout {
  const setting = settingOf(board, table);
  const bout: Bout = {
    board,
    table,
    setting,
    field: board.field,
    kit: setting.kit,
    tuning: setting.rules,
    dice,
    news,
    events: news as Fight['events'],
    answering: [],
    onCue,
    house: {
      ploy: (act, effect) => usePloy(bout, act, effect as Ploy),
      react: (when, subject) =>
        when === 'loss' && subject ? mourn(bout, subject, true) : react(bout, when, subject),
      falters: (hero) => falters(bout, hero),
      settled: () => settled(bout),
    },
  };
  return bout;
}
