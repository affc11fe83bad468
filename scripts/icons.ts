import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { optimize } from 'svgo';
import { ICON_SOURCES } from '../src/games/quest/content/icons.ts';
import { campaignIcons } from '../src/games/villain/content/campaign/icons.ts';
import { allIcons } from '../src/games/villain/content/icons.ts';

/** Half the package's own. Finer detail is not seen at our sizes, and its digits are much of the arcade. */
const GRID = 256;

/** Writes only the icons that are used: Quest's as small coloured pictures, and Villain's as masks. */
export function writeIcons(folder: string): void {
  const { icons } = JSON.parse(
    readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8'),
  );
  const write = (file: string, source: string, attributes: string): void => {
    if (!icons[source]) throw new Error(`The icon package has no "${source}".`);
    // With no fill of its own a path takes the picture's, which is black unless it is given.
    const body = icons[source].body
      .replaceAll(' fill="currentColor"', '')
      .replaceAll('<path', `<path transform="scale(${GRID / 512})"`);
    const plugins = [{ name: 'convertPathData', params: { floatPrecision: 0 } }] as const;
    const paths = optimize(`<svg>${body}</svg>`, { plugins: [...plugins] }).data;
    const svg = paths.replace('<svg', `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}`);
    writeFileSync(`${folder}/${file}.svg`, svg);
  };
  mkdirSync(`${folder}/masks`, { recursive: true });
  for (const [name, { source, colour }] of ICON_SOURCES) {
    const outline =
      'stroke="#2b2233" stroke-width="11" stroke-linejoin="round" paint-order="stroke"';
    write(name, source, `viewBox="-8 -8 272 272" fill="${colour}" ${outline}`);
  }
  // Some browsers will not draw a picture on a canvas unless it has a size.
  for (const source of new Set([...allIcons(), ...campaignIcons()]))
    write(`masks/${source}`, source, 'viewBox="0 0 256 256" width="512" height="512"');
}
