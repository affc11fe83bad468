import type { Bot } from '../../../../core/sim/bot.ts';
import type { Table } from '../../content/campaign/table.ts';
import type { Input, Option } from '../../rules/campaign/types.ts';
import type { Campaign, View } from '../../rules/campaign/view-types.ts';
import { worthOfOption } from './draft.ts';
import { type Foresight, planTurn, readsIntents } from './tactics.ts';

const YIELD_WORTH = 8;

/** Its skills, each of which a balance test can replace. */
export interface Skills {
  readonly foresight: Foresight;
  readonly worthOf: (option: Option, view: View, table: Table) => number;
}

export const SKILLS: Skills = { foresight: readsIntents, worthOf: worthOfOption };

export function skilledBot(table: Table, { foresight, worthOf }: Skills = SKILLS): Bot<Campaign> {
  let planned: Input[] = [];
  return {
    next(view): Input {
      if (view.screen === 'battle') {
        if (planned.length === 0) planned = planTurn(view.plan, table, YIELD_WORTH, foresight);
        return planned.shift() ?? { verb: 'end' };
      }
      planned = [];
      const weighed = view.options
        .filter(({ shut }) => !shut)
        .map((option) => ({ option, worth: worthOf(option, view, table) }));
      return weighed.reduce((best, each) => (each.worth > best.worth ? each : best)).option.input;
    },
  };
}
