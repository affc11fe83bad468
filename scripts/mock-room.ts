import { PALETTE } from '../src/games/traphouse/web/art/palette.ts';
import { Bitmap } from '../src/ui/pixels/bitmap.ts';

/** Gains a colour for each translucent one that a mock room lays over another. */
export const palette: Record<string, string> = { ...PALETTE };

function blend(over: string, under: string): string {
  if (palette[over]?.length !== 9) return over;
  const colours = new Bitmap(2, 1).dot(0, 0, over).dot(1, 0, under).toRgba(palette);
  const opacity = (colours[3] ?? 0) / 255;
  const channels = [0, 1, 2].map((channel) =>
    Math.round((colours[channel] ?? 0) * opacity + (colours[channel + 4] ?? 0) * (1 - opacity)),
  );
  palette[over + under] = `#${Buffer.from(channels).toString('hex')}`;
  return over + under;
}

export function stand(room: Bitmap, picture: Bitmap | undefined, x: number, y: number): void {
  if (!picture) return;
  const left = x - Math.floor(picture.width / 2);
  const top = y - picture.height;
  room.rect(left, top, picture.width, picture.height, (column, row) =>
    blend(picture.at(column - left, row - top), room.at(column, row)),
  );
}
