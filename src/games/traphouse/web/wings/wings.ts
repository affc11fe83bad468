// A wing's art and sound are fetched when play first comes near them.

import { keysOf } from '../../../../kit/lookup.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import type { Look } from '../../content/pools.ts';
import type { Tuning } from '../../content/tuning.ts';
import { floorsInHouse } from '../../rules/campaign/depth.ts';
import type { View } from '../../rules/view-types.ts';
import type { WingPack } from './pack.ts';

const FETCHERS: Readonly<Record<Look, () => Promise<{ pack: WingPack }>>> = {
  manor: () => import('./manor.ts'),
  crypt: () => import('./crypt.ts'),
  cistern: () => import('./cistern.ts'),
  furnace: () => import('./furnace.ts'),
  works: () => import('./works.ts'),
};

const IN_ORDER = keysOf(FETCHERS);
const packs: Partial<Record<Look, WingPack>> = {};

export function packOf(look: Look): WingPack | undefined {
  return packs[look];
}

export function packWith(kind: MonsterKind): WingPack | undefined {
  return Object.values(packs).find(({ figures }) => kind in figures);
}

/** Monsters stray down from the wings above, so those are needed too. */
export function wingsFor(
  { campaign, look, level }: View,
  { hasElements, descent }: Tuning,
): Look[] {
  if (!hasElements) return [];
  const isFirstRound = campaign && descent && level <= floorsInHouse(descent);
  return isFirstRound ? IN_ORDER.slice(0, IN_ORDER.indexOf(look) + 1) : IN_ORDER;
}

export async function fetchWings(looks: readonly Look[] = IN_ORDER): Promise<true> {
  for (const look of looks) packs[look] ??= (await FETCHERS[look]()).pack;
  return true;
}
