// A plan wins in any order. A hint should serve the goal on show, by the nearest errand.

import { at } from '../../../../kit/lookup.ts';
import { copiesAt, copyOf, type Facts, statusOf } from '../facts.ts';
import { goalOf } from '../goal.ts';
import { NONE, type World } from '../world/world.ts';
import { type Errand, isPossible, movesFor, perform, playOut } from './errands.ts';
import { planFrom } from './plan.ts';

/** Errands times errands times places, which is what choosing costs. */
const MOST_WORK = 600_000;
/** How many switches, rides and meals may come before a step that lasts. */
const MOST_PASSING_STEPS = 3;

/** What the errands leave, or null if they cannot all be done. */
function after(world: World, from: Facts, errands: readonly Errand[]): Facts | null {
  const facts = copyOf(from);
  return playOut(world, facts, errands) && facts;
}

function stepsTo(world: World, facts: Facts, errand: Errand): number {
  return movesFor(world, facts, errand)?.length ?? Number.MAX_SAFE_INTEGER;
}

/** The plan as far as the goal on show, which it may have left out. With no such goal, all of it. */
function asFarAsGoal(world: World, facts: Facts, plan: readonly Errand[]): readonly Errand[] {
  const deed = goalOf(world, facts);
  if (deed === NONE) return plan;
  const index = plan.findIndex((errand) => errand.kind === 'deed' && errand.deed === deed);
  if (index >= 0) return plan.slice(0, index + 1);
  const goal: Errand = { kind: 'deed', deed, place: at(world.deeds, deed).at };
  const ways = [...plan.keys()].map((length) => [...plan.slice(0, length), goal]);
  return ways.find((errands) => after(world, facts, errands)) ?? plan;
}

/** Without what the last errand can do without, the furthest going first. */
function needed(world: World, facts: Facts, errands: readonly Errand[]): readonly Errand[] {
  const last = at(errands, errands.length - 1);
  const furthestFirst = errands
    .slice(0, -1)
    .map((errand) => ({ errand, steps: stepsTo(world, facts, errand) }))
    .reverse()
    .sort((a, b) => b.steps - a.steps);
  let kept = errands;
  for (let length = 0; length !== kept.length; ) {
    length = kept.length;
    for (const { errand } of furthestFirst) {
      const index = kept.indexOf(errand);
      if (index < 0) continue;
      const fewer = kept.toSpliced(index, 1);
      // Turning a switch and turning it back can only be left out together.
      const back = fewer.findIndex(
        (other, position) => position >= index && other !== last && isSameDeed(errand, other),
      );
      const tries = back < 0 ? [fewer] : [fewer, fewer.toSpliced(back, 1)];
      kept = tries.find((some) => after(world, facts, some)) ?? kept;
    }
  }
  return kept;
}

function isSameDeed(one: Errand, other: Errand): boolean {
  return one.kind === 'deed' && other.kind === 'deed' && one.deed === other.deed;
}

/** Any of an item's kind will do. */
function alike(world: World, facts: Facts, errand: Errand): Errand[] {
  if (errand.kind !== 'take') return [errand];
  return [...world.places.keys()]
    .filter((place) => copiesAt(world, facts, errand.item, place).length > 0)
    .map((place) => ({ ...errand, place }));
}

/** The nearest errand of the goal's that can come first. */
function nearest(world: World, facts: Facts, plan: readonly Errand[]): Errand | undefined {
  if (plan.length * plan.length * world.places.length > MOST_WORK) return undefined;
  const errands = needed(world, facts, asFarAsGoal(world, facts, plan));
  return errands
    .flatMap((planned, index) =>
      alike(world, facts, planned)
        .filter((errand) => isPossible(world, facts, errand))
        .map((errand) => ({ errand, index, steps: stepsTo(world, facts, errand) })),
    )
    .sort((a, b) => a.steps - b.steps)
    .find(({ errand, index }) => after(world, facts, [errand, ...errands.toSpliced(index, 1)]))
    ?.errand;
}

/** There are only so many such steps in a story. Food may grow back. */
function lasts(world: World, errand: Errand): boolean {
  if (errand.kind === 'take') return !at(world.things, errand.item).growsBack;
  if (errand.kind !== 'deed') return false;
  const { repeats, off } = at(world.deeds, errand.deed);
  return !repeats && off === null;
}

/** It must leave a way to win, and soon lead to a step that lasts, or hints could go in circles. */
function safeNearest(
  world: World,
  facts: Facts,
  plan: readonly Errand[],
  passing: number,
): Errand | undefined {
  const errand = nearest(world, facts, plan);
  if (!errand || errand.kind === 'drop') return undefined;
  const later = copyOf(facts);
  perform(world, later, errand);
  const status = statusOf(world, later);
  if (status !== 'playing') return status === 'won' ? errand : undefined;
  const rest = planFrom(world, later);
  if (typeof rest === 'string') return undefined;
  const leadsOn =
    lasts(world, errand) || (passing > 0 && safeNearest(world, later, rest, passing - 1));
  return leadsOn ? errand : undefined;
}

export function nextErrand(world: World, facts: Facts, plan: readonly Errand[]): Errand {
  return safeNearest(world, facts, plan, MOST_PASSING_STEPS) ?? at(plan, 0);
}
