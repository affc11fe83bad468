import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { optimize } from 'svgo';
import { ICON_SOURCES } from '../src/games/quest/content/icons.ts';
import { campaignIcons } from '../src/games/villain/content/campaign/icons.ts';
import { allIcons } from '../src/games/villain/content/icons.ts';

/** Writes only the icons that are used: Quest's as small coloured pictures, and Villain's as masks. */
export function writeIcons(folder: string): void {
  const { icons } = JSON.parse(
    readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8'),
  );
  const write = (file: string, source: string, attributes: string): void => {
    if (!icons[source]) throw new Error(`The icon package has no "${source}".`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${icons[source].body}</svg>`;
    // On a grid of 512 a fraction cannot be seen, and its digits are much of the arcade's size.
    const plugins = [{ name: 'convertPathData', params: { floatPrecision: 0 } }] as const;
    writeFileSync(`${folder}/${file}.svg`, optimize(svg, { plugins: [...plugins] }).data);
  };
  mkdirSync(`${folder}/masks`, { recursive: true });
  for (const [name, { source, colour }] of ICON_SOURCES) {
    const outline =
      'stroke="#2b2233" stroke-width="22" stroke-linejoin="round" paint-order="stroke"';
    write(name, source, `viewBox="-16 -16 544 544" color="${colour}" ${outline}`);
  }
  // Some browsers will not draw a picture on a canvas unless it has a size.
  for (const source of new Set([...allIcons(), ...campaignIcons()]))
    write(`masks/${source}`, source, 'viewBox="0 0 512 512" width="512" height="512"');
}
