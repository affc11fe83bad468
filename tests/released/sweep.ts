// What many seeds begin with. A chance of one in a hundred can hide from the corpus, but not from this.
import { createHash } from 'node:crypto';
import { traceOf } from './trace.ts';

/** For each field of the opening view and of `spoil`, one hash of it over the seeds from `first` on. */
export function sweepOf(begin, first, count) {
  const hashes = new Map();
  for (let seed = first; seed < first + count; seed++) {
    for (const [field, hash] of Object.entries(traceOf(begin(String(seed)), []))) {
      hashes.set(field, (hashes.get(field) ?? createHash('sha1')).update(`${seed} ${hash} `));
    }
  }
  return Object.fromEntries(
    [...hashes].map(([field, hash]) => [field, hash.digest('hex').slice(0, 6)]),
  );
}
