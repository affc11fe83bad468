import type { Listing } from '../../../core/text/content.ts';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { Gallery } from '../../../ui/screen.ts';
import type { BoonId, EnemyId, PotionId } from '../content/hunt.ts';
import { type IconId, iconPicture } from './art/deep/icons.ts';
import { PALETTE } from './art/palette.ts';
import { pictures } from './pictures.ts';

/** In play a boon has no picture, so each borrows the Deep's icon for what it does. */
const BOON_ICONS: Readonly<Record<BoonId, IconId>> = {
  beard: 'heart',
  hat: 'star',
  pepper: 'fireball',
  hands: 'mend',
  mirror: 'ward',
  cinders: 'pack',
  vest: 'brace',
  straw: 'glugging',
};

const icon = remembered(iconPicture);

function pictureOf({ kind, id }: Listing): Bitmap {
  if (kind === 'potion') return pictures.potion(id as PotionId);
  if (kind === 'boon') return icon(BOON_ICONS[id as BoonId]);
  if (kind === 'spell') return icon(id === 'heal' ? 'mend' : (id as IconId));
  return pictures.foe(id as EnemyId, 'idle');
}

export const gallery: Gallery = {
  Portrait: ({ listing }) => <Picture bitmap={pictureOf(listing)} palette={PALETTE} />,
};
