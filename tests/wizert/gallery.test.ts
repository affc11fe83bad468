import { expect, it } from 'vitest';
import { gameFor, inMode } from '../../src/core/sim/modes.ts';
import { wizert } from '../../src/games/wizert/manifest.ts';
import { begin } from '../support/runs.ts';

it.each(wizert.modes)('has a picture of its own for all that is collected in %s', async (mode) => {
  const manifest = inMode(wizert, mode);
  const game = await gameFor(await wizert.load(), { mode });
  const { tuning, start } = begin(game, '1', { mode });
  const { Portrait } = await manifest.loadGallery();
  const listings = (await manifest.loadContent()).list(tuning, start.options);
  const { census, shelves } = await game.loadReview();
  expect(shelves.map(({ kind }) => kind)).toEqual(census.kinds);
  for (const { kind } of shelves) {
    const shelf = listings.filter((listing) => listing.kind === kind);
    const bitmaps = shelf.map((listing) => Portrait({ listing }).props.bitmap);
    expect(bitmaps.filter(({ width }) => width > 0)).toHaveLength(shelf.length);
    expect(new Set(bitmaps).size).toBe(shelf.length);
  }
});
