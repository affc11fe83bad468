import type { Content, Listing } from '../../../../core/text/content.ts';
import { keysOf } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { tierListings } from '../../../../kit/tiers.ts';
import { twistListings } from '../../../../kit/twists.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Traphouse } from '../../rules/types.ts';
import { content as everyMode, lootListing } from '../content.ts';
import { characterLines, routeWords } from './describe.ts';
import { tierWords } from './tiers.ts';

function campaignListings(tuning: Tuning): Listing[] {
  const { descent, pools } = tuning;
  if (!descent) return [];
  return [
    lootListing('pickup', 'heart', tuning),
    lootListing('pickup', 'key', tuning),
    ...(pools.curses ?? []).map((id) => lootListing('curse', id, tuning)),
    ...keysOf(tuning.characters).map((id) => ({
      kind: 'character',
      id,
      name: tuning.characters[id].name,
      text: characterLines(id, tuning).join(' '),
    })),
    ...Object.entries(descent.routes).map(([id, route]) => ({
      kind: 'stairs',
      id,
      name: route.name,
      text: `${capitalised(routeWords(route))}.`,
    })),
    ...tierListings(descent.tiers, tierWords),
    ...twistListings(descent.twists),
  ];
}

export const content: Content<Traphouse> = {
  list: (tuning, options) => [...everyMode.list(tuning, options), ...campaignListings(tuning)],
};
