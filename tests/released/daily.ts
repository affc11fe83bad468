import { dailyAsked } from '../../src/core/records/daily.ts';
import { setupFor } from '../../src/core/sim/editions.ts';

/** The seed and the options of a day's challenge. `asked` is what its address holds. */
export async function dailyOn(day, game, asked) {
  const daily = await dailyAsked(game, asked, day);
  const { options } = await setupFor(game, daily.asked);
  return { seed: daily.seed, options };
}
