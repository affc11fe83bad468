import { Misuse, quote } from '../core/base/problems.ts';
import type { AskedOptions } from '../core/sim/contract.ts';
import { checkedSeed } from '../core/sim/seed.ts';

function* counting(first: number, last: number): Generator<string> {
  for (let seed = first; seed <= last; seed++) yield String(seed);
}

/** The seeds that `--seeds` or `--seed` names. */
export function seedsIn({ seeds, seed }: AskedOptions): Iterable<string> {
  if (seed !== undefined) return [checkedSeed(seed)];
  if (seeds === undefined) throw new Misuse('Say which seeds, as in --seeds 1..25.');
  const [, first, last = first] = /^(\d{1,15})(?:\.\.(\d{1,15}))?$/.exec(String(seeds)) ?? [];
  if (first === undefined || Number(last) < Number(first)) {
    throw new Misuse(`--seeds cannot be ${quote(seeds)}. Give a rising range, such as 1..25.`);
  }
  return counting(Number(first), Number(last));
}
