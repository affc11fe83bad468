import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { readDrawing } from '../src/games/quest/rules/world/drawing.ts';
import { idOf } from '../src/games/quest/rules/world/names.ts';

const { pictures } = parse(readFileSync('src/games/quest/content/pictures.yaml', 'utf8'), {
  schema: 'failsafe',
});
const BOX = new Map(Object.entries<string>(pictures).map(([name, text]) => [idOf(name), text]));

export const BOX_NAMES = [...BOX.keys()];

function withParts(name: string): [string, string][] {
  const text = BOX.get(name);
  if (text === undefined) return [];
  return [
    [name, text],
    ...readDrawing(text).shapes.flatMap(({ uses }) => (uses ? withParts(uses) : [])),
  ];
}

/** A file for each drawing of Quest's box, with its parts, so that a story fetches only what it shows. */
export function writePictureBox(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of BOX_NAMES) {
    const file = `${folder}/${name.replaceAll(' ', '-')}.json`;
    writeFileSync(file, JSON.stringify(Object.fromEntries(withParts(name))));
  }
}
