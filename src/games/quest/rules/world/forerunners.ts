import { at } from '../../../../kit/lookup.ts';

/** From what each event needs directly, all that must come before it. */
export function forerunnersOf(needs: readonly (readonly number[])[]): Set<number>[] {
  return needs.map((direct) => {
    const found = new Set(direct);
    for (const each of found) for (const earlier of at(needs, each)) found.add(earlier);
    return found;
  });
}
