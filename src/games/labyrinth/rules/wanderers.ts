import type { Context } from '../../../core/sim/contract.ts';
import { beginFight } from './duel.ts';
import { neighbours, stepsFrom } from './maze.ts';
import { purseOf } from './purse.ts';
import type { Event, Labyrinth, State } from './types.ts';

/** Moves the thieves and Shadows after the player has left `cameFrom`, and settles any meetings. */
export function wander(state: State, cameFrom: number, context: Context<Labyrinth>): Event[] {
  const { dice, tuning } = context;
  const events: Event[] = [];
  const meets = (from: number, to: number): boolean =>
    to === state.place || (from === state.place && to === cameFrom);

  let robbed = false;
  state.thieves.forEach((from, thief) => {
    const to = dice.chance(tuning.wanderChance) ? dice.pick(neighbours(state, from)) : from;
    state.thieves[thief] = to;
    robbed ||= meets(from, to);
  });
  if (robbed) {
    events.push({ kind: 'robbed', gems: state.gems });
    state.gems = purseOf([], tuning.pools.gems);
  }

  const scent = stepsFrom(state, state.place, tuning.shadowSight);
  const stalk = (from: number): number => {
    const steps = scent.get(from);
    if (steps === 0) return from;
    const ways = neighbours(state, from);
    return dice.pick(
      steps === undefined ? ways : ways.filter((cell) => scent.get(cell) === steps - 1),
    );
  };
  const moved = state.shadows.map((from) =>
    dice.chance(tuning.wanderChance) ? stalk(from) : from,
  );
  // A Shadow that is met leaves the maze, since the fight is to the death.
  state.shadows = moved.filter((cell) => cell !== state.place);
  const met = moved.length - state.shadows.length;
  if (met > 0) events.push(beginFight(state, met - 1, context));
  return events;
}
