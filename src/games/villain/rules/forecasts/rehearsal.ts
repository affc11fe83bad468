// A forecast is the rules themselves, run on a copy. The view is never given the run's dice, so no
// forecast can read or move them.

import { Dice } from '../../../../core/sim/dice.ts';
import type { Tuning } from '../../content/tuning.ts';
import { copyOf, type Fight, type Situation } from '../battle/field.ts';
import type { Venture } from '../loot.ts';
import type { Change, Event, Field, Raid, State } from '../types.ts';
import type { Fate } from '../view-types.ts';

const ANY_WORDS = [1, 2, 3, 5];

/** Dice that fall each way in turn, over as many rehearsals as that takes. */
class EveryRoll extends Dice {
  private readonly rolls: { value: number; readonly most: number }[] = [];
  private used = 0;

  override between(least: number, most: number): number {
    const roll = this.rolls[this.used] ?? { value: least, most };
    this.rolls[this.used++] = roll;
    return roll.value;
  }

  /** Sets up the next way, if one is left. */
  turnOver(): boolean {
    this.used = 0;
    for (let last = this.rolls.at(-1); last; last = this.rolls.at(-1)) {
      if (last.value++ < last.most) return true;
      this.rolls.pop();
    }
    return false;
  }
}

/** For moves that roll no dice. */
export const IDLE_DICE = new Dice(ANY_WORDS);

export function rehearsalOf({ field, kit, tuning }: Situation, dice = IDLE_DICE): Fight {
  return { field: copyOf(field), kit, tuning, dice, events: [] };
}

/** The field as `play` leaves it, for each way that the dice can fall. */
export function everyEnding(situation: Situation, play: (fight: Fight) => void): Field[] {
  const dice = new EveryRoll(ANY_WORDS);
  const endings: Field[] = [];
  do {
    const fight = rehearsalOf(situation, dice);
    play(fight);
    endings.push(fight.field);
  } while (dice.turnOver());
  return endings;
}

export function fatesOf({ fighters }: Field, endings: readonly Field[]): Fate[] {
  return fighters.map(({ uid, name, side }) => {
    const left = endings.map((end) => end.fighters.find((each) => each.uid === uid)?.hp ?? 0);
    return { uid, name, side, least: Math.min(...left), most: Math.max(...left) };
  });
}

/** A copy of a whole raid, with dice of its own. What those decide must not be shown. */
export function rehearsedRaid(state: State, raid: Raid, tuning: Tuning): Venture {
  const { villain } = state;
  const copy = { ...raid, field: copyOf(raid.field), boons: [...raid.boons], found: [] };
  const understudy = { ...villain, owned: { ...villain.owned }, verdicts: {} };
  return {
    state: { ...state, villain: understudy, raid: copy },
    raid: copy,
    dice: new Dice(ANY_WORDS),
    tuning,
    isRehearsal: true,
  };
}

export function changesIn(events: readonly Event[]): Change[] {
  const changes: Change[] = [];
  for (const event of events) if (event.kind === 'move') changes.push(...event.changes);
  return changes;
}
