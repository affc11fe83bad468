// Draws a gallery's pictures on one unlabelled sheet, to see whether each can be recognised.
// Usage: npm run art -- GALLERY [PATTERN] [SCALE]
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Bitmap, type Palette, paint } from '../src/ui/pixels/bitmap.ts';

export interface Gallery {
  readonly palette: Palette;
  readonly pictures: Readonly<Record<string, Bitmap>>;
}

const SHEET_WIDTH = 1600;
const GAP = 4;
const BACKING = '\0';

function arrange(pictures: readonly Bitmap[], width: number): Bitmap {
  let left = GAP;
  let top = GAP;
  let bottom = GAP;
  const places = pictures.map((picture) => {
    if (left > GAP && left + picture.width + GAP > width) [left, top] = [GAP, bottom];
    const place = { picture, left, top };
    left += picture.width + GAP;
    bottom = Math.max(bottom, top + picture.height + GAP);
    return place;
  });
  const sheet = new Bitmap(width, bottom).rect(0, 0, width, bottom, BACKING);
  for (const place of places) sheet.stamp(place.picture, place.left, place.top);
  return sheet;
}

const [name, pattern = '', zoom = '3'] = process.argv.slice(2);
if (!name) throw new Error('Name a gallery from scripts/galleries.');
const { gallery }: { gallery: Gallery } = await import(`./galleries/${name}.ts`);
const chosen = Object.entries(gallery.pictures).filter(([key]) => new RegExp(pattern).test(key));
const pictures = chosen.map(([, picture]) => picture);
const scale = Number(zoom);
const widest = Math.max(...pictures.map((picture) => picture.width + 2 * GAP));
const sheet = arrange(pictures, Math.max(widest, Math.floor(SHEET_WIDTH / scale)));
const enlarged = paint(sheet.width * scale, sheet.height * scale, (x, y) =>
  sheet.at(Math.floor(x / scale), Math.floor(y / scale)),
);
// The sheet is opaque, so that a translucent colour shows as it would over a floor.
const png = new PNG({ width: enlarged.width, height: enlarged.height });
png.data = Buffer.from(enlarged.toRgba({ ...gallery.palette, [BACKING]: '#4a4656' }));
const file = `scratch/${name}.png`;
mkdirSync('scratch', { recursive: true });
writeFileSync(
  file,
  PNG.sync.write(png, { colorType: 2, bgColor: { red: 74, green: 70, blue: 86 } }),
);
console.log(`${file}, in reading order: ${chosen.map(([key]) => key).join(', ')}`);
