import { withWholeLabels } from './labels.ts';
import type { Options, Tuning } from './types.ts';
import { withAddedVerbs } from './world/added-verbs.ts';
import { readingOf } from './world/read.ts';

export function tailor(table: Tuning, { world }: Options): Tuning {
  const read = withAddedVerbs(readingOf(world), table.addedVerbs);
  return { ...table, world: table.mapsWholeNames ? withWholeLabels(read) : read };
}
