import { loadMode, type Manifest, MODES } from '../catalog.ts';
import { type Earned, featKey, type Logbook } from '../core/records/logbook.ts';
import { type Feat, RANKS } from '../core/sim/review.ts';

export interface ListedFeat extends Pick<Feat, 'id' | 'name' | 'text' | 'rank' | 'tryIn' | 'look'> {
  readonly game: string;
  readonly unlocks: readonly string[];
}

/** A game's feats in all its modes, the easiest first. */
export async function featsOf({ id: gameId }: Manifest): Promise<ListedFeat[]> {
  const modes = MODES.filter(({ manifest }) => manifest.id === gameId);
  const lists = modes.map(async (mode) => {
    const { loadReview, locks } = await loadMode(mode);
    return ((await loadReview?.())?.feats ?? []).map(({ id, name, text, rank, tryIn, look }) => {
      const opened = (locks?.all ?? []).filter(({ feat }) => feat === id).map(({ name }) => name);
      const unlocks = look ? [...opened, `the ${look} cabinet`] : opened;
      return { id, game: gameId, name, text, rank, tryIn, look, unlocks };
    });
  });
  return (await Promise.all(lists))
    .flat()
    .sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
}

export function earnedIn({ feats }: Logbook, { game, id }: ListedFeat): Earned | undefined {
  return feats[featKey(game, id)];
}
