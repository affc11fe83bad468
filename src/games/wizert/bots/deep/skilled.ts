import type { Bot } from '../../../../core/sim/bot.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Event } from '../../rules/deep/events.ts';
import type { Fight, Input } from '../../rules/deep/types.ts';
import type { Deep, View } from '../../rules/deep/view-types.ts';
import { Explorer } from './explorer.ts';
import { heroOf, planFight } from './tactics.ts';

/** Chooses a move in a fight. `mpPrice` is what the explorer holds 1 MP to be worth, in HP. */
export type Fighting = (view: View, fight: Fight, mpPrice: number) => Input;

const WIDTH = 16;
const POTION_WORTH = 9;

export function planning(table: Table, width = WIDTH): Fighting {
  let planned: Input[] = [];
  let expected = '';
  return (view, fight, mpPrice) => {
    const key = `${view.floor} ${view.scene}`;
    if (key !== expected || planned.length === 0) {
      const isLast = view.floor === view.floors && view.scene === 'stairs';
      const brews = new Map(
        view.potions.flatMap(({ noise, known }) =>
          known ? [[noise, known.effects] as const] : [],
        ),
      );
      const prices = {
        mp: isLast ? 0.3 : mpPrice,
        potion: isLast ? 2 : POTION_WORTH,
        brews,
        width,
      };
      let plan = planFight(heroOf(view), fight, table, prices);
      if (!plan.wins || plan.hero.hp < view.maxHp / 4) {
        const desperate = planFight(heroOf(view), fight, table, {
          ...prices,
          mp: 0.2,
          potion: 4,
          width: width * 4,
        });
        if (desperate.wins) plan = desperate;
      }
      const unnamed = view.potions.find(({ known }) => !known);
      if (!plan.wins && unnamed && !fight.hasDrunk) return { verb: 'drink', noise: unnamed.noise };
      planned = [...plan.inputs];
      expected = key;
    }
    return planned.shift() ?? at(view.moves, 1).input;
  };
}

/** A bot in two halves, so that a test can take one skill away. */
export function botOf(explorer: Explorer, fighting: Fighting): Bot<Deep> {
  return {
    next(view: View, events: readonly Event[]): Input {
      explorer.note(view, events);
      return view.fight
        ? fighting(view, { ...view.fight, foes: [...view.fight.foes] }, explorer.mpPrice(view))
        : explorer.next(view);
    },
  };
}

export function skilled(table: Table): Bot<Deep> {
  return botOf(new Explorer(table), planning(table));
}
