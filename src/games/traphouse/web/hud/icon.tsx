import type { VNode } from 'preact';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { Picture } from '../../../../ui/pixels/picture.tsx';
import { PALETTE } from '../art/palette.ts';

export function Icon({ of }: { readonly of: Bitmap }): VNode {
  return <Picture bitmap={of} palette={PALETTE} />;
}
