import { at } from '../../../kit/lookup.ts';
import { namedOf, offerOf } from './scene.ts';
import { type Errand, movesFor } from './solver/errands.ts';
import { nextErrand } from './solver/next-errand.ts';
import { planFrom } from './solver/plan.ts';
import { type Hint, type State, type Tuning, worldIn } from './types.ts';
import { NONE, type World } from './world/world.ts';

function subjectOf(world: World, errand: Errand): number {
  if (errand.kind === 'cross') return errand.link.through;
  if (errand.kind !== 'deed') return errand.item;
  const { present, needs, takes } = at(world.deeds, errand.deed);
  return present[0] ?? needs[0] ?? takes;
}

/** The next thing to do, worked out afresh. Asked twice about one thing, it gives the command. */
export function hint(tuning: Tuning, state: State): Hint {
  const world = worldIn(tuning);
  const plan = planFrom(world, state);
  if (typeof plan === 'string') return { about: plan };
  const errand = tuning.hintsServeGoal ? nextErrand(world, state, plan) : at(plan, 0);
  const next = movesFor(world, state, errand)?.[0];
  if (!next || errand.kind === 'drop') return { about: 'unknown' };
  const subject = subjectOf(world, errand);
  const place = errand.kind === 'cross' ? errand.link.to : errand.place;
  const topic = `${errand.kind} ${errand.kind === 'deed' ? errand.deed : subject} ${place}`;
  const exact = state.hinted === topic;
  state.hinted = topic;
  return {
    about: errand.kind,
    text: errand.kind === 'deed' ? at(world.deeds, errand.deed).hint : null,
    thing: subject === NONE ? null : namedOf(world, subject),
    place: place === NONE || place === state.place ? null : at(world.places, place).name,
    next: offerOf(world, next),
    exact,
  };
}
