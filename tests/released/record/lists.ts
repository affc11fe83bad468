// What is only listed: the dailies and the feats.

import { DAILIES, loadMode, MODES } from '../../../src/catalog.ts';
import { DAY_MS } from '../../../src/core/records/daily.ts';
import { range } from '../../support/runs.ts';
import { dailyOn } from '../daily.ts';

/** Past a leap day, and several times round each rota. */
const DAYS = range(500).map((index) =>
  new Date(Date.UTC(2027, 0, 1) + index * DAY_MS).toISOString().slice(0, 10),
);

export function dailies() {
  return Promise.all(
    DAILIES.map(async ({ manifest }) => {
      const [game, asked] = [await manifest.load(), manifest.daily ?? {}];
      const days = {};
      for (const day of DAYS) days[day] = await dailyOn(day, game, asked);
      return { id: manifest.id, asked, days };
    }),
  );
}

export function feats() {
  return Promise.all(
    MODES.map(async (each) => {
      const review = await (await loadMode(each)).loadReview();
      return { id: each.manifest.id, mode: each.mode, feats: review.feats.map(({ id }) => id) };
    }),
  );
}
