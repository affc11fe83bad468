import { type Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';
import { ACTION_ICONS } from './icons/actions.ts';
import { BOTTLE_ICONS } from './icons/bottles.ts';
import { CHARM_ICONS } from './icons/charms.ts';
import { POTION_ICONS } from './icons/potions.ts';
import { SPELL_ICONS } from './icons/spells.ts';

const ICONS = { ...ACTION_ICONS, ...SPELL_ICONS, ...POTION_ICONS, ...BOTTLE_ICONS, ...CHARM_ICONS };

export type IconId = keyof typeof ICONS;

export const ICON_IDS = Object.keys(ICONS) as readonly IconId[];

/** 14 pixels square, with the outline. */
export function iconPicture(id: IconId): Bitmap {
  return grid(ICONS[id]).outlined('k');
}
