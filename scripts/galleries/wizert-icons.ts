import { ICON_IDS, iconPicture } from '../../src/games/wizert/web/art/deep/icons.ts';
import { PALETTE } from '../../src/games/wizert/web/art/palette.ts';
import { type Bitmap, paint } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

// On near-black, as on a button, where dark colours are easily lost.
const pictures: Record<string, Bitmap> = {};
for (const id of ICON_IDS) pictures[id] = paint(18, 18, '#').stamp(iconPicture(id), 2, 2);

export const gallery: Gallery = { palette: { ...PALETTE, '#': '#101018' }, pictures };
