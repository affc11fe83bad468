// Renaming and removing, with all that names the thing.

import { Problem, quote } from '../../../../core/base/problems.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { pluralOf } from '../../rules/world/amounts.ts';
import { idOf } from '../../rules/world/names.ts';
import { HEADINGS } from '../../rules/world/world.ts';
import { layoutOf, rearranged, withLayout } from './grid.ts';
import {
  CAST,
  commandsOf,
  entriesIn,
  keyIn,
  type Manuscript,
  namesIn,
  type Section,
  startOf,
  textIn,
  valueAt,
  withValue,
} from './manuscript.ts';
import { amountText, referenceIn, withTexts } from './references.ts';
import { piecesOf } from './sentence.ts';

const LONGEST = 40;
const UNWORDED = ['do', 'also', 'plural', 'name', 'verbs'];

function isCast(section: Section): boolean {
  return CAST.some((each) => each === section);
}

/** A name with nothing in it that the file would take for something else. */
export function tidyName(typed: string): string {
  const name = typed
    .replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, ' ')
    .trim()
    .slice(0, LONGEST)
    .trim();
  if (idOf(name) === '') throw new Problem('A name needs some letters in it.');
  return name;
}

/** Only an item may be called "backpack", as that word is also somewhere to put one. */
function isTaken(story: Manuscript, section: Section, name: string): boolean {
  const rivals: readonly Section[] = isCast(section) ? CAST : [section];
  return (
    (idOf(name) === 'backpack' && section !== 'items') ||
    rivals.some((each) => keyIn(story, each, name) !== undefined)
  );
}

/** The name, with a number after it if need be. */
export function freeName(story: Manuscript, section: Section, wanted: string): string {
  const name = tidyName(wanted);
  for (let number = 1; ; number++) {
    const tried = number > 1 ? `${name} ${number}` : name;
    if (!isTaken(story, section, tried)) return tried;
  }
}

/** Replaces a name in the story's own sentences, but not where it is part of a longer name. */
function rewording(story: Manuscript, from: string, to: string): (text: string) => string {
  const others = namesIn(story, 'places', ...CAST).filter((name) => name.length > from.length);
  const forms = [...others, pluralOf(from), from].map((name) =>
    name.replace(/[^\p{L}\p{N} ]/gu, '.'),
  );
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${forms.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  const swaps = new Map([
    [pluralOf(from).toLowerCase(), pluralOf(to)],
    [from.toLowerCase(), to],
  ]);
  // A very short name, such as "a", is more often an ordinary word.
  return (text) =>
    from.length < 3
      ? text
      : text.replace(pattern, (found) => {
          const swap = swaps.get(found.toLowerCase()) ?? found;
          return /^\p{Lu}/u.test(found) ? capitalised(swap) : swap;
        });
}

function withKey(story: Manuscript, section: Section, from: string, to: string): Manuscript {
  const pairs = Object.entries(entriesIn(story[section]));
  return withValue(
    story,
    [section],
    Object.fromEntries(pairs.map(([key, value]) => [key === from ? to : key, value])),
  );
}

/** Two places may have one name. The second then keeps it under "name". */
export function renamed(
  story: Manuscript,
  section: Section,
  from: string,
  typed: string,
): Manuscript {
  const wanted = tidyName(typed);
  const rest = withValue(story, [section, from], undefined);
  const to = freeName(rest, section, wanted);
  if (to !== wanted && section !== 'places')
    throw new Problem(`Something is called ${quote(wanted)} already. Choose another name.`);
  const reword =
    section === 'events' || section === 'pictures' ? String : rewording(story, from, wanted);
  const worded = withTexts(story, (text, shape, key) => {
    const found = shape.names && referenceIn(story, shape.names, text);
    if (shape.names)
      return found?.section === section && found.name === from ? amountText(to, found.count) : text;
    if (key !== 'do')
      return shape.kind === 'block' || UNWORDED.includes(key)
        ? text
        : reword(text).slice(0, shape.longest);
    const pieces = piecesOf(story, text);
    if (!isCast(section) || !pieces.some(({ name }) => name === from)) return text;
    return pieces
      .map(({ words, name }, index) =>
        name !== from ? words : Number(pieces[index - 1]?.words) > 1 ? pluralOf(to) : to,
      )
      .join(' ');
  });
  let result = withKey(worded, section, from, to);
  if (section === 'items') result = withValue(result, [section, to, 'plural'], undefined);
  if (section === 'places') {
    const layout = new Map(
      [...layoutOf(story)].map(([name, square]) => [name === from ? to : name, square]),
    );
    result = withLayout(
      withValue(result, [section, to, 'name'], to === wanted ? undefined : capitalised(wanted)),
      layout,
    );
  }
  for (const event of section === 'events' ? [] : namesIn(result, 'events')) {
    if (reword(event) !== event)
      result = renamed(result, 'events', event, freeName(result, 'events', reword(event)));
  }
  return result;
}

/** A door whose key has gone is open, where a way with only its text left would be a wall. */
function withoutBrokenGates(before: Manuscript, after: Manuscript): Manuscript {
  let result = after;
  for (const place of namesIn(after, 'places')) {
    for (const key of [...HEADINGS, 'dark']) {
      const path = ['places', place, key];
      const has = (story: Manuscript, ...keys: string[]): boolean =>
        keys.some((each) => valueAt(story, [...path, each]));
      const hasLost = (...keys: string[]): boolean => has(before, ...keys) && !has(after, ...keys);
      const isOpened = hasLost('until', 'unless', 'without');
      if (hasLost('to') || (isOpened && !has(after, 'to', 'one way')))
        result = withValue(result, path, undefined);
      else if (isOpened) result = withValue(result, [...path, 'blocked'], undefined);
    }
  }
  return result;
}

/** Events whose first command names something. */
export function eventsAbout(story: Manuscript, name: string): string[] {
  return namesIn(story, 'events').filter((event) =>
    piecesOf(story, commandsOf(story, event)[0] ?? '').some((piece) => piece.name === name),
  );
}

/** What was in a place goes to the start, and what was in a thing falls out. Its events go with it. */
export function removed(story: Manuscript, section: Section, name: string): Manuscript {
  const others = namesIn(story, 'places').filter((place) => place !== name);
  if (section === 'places' && others.length === 0)
    throw new Problem('A story needs one place at least.');
  const start = others.find((place) => place === startOf(story)) ?? others[0];
  const heir =
    section === 'places' ? start : textIn(valueAt(story, [section, name, 'in'])) || start;
  let result = isCast(section)
    ? eventsAbout(story, name).reduce((each, event) => removed(each, 'events', event), story)
    : story;
  if (section === 'places')
    result = rearranged(result, new Map([...layoutOf(story)].filter(([place]) => place !== name)));
  const cleared = withTexts(result, (text, { names }, key) => {
    if (key === 'do')
      return isCast(section) && piecesOf(story, text).some((piece) => piece.name === name)
        ? undefined
        : text;
    const found = names && referenceIn(story, names, text);
    if (found?.section !== section || found.name !== name) return text;
    return key === 'in' || key === 'start' ? heir : undefined;
  });
  return withValue(withoutBrokenGates(result, cleared), [section, name], undefined);
}
