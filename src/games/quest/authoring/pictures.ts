import { quote } from '../../../core/base/problems.ts';
import { ICONS } from '../content/icons.ts';
import { BOX } from '../content/picture-box.ts';
import { type Drawing, MOST_SHAPES, readDrawing } from '../rules/world/drawing.ts';
import type { Mistake, Said } from '../rules/world/fields.ts';
import { idOf, nearest } from '../rules/world/names.ts';
import type { Sheet } from '../rules/world/sheet.ts';

function picturesAskedFor(sheet: Sheet): Said[] {
  const { places = [], items = [], people = [], things = [], events = [] } = sheet;
  const entries = [...places, ...items, ...people, ...things].map(({ value }) => value);
  const guises = entries.flatMap(({ later = [] }) => later.map(({ value }) => value.picture));
  const others = [sheet, sheet.player, ...entries, ...events.map(({ value }) => value)];
  return [...others.map((each) => each?.picture), ...guises].filter((said) => said !== undefined);
}

export function mistakesInPictures(sheet: Sheet): Mistake[] {
  const own = new Map(
    (sheet.pictures ?? []).map(({ name, value }) => [idOf(name.text), readDrawing(value.text)]),
  );
  const names = [...own.keys(), ...BOX.keys(), ...ICONS.keys()];
  const known = new Set(names);
  let guesses = 50;
  const missing = (name: string): string => {
    const near = guesses-- > 0 ? nearest(idOf(name), names) : undefined;
    return `There is no picture called ${quote(name)}. ${near ? `Did you mean "${near}"?` : 'Draw it under "pictures".'}`;
  };
  const sizes = new Map<Drawing, number>();
  const sizeOf = (drawing: Drawing | undefined, depth: number): number => {
    if (!drawing) return 1;
    if (!sizes.has(drawing)) {
      // Until it is known, so that a picture inside itself counts as endless.
      sizes.set(drawing, Number.POSITIVE_INFINITY);
      const parts = drawing.shapes.map(({ uses }) =>
        uses && depth < 50 ? sizeOf(own.get(uses), depth + 1) : 1,
      );
      sizes.set(
        drawing,
        parts.reduce((sum, size) => sum + size, 0),
      );
    }
    return sizes.get(drawing) ?? 0;
  };

  const mistakes: Mistake[] = picturesAskedFor(sheet)
    .filter(({ text }) => !known.has(idOf(text)))
    .map(({ text, path }) => ({ path, message: missing(text) }));
  for (const { name, value } of sheet.pictures ?? []) {
    const drawing = own.get(idOf(name.text));
    const { path } = value;
    for (const { line, message } of drawing?.faults.slice(0, 20) ?? [])
      mistakes.push({ path, message, within: { line, column: 0 } });
    for (const uses of new Set(drawing?.shapes.map((shape) => shape.uses))) {
      if (uses !== undefined && !known.has(uses))
        mistakes.push({ path, message: missing(uses), inKey: true });
    }
    if (sizeOf(drawing, 0) > MOST_SHAPES) {
      const message = `${quote(name.text)} uses itself, or has more than ${MOST_SHAPES} shapes. Take out a "use".`;
      mistakes.push({ path, message, inKey: true });
    }
  }
  return mistakes;
}
