// What each place is called on the player's map.

import { remembering } from '../../../kit/memo.ts';
import { capitalised } from '../../../kit/prose.ts';
import { wordsOf } from './world/names.ts';
import type { Place, World } from './world/world.ts';

export const NARROWEST_CELL = 6;
const WIDEST_CELL = 9;

const relabelled = new WeakSet<World>();

function inAscii(label: string): string {
  return label
    .normalize('NFKD')
    .replace(/[^\w ]/g, '')
    .trim();
}

function isWordOfName({ label, name }: Place): boolean {
  return wordsOf(name).join(' ').includes(wordsOf(label).join(' '));
}

/** Its name, or a whole word of it. Only a very long word is cut, and a full stop shows that. */
function wholeLabel(place: Place): string {
  const name = inAscii(place.name).replace(/^the /i, '');
  const key = inAscii(place.label);
  const last = capitalised(name.split(' ').findLast((word) => /\D/.test(word)) ?? '');
  const labels = name === '' ? [key] : [name, isWordOfName(place) ? key : '', last];
  const fitting = labels.find((label) => label !== '' && label.length <= WIDEST_CELL);
  return fitting ?? `${(last || key).slice(0, WIDEST_CELL - 1)}.`;
}

/** A world whose keys all fit has chosen them as its labels, and keeps them. */
export const withWholeLabels = remembering((world: World): World => {
  if (world.places.every(({ label }) => label.length <= NARROWEST_CELL)) return world;
  const places = world.places.map((place) => ({ ...place, label: wholeLabel(place) }));
  const named = { ...world, places };
  relabelled.add(named);
  return named;
});

/** The labels as they are drawn, by place. */
export const labelsOf = remembering((world: World): string[] =>
  world.places.map(({ label }) => {
    if (relabelled.has(world)) return label;
    const ascii = inAscii(label);
    const word = ascii.length <= NARROWEST_CELL ? ascii : ascii.split(' ')[0];
    return (word || '.').slice(0, NARROWEST_CELL);
  }),
);
