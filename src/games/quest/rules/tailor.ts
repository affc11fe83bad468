import type { Options, Tuning } from './types.ts';
import { withAddedVerbs } from './world/added-verbs.ts';
import { readingOf } from './world/read.ts';

export function tailor(table: Tuning, { world }: Options): Tuning {
  return { ...table, world: withAddedVerbs(readingOf(world), table.addedVerbs) };
}
