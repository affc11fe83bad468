import type { Context } from '../../../core/sim/contract.ts';
import { at } from '../../../kit/lookup.ts';
import type { Blow, Signal, Tuning } from '../content/tuning.ts';
import type { Event, Fight, Labyrinth, State } from './types.ts';

export function beginFight(
  state: State,
  waiting: number,
  { dice, tuning }: Context<Labyrinth>,
): Event {
  const { hp, shadowHp } = tuning.duel;
  state.fight = { hp, shadowHp, signal: dice.pick(tuning.pools.signals), waiting };
  return { kind: 'shadow-met' };
}

export function bestAnswer(signal: Signal, { duel, pools }: Tuning): Blow {
  return pools.blows.find((blow) => duel.grades[signal][blow] === 'best') ?? at(pools.blows, 0);
}

/** The player's blow lands first, and a Shadow that falls does not answer it: only one can die. */
function exchange(fight: Fight, blow: Blow, { dice, tuning }: Context<Labyrinth>): Event {
  const { signal } = fight;
  const grade = tuning.duel.grades[signal][blow];
  const damage = tuning.duel.damage[grade];
  const dealt = Math.min(fight.shadowHp, dice.between(...damage.dealt));
  fight.shadowHp -= dealt;
  const taken = fight.shadowHp === 0 ? 0 : Math.min(fight.hp, dice.between(...damage.taken));
  fight.hp -= taken;
  fight.signal = dice.pick(tuning.pools.signals);
  return { kind: 'exchanged', blow, signal, grade, dealt, taken };
}

/** One exchange, or with `auto` a blind flurry until the fight is over. */
export function fightOn(
  state: State,
  fight: Fight,
  answer: Blow | 'auto',
  context: Context<Labyrinth>,
): Event[] {
  const { blows } = context.tuning.pools;
  const events: Event[] = [];
  do {
    events.push(exchange(fight, answer === 'auto' ? context.dice.pick(blows) : answer, context));
  } while (answer === 'auto' && fight.hp > 0 && fight.shadowHp > 0);

  if (fight.hp > 0 && fight.shadowHp > 0) return events;
  state.fight = null;
  if (fight.hp === 0) {
    state.ending = 'beaten';
    return events;
  }
  state.shadowsBeaten++;
  events.push({ kind: 'shadow-beaten' });
  if (fight.waiting > 0) events.push(beginFight(state, fight.waiting - 1, context));
  return events;
}
