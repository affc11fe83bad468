import { Problem } from '../../../core/base/problems.ts';
import { linkOfText } from '../../../core/storage/link.ts';
import { ICONS } from '../content/icons.ts';
import { BOX } from '../content/picture-box.ts';
import { STAND_INS } from '../content/stand-ins.ts';
import { readDrawing } from '../rules/world/drawing.ts';
import { readingOf } from '../rules/world/read.ts';
import type { World } from '../rules/world/world.ts';
import { WORLD_BYTES } from './limits.ts';
import { CARGO_BYTES, type Cargo } from './published.ts';

const MOST_BYTES = 400_000;

/** What the book shows by itself, or in the place of a picture that is missing. */
const IN_EVERY_STORY = ['heart', ...Object.values(STAND_INS), 'darkness'];

/** Reads one of the built arcade's files. */
type ReadFile = (path: string) => Promise<string>;

function picturesIn({ places, things, deeds, player, pictures }: World): Set<string> {
  const guises = [...places, ...things.filter(({ kind }) => kind !== 'scenery')].flatMap(
    (each) => each.guises,
  );
  const names = new Set([
    ...IN_EVERY_STORY,
    ...[player, ...guises, ...deeds].flatMap(({ picture }) => picture ?? []),
  ]);
  for (const name of names) {
    for (const text of [pictures.get(name), BOX.get(name)])
      for (const { uses } of text ? readDrawing(text).shapes : []) if (uses) names.add(uses);
  }
  return names;
}

async function cargoOf(data: object, read: ReadFile): Promise<Cargo> {
  const names = [...picturesIn(readingOf(data).world)];
  const icons = names.flatMap((name) => (BOX.has(name) ? [] : (ICONS.get(name) ?? [])));
  return {
    world: data,
    drawings: Object.fromEntries([...BOX].filter(([name]) => names.includes(name))),
    icons: Object.fromEntries(
      await Promise.all(icons.map(async (icon) => [icon, await read(`icons/${icon}.svg`)])),
    ),
  };
}

/** One page that plays a world with no network. It holds the world's text too, for the studio. */
export async function publish(text: string, data: object, read: ReadFile): Promise<string> {
  const [template, story, source] = await Promise.all([
    read('player.txt'),
    cargoOf(data, read).then((cargo) => linkOfText(JSON.stringify(cargo), CARGO_BYTES)),
    linkOfText(text, WORLD_BYTES),
  ]);
  const page = template.replace('{{story}}', story).replace('{{source}}', source);
  // The page is all ASCII, so that it survives being pasted into any editor.
  if (page.length <= MOST_BYTES) return page;
  throw new Problem(
    `The published story would be ${Math.ceil(page.length / 1000)} kB, and the limit is ${MOST_BYTES / 1000} kB. Take out some pictures or words.`,
  );
}
