import * as v from 'valibot';
import { mix } from '../../../core/base/hash.ts';
import type { Format } from '../../../core/sim/contract.ts';
import { wholeNumber } from '../../../core/storage/document.ts';
import { statusOf } from './facts.ts';
import { type Input, LESSONS, type Quest, type State, type Tuning, worldIn } from './types.ts';
import { readingOf } from './world/read.ts';
import { GONE, NONE } from './world/world.ts';

function stateSchema(tuning: Tuning): v.GenericSchema<unknown, State> {
  const world = worldIn(tuning);
  const lastPlace = world.places.length - 1;
  return v.pipe(
    v.strictObject({
      place: wholeNumber(0, lastPlace),
      health: wholeNumber(0, world.health),
      done: v.pipe(v.array(wholeNumber(0, 1)), v.length(world.deeds.length)),
      where: v.pipe(v.array(wholeNumber(GONE, lastPlace)), v.length(world.itemCount)),
      status: v.picklist(['playing', 'won', 'lost']),
      score: wholeNumber(),
      cameFrom: wholeNumber(NONE, lastPlace),
      visited: v.array(wholeNumber(0, lastPlace)),
      found: v.array(wholeNumber(0, world.itemCount - 1)),
      heard: v.record(v.pipe(v.string(), v.regex(/^\d+\.\d+$/)), v.array(wholeNumber())),
      hinted: v.string(),
      learned: v.array(v.picklist(LESSONS)),
      talksTo: v.optional(wholeNumber(0, world.things.length - 1)),
      flipped: v.optional(v.array(wholeNumber(0, world.deeds.length - 1))),
    }),
    v.check((state) => state.status === statusOf(world, state), 'its ending does not fit'),
    v.check(
      (state) => state.visited.includes(state.place),
      'the player has never been where they are',
    ),
  );
}

function isSoundWorld(data: object): boolean {
  try {
    return readingOf(data).mistakes.length === 0;
  } catch (error) {
    // Only data that is nested far too deeply can overflow the stack.
    if (error instanceof RangeError) return false;
    throw error;
  }
}

function readInput(text: string): Input | undefined {
  const [, mark, verb, things] = /^(\+ )?([^:,*+]+)(?:: ([^:*]+))?$/.exec(text) ?? [];
  return verb === undefined
    ? undefined
    : { verb, things: things?.split(', ') ?? [], chained: Boolean(mark) };
}

export const format: Format<Quest> = {
  options: () =>
    v.strictObject({
      world: v.pipe(
        v.custom<object>((data) => typeof data === 'object' && data !== null),
        v.check((data) => isSoundWorld(data), 'its world has mistakes in it'),
      ),
    }),
  state: stateSchema,
  writeInput: ({ verb, things, chained }) =>
    `${chained ? '+ ' : ''}${verb}${things.length > 0 ? `: ${things.join(', ')}` : ''}`,
  readInput,
  facts: ({ place, health, done, where }) => [
    place,
    health,
    done.reduce(mix, 0),
    where.reduce(mix, 0),
  ],
  stepsPerCheck: 1,
  isChained: ({ chained }) => chained,
};
