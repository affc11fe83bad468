// Every separate mode keeps the same jobs in the same files, under the same names.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadMode, MODES } from '../src/catalog.ts';
import { newestEdition } from '../src/core/sim/editions.ts';

/** A file of the mode, and where in its `Game` each of that file's exports goes. */
const JOBS = {
  'MODE-locks.ts': ['locks'],
  'rules/MODE/options.ts': ['options'],
  'rules/MODE/tailor.ts': ['rules.tailor'],
  'rules/MODE/refuse.ts': ['rules.refuse'],
  'rules/MODE/step.ts': ['rules.start', 'rules.step'],
  'rules/MODE/view.ts': ['rules.view', 'rules.outline', 'rules.result'],
  'rules/MODE/spoil.ts': ['rules.spoil'],
  'rules/MODE/format.ts': ['format'],
  'text/MODE/read.ts': ['words.read'],
  'text/MODE/tell.ts': ['words.welcome', 'words.recap', 'words.tell', 'words.explain'],
  'text/MODE/menu.ts': ['words.choices', 'words.menu'],
  'text/MODE/questions.ts': ['words.question'],
  'text/MODE/draw.ts': ['drawing'],
};

const partOf = (game, path) => path.split('.').reduce((part, key) => part[key], game);

const SEPARATE = await Promise.all(
  MODES.filter(({ mode }) => mode).map(async (each) => ({ ...each, game: await loadMode(each) })),
);

describe.each(SEPARATE)('the $mode of $manifest.id', ({ manifest, mode, game }) => {
  const pathOf = (file) => resolve('src/games', manifest.id, file.replace('MODE', mode));
  const from = (file) => import(pathOf(file));
  const options = game.options({});
  const table = game.rules.editions[mode][newestEdition(game, options)];

  it.each(Object.entries(JOBS))('has in %s its own %j', async (file, paths) => {
    const usual = await manifest.load();
    for (const path of paths) {
      const part = partOf(game, path);
      // A mode may do without a job, or leave it to the rest of its game.
      if (part === undefined || part === partOf(usual, path)) continue;
      expect((await from(file))[path.split('.').at(-1)], path).toBe(part);
    }
  });

  it('has its Game, tables, listing, bots and review where the others do', async () => {
    const review = await game.loadReview();
    expect((await from('MODE.ts')).game).toBe(game);
    expect((await from('content/MODE/table.ts')).EDITIONS).toBe(game.rules.editions[mode]);
    expect((await from('content/MODE/twists.ts')).TWISTS).toBe(game.custom.twists);
    expect((await from('text/MODE/content.ts')).content).toBe(await manifest.loadContent());
    expect((await from('bots/MODE/index.ts')).bots).toBe(await manifest.loadBots());
    expect((await from('review/MODE/index.ts')).review).toBe(review);
    const idsOf = (feats) => feats.map(({ id }) => id);
    expect(idsOf((await from('review/MODE/feats.ts')).FEATS)).toEqual(idsOf(review.feats));
  });

  it('has types, help and a census of its own, if it has rules of its own', async () => {
    const hasOwnRules = game.rules.step !== (await manifest.load()).rules.step;
    for (const file of [
      'rules/MODE/types.ts',
      'rules/MODE/view-types.ts',
      'text/MODE/help.ts',
      'review/MODE/census.ts',
    ])
      expect(existsSync(pathOf(file)), file).toBe(hasOwnRules);
  });

  // The hall fetches no game, so the manifest says these again.
  describe.runIf(manifest.ladder.setting === 'tier')('with tiers', () => {
    it('agrees with its manifest on how many there are, and names them alike', async () => {
      const { TIERS } = await from('content/MODE/tiers.ts');
      const { values } = game.custom.choices.find(({ setting }) => setting === 'tier');
      expect(values).toEqual(
        TIERS.map(({ name }, value) => ({ value, name: `Tier ${value} (${name})` })),
      );
      expect(manifest.ladder.steps).toEqual([...TIERS.keys()]);
      expect(manifest.flags.find(({ name }) => name === 'tier').help).toMatch(
        new RegExp(` to ${TIERS.length - 1}$`),
      );
    });

    it('lists each tier from its table, and gives tier 0 no rule', async () => {
      const { TIERS } = await from('content/MODE/tiers.ts');
      const listed = (await manifest.loadContent()).list(table, options);
      expect(listed.filter(({ kind }) => kind === 'tier').map(({ name }) => name)).toEqual(
        TIERS.map(({ name }) => name),
      );
      const { name: _name, ...rules } = TIERS[0];
      expect(Object.values(rules).flatMap(Object.keys)).toEqual([]);
    });

    it("opens tier 1 to a loss only beyond the manifest's goal", () => {
      const lock = game.locks.all.find(({ setting, value }) => setting === 'tier' && value === 1);
      const opens = (depth) => lock.isOpenedBy({ status: 'lost', score: 0, depth, options });
      const { goal } = manifest;
      expect(opens(goal ?? Number.MAX_SAFE_INTEGER)).toBe(false);
      if (goal) expect(opens(goal + 1)).toBe(true);
    });
  });
});
