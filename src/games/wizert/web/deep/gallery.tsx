import type { Listing } from '../../../../core/text/content.ts';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { Picture } from '../../../../ui/pixels/picture.tsx';
import type { Gallery } from '../../../../ui/screen.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { Scene } from '../../rules/deep/types.ts';
import type { IconId } from '../art/deep/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { pictures } from './pictures.ts';

function pictureOf({ kind, id }: Listing): Bitmap {
  if (kind === 'enemy' || kind === 'boss') return pictures.foe(id as FoeId, 'idle', false);
  return kind === 'feature' ? pictures.scene(id as Scene, 1, false) : pictures.icon(id as IconId);
}

export const gallery: Gallery = {
  Portrait: ({ listing }) => <Picture bitmap={pictureOf(listing)} palette={PALETTE} />,
};
