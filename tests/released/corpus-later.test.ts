// The corpus of each mode that came after the first release.

import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { tableIdOf } from '../../src/core/records/tables.ts';
import { tuningFor } from '../../src/core/sim/editions.ts';
import { gameFor, inMode } from '../../src/core/sim/modes.ts';
import { isSampled, itPlaysAsRecorded } from './corpus.ts';
import { everyFrozen } from './frozen.ts';
import { useOf, watchUses } from './uses.ts';

for (const { release, name, id, mode, lists, scoreTables, ...corpus } of everyFrozen('corpus')) {
  describe(`${name} of ${release}`, async () => {
    const manifest = inMode(manifestOf(id), mode);
    const game = await gameFor(await manifest.load(), { mode });
    const cases = corpus.cases.filter(isSampled);
    const shares = [...new Set(cases.flatMap((each) => each.shares))].sort();
    const used = new Set();
    const watch = (run) =>
      watchUses(run, (uses) => {
        for (const use of uses) used.add(use);
      });

    itPlaysAsRecorded(game, { ...corpus, cases, shares }, { watch });

    it.each(lists)('used all of its content list %#', async ({ options, edition, uses }) => {
      const listings = (await manifest.loadContent()).list(
        tuningFor(game, edition, options),
        options,
      );
      // Only twists can be added to an edition.
      const listed = listings.filter(
        (each) => each.kind !== 'twist' || uses.includes(useOf(each, options)),
      );
      const all = listed.map((each) => useOf(each, options));
      expect(all.toSorted()).toEqual(uses.toSorted());
      expect(all.filter((use) => !used.has(use))).toEqual([]);
    });

    it('writes each input as it did', () => {
      const { readInput, writeInput } = game.format;
      const texts = cases.flatMap(({ inputs }) =>
        inputs.map((each) => each.replace(/^!|\*\d+$/g, '')),
      );
      expect(texts.filter((text) => writeInput(readInput(text)) !== text)).toEqual([]);
    });

    it('names its score tables as it did', () => {
      for (const { settings, label, table } of scoreTables) {
        const options = game.options(settings);
        expect([game.labelOf(options), tableIdOf(game, options)]).toEqual([label, table]);
      }
    });
  });
}
