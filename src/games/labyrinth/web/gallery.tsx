import type { VNode } from 'preact';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { Gallery } from '../../../ui/screen.ts';
import { PALETTE } from './art/palette.ts';
import { PORTRAITS } from './art/portraits.ts';

const portrait = remembered((id: string): Bitmap | undefined => PORTRAITS[id]?.());

export const gallery: Gallery = {
  Portrait({ listing }): VNode | null {
    const bitmap = portrait(listing.id);
    return bitmap ? <Picture bitmap={bitmap} palette={PALETTE} /> : null;
  },
};
