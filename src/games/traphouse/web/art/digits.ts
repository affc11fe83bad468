import { Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';

const GLYPHS: Readonly<Record<string, string>> = {
  0: 'www w.w w.w w.w www',
  1: '.w. ww. .w. .w. www',
  2: 'www ..w www w.. www',
  3: 'www ..w .ww ..w www',
  4: 'w.w w.w www ..w ..w',
  5: 'www w.. www ..w www',
  6: 'www w.. www w.w www',
  7: 'www ..w ..w .w. .w.',
  8: 'www w.w www w.w www',
  9: 'www w.w www ..w www',
  '+': '... .w. www .w. ...',
};

export function figuresPicture(text: string, colour: string): Bitmap {
  const picture = new Bitmap(4 * text.length - 1, 5);
  for (const [index, glyph] of [...text].entries())
    picture.stamp(grid(GLYPHS[glyph] ?? '.'), 4 * index, 0);
  return picture.recoloured({ w: colour }).outlined('k');
}
