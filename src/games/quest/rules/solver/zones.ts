import { at } from '../../../../kit/lookup.ts';
import type { Link, Links } from '../links.ts';

/**
 * For each place, the lowest-numbered of the places that it can both reach and be reached from.
 * This is Kosaraju's method, without recursion, since a map may be 2,500 places deep.
 */
export function zonesOf(links: Links, isAllowed: (link: Link) => boolean): number[] {
  const onward = links.map((each) => each.filter(isAllowed).map(({ to }) => to));
  const backward = links.map((): number[] => []);
  for (const [from, places] of onward.entries())
    for (const to of places) at(backward, to).push(from);

  const finished: number[] = [];
  const seen = new Uint8Array(links.length);
  for (const root of links.keys()) {
    const stack = seen[root] ? [] : [root];
    seen[root] = 1;
    for (let place = stack.at(-1); place !== undefined; place = stack.at(-1)) {
      const next = at(onward, place).pop();
      if (next === undefined) finished.push(stack.pop() ?? place);
      else if (!seen[next]) {
        seen[next] = 1;
        stack.push(next);
      }
    }
  }

  const zones = new Array<number>(links.length).fill(-1);
  for (const root of finished.reverse()) {
    if (zones[root] !== -1) continue;
    const members = [root];
    zones[root] = root;
    for (const place of members) {
      for (const earlier of at(backward, place)) {
        if (zones[earlier] !== -1) continue;
        zones[earlier] = root;
        members.push(earlier);
      }
    }
    const lowest = Math.min(...members);
    for (const place of members) zones[place] = lowest;
  }
  return zones;
}
