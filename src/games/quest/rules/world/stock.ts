// How many there are of each item, and where each starts.

import { quote } from '../../../../core/base/problems.ts';
import type { Amount } from './amounts.ts';
import type { Said } from './fields.ts';
import { idOf } from './names.ts';
import { type ItemSheet, MOST_ITEMS, MOST_OF_A_KIND, type Sheet } from './sheet.ts';

/** For each of one kind, where it is written to be. One that an event gives is nowhere. */
export type Stock = readonly (Said | undefined)[];

/** As much of the linker as is ready before the items have been counted. */
interface Linker {
  readonly registers: { readonly place: ReadonlyMap<string, number> };
  amountOf(said: Said): Amount<number> | undefined;
  note(said: Said, message: string, inKey: boolean): void;
}

/** Commas divide names, unless the whole is the name of a place. */
function homesOf({ in: written = [] }: ItemSheet, linker: Linker): Said[] {
  return written.flatMap((said) =>
    linker.registers.place.has(idOf(said.text))
      ? said
      : said.text.split(',').map((text) => ({ ...said, text: text.trim() })),
  );
}

export function stocksOf({ items = [], events = [] }: Sheet, linker: Linker): Stock[] {
  const tallies = items.map(() => ({ most: 1, given: 0, isEndless: false }));
  for (const { value } of events) {
    const { needs = [], gives = [], repeats = false } = value;
    for (const said of [...needs, ...(value['uses up'] ?? []), ...gives]) {
      const amount = linker.amountOf(said);
      const tally = amount && tallies[amount.item];
      if (!tally) continue;
      tally.most = Math.max(tally.most, amount.count);
      if (!gives.includes(said)) continue;
      tally.given += amount.count;
      tally.isEndless ||= repeats;
    }
  }
  let total = 0;
  return items.map(({ name, value }, item) => {
    const homes = homesOf(value, linker);
    const { most = 1, given = 0, isEndless = false } = tallies[item] ?? {};
    const written = homes.length > 1 || most > 1 ? Math.max(1, homes.length + given) : 1;
    const count = Math.min(MOST_OF_A_KIND, isEndless ? Math.max(written, most) : written);
    if (written > count) {
      const limit = `The limit is ${MOST_OF_A_KIND}. List fewer under "in", or give fewer.`;
      linker.note(name, `There are ${written} of ${quote(name.text)}. ${limit}`, true);
    }
    const room = MOST_ITEMS - total;
    total += count;
    if (room >= 0 && count > room)
      linker.note(
        name,
        `This makes more than ${MOST_ITEMS} items, counting each of a kind. Have fewer.`,
        true,
      );
    return Array.from({ length: count > room ? 1 : count }, (_, copy) => homes[copy]);
  });
}
