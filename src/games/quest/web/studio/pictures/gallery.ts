import {
  type Manuscript,
  namesIn,
  type Section,
  textIn,
  valueAt,
  withValue,
} from '../../../authoring/editing/manuscript.ts';
import { freeName } from '../../../authoring/editing/naming.ts';
import { ICONS } from '../../../content/icons.ts';
import { BOX } from '../../../content/picture-box.ts';
import { STAND_INS } from '../../../content/stand-ins.ts';
import { readDrawing } from '../../../rules/world/drawing.ts';
import { idOf } from '../../../rules/world/names.ts';

/** What a picture is for, which decides the order of the gallery. */
export type Use = Extract<Section, 'places' | 'items' | 'people' | 'things'>;

/** What the book shows for one that has no picture. */
export const STAND_IN_FOR: Readonly<Record<Use, string>> = {
  places: STAND_INS.place,
  items: STAND_INS.item,
  people: STAND_INS.person,
  things: STAND_INS.thing,
};

const FIRST: Readonly<Record<Use, string>> = {
  places:
    'home, kitchen, bedroom, woods, beach, cave, town, park, classroom, shop, attic, cellar, great hall, spaceship',
  items:
    'key, coin, apple, cake, lamp, letter, bone, shell, sock, egg, shovel, carrot, gem, crown, wand, book, map, potion, ball, rope, bell',
  people:
    'girl, child, woman, man, gran, dog, cat, rabbit, troll, dragon, frog, mouse, sheep, badger, mole, bee, puffin, walrus, dodo, armadillo, wizard, witch, fairy, pirate, knight, robot, ghost, alien, monster, unicorn, dinosaur, owl, fox, bear, lion, tiger, horse, monkey, duck, pig, cow',
  things:
    'chest, wooden door, cupboard, fountain, sack, wall switch, boulder, stump, flag, tree, well, lever, boat, bed, table, box, sign',
};

/** The pictures of people and animals. */
export const FIGURES: readonly string[] = FIRST.people.split(', ');

/** These belong to other pictures, or to the book. */
const UNLISTED = /^(part |darkness$|question$)/;

export function isPictured(story: Manuscript, id: string): boolean {
  return (
    BOX.has(id) || ICONS.has(id) || namesIn(story, 'pictures').some((name) => idOf(name) === id)
  );
}

function isScene(drawing: string | undefined): boolean {
  const { width = 1, height = 1 } = drawing === undefined ? {} : readDrawing(drawing);
  return width > 1.3 * height;
}

const SCENES = new Set(
  [...BOX].filter(([, drawing]) => drawing.startsWith('size 160 90')).map(([name]) => name),
);

/** The story's own first. */
export function galleryFor(story: Manuscript, use: Use): string[] {
  const isWide = use === 'places';
  const own = namesIn(story, 'pictures').filter(
    (name) => isScene(textIn(valueAt(story, ['pictures', name]))) === isWide,
  );
  const others = [...BOX.keys(), ...ICONS.keys()].filter((name) => SCENES.has(name) === isWide);
  return [...new Set([...own.map(idOf), ...FIRST[use].split(', '), ...others])].filter(
    (name) => !UNLISTED.test(name),
  );
}

/** A scene begins as sky and grass, and a figure as nothing. */
export function withCanvas(
  story: Manuscript,
  wanted: string,
  use: Use,
): { story: Manuscript; name: string } {
  const name = freeName(story, 'pictures', `${wanted.slice(0, 30)} picture`);
  const rows =
    use === 'places'
      ? Array.from({ length: 18 }, (_, row) => (row < 12 ? 's' : 'l').repeat(32))
      : new Array<string>(16).fill('.'.repeat(16));
  return { story: withValue(story, ['pictures', name], `${rows.join('\n')}\n`), name };
}

/** The rows of one of the story's own pictures, if it is made of dots. */
export function dotsIn(story: Manuscript, name: string): string[] | undefined {
  const rows = textIn(valueAt(story, ['pictures', name]))
    .toLowerCase()
    .trim()
    .split(/\s*\n\s*/);
  const width = Math.max(...rows.map(({ length }) => length));
  return width === 0 || rows.some((row) => row.includes(' '))
    ? undefined
    : rows.map((row) => row.padEnd(width, '.'));
}
