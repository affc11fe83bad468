import type { View } from '../../rules/deep/view-types.ts';
import { fightItems } from './fight-items.ts';
import { type Item, KEYS, opener } from './item.ts';
import { pageItems } from './page-items.ts';
import { roomItems } from './room-items.ts';

export function itemsOf(view: View): Item[] {
  const { summary, page, fight } = view;
  if (summary) return [];
  if (page) return [...pageItems(view, page), opener(KEYS.back, null, 'Back')];
  return fight ? fightItems(view, fight) : roomItems(view);
}
