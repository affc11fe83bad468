import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ICON_SOURCES } from '../src/games/quest/content/icons.ts';

/** Writes only the icons that are used, each as a small picture in its own colour. */
export function writeIcons(folder: string): void {
  const { icons } = JSON.parse(
    readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8'),
  );
  mkdirSync(folder, { recursive: true });
  for (const [name, { source, colour }] of ICON_SOURCES) {
    if (!icons[source]) throw new Error(`The icon package has no "${source}".`);
    const paint = `color="${colour}" stroke="#2b2233" stroke-width="22" stroke-linejoin="round" paint-order="stroke"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 544 544" ${paint}>${icons[source].body}</svg>`;
    writeFileSync(`${folder}/${name}.svg`, svg);
  }
}
