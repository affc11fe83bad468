// A world as plain data in one spelling, which is what edits work on.

import { isTable, type Shape } from '../../rules/world/fields.ts';
import { idOf, keyOf } from '../../rules/world/names.ts';
import { SHEET } from '../../rules/world/sheet.ts';

export type Value = string | readonly Value[] | Entries;

export interface Entries {
  readonly [key: string]: Value | undefined;
}

/** Every key is spelt as the format spells it, every list is a list, and every record has its keys. */
export type Manuscript = Entries;

export type Section = 'places' | 'items' | 'people' | 'things' | 'events' | 'pictures';
export const CAST = ['items', 'people', 'things'] as const;
export type Cast = (typeof CAST)[number];

export function entriesIn(value: Value | undefined): Entries {
  return isTable(value) ? (value as Entries) : {};
}

export function textIn(value: Value | undefined): string {
  return typeof value === 'string' ? value : '';
}

export function textsIn(value: Value | undefined): string[] {
  return Array.isArray(value) ? value.map(textIn) : [];
}

export function isYes(value: Value | undefined): boolean {
  return /^(yes|true)$/.test(keyOf(textIn(value)));
}

export function valueAt(value: Value | undefined, path: readonly string[]): Value | undefined {
  return path.reduce(
    (each, key) => (Object.hasOwn(entriesIn(each), key) ? entriesIn(each)[key] : undefined),
    value,
  );
}

/** A copy with one value set, or taken out. A key keeps its place. */
export function withValue(
  entries: Entries,
  [key = '', ...rest]: readonly string[],
  value: Value | undefined,
): Entries {
  const old = valueAt(entries, [key]);
  if (old === undefined && value === undefined) return entries;
  const next = rest.length > 0 ? withValue(entriesIn(old), rest, value) : value;
  const pairs = [...Object.entries(entries), [key, next] as const];
  return Object.fromEntries(next === undefined ? pairs.filter(([each]) => each !== key) : pairs);
}

export function namesIn(story: Manuscript, ...sections: readonly Section[]): string[] {
  return sections.flatMap((section) => Object.keys(entriesIn(story[section])));
}

/** The name as it is written in its section, for any way of spelling it. */
export function keyIn(story: Manuscript, section: Section, name: string): string | undefined {
  const id = idOf(name);
  const names = namesIn(story, section);
  const byFullName = (key: string): boolean =>
    section === 'places' && idOf(textIn(valueAt(story, [section, key, 'name']))) === id;
  return id === ''
    ? undefined
    : (names.find((key) => idOf(key) === id) ?? names.findLast(byFullName));
}

export function startOf(story: Manuscript): string | undefined {
  return keyIn(story, 'places', textIn(story.start));
}

export function commandsOf(story: Manuscript, event: string): string[] {
  return textsIn(valueAt(story, ['events', event, 'do']));
}

/** The shape of what is under a key, if the format knows it. */
export function shapeUnder(shape: Shape | undefined, key: string): Shape | undefined {
  if (shape?.kind === 'table') return shape.entry;
  return shape?.kind === 'record' && Object.hasOwn(shape.fields, key)
    ? shape.fields[key]?.[0].shape
    : undefined;
}

export function shapeAt(path: readonly string[]): Shape | undefined {
  return path.reduce<Shape | undefined>(shapeUnder, SHEET.shape);
}

/** The keys that the format allows there, in its order. */
export function keysAt(path: readonly string[]): string[] {
  const shape = shapeAt(path);
  return shape?.kind === 'record' ? Object.keys(shape.fields) : [];
}

/** A key as the manuscript has it. One that the format does not know stays as it was written. */
export function spelt(shape: Shape | undefined, key: string): string {
  return shape?.kind === 'record' && shapeUnder(shape, keyOf(key)) ? keyOf(key) : key;
}

function plain(value: unknown, shape: Shape | undefined, places: ReadonlySet<string>): Value {
  if (Array.isArray(value))
    return value.map((each) =>
      plain(each, shape?.kind === 'list' ? shape.item : undefined, places),
    );
  if (isTable(value)) {
    const pairs = Object.entries(value).map(([key, each]) => [spelt(shape, key), each] as const);
    return Object.fromEntries(
      pairs.map(([key, each]) => [key, plain(each, shapeUnder(shape, key), places)]),
    );
  }
  const text = String(value ?? '');
  if (shape?.kind === 'list') {
    const isHomes =
      shape.item.kind === 'text' && shape.item.names === 'home' && !places.has(idOf(text));
    return shape.commas || isHomes ? text.split(',').map((part) => part.trim()) : [text];
  }
  if (shape?.kind !== 'record' && shape?.kind !== 'table') return text;
  if (text === '') return {};
  return shape.kind === 'record' && shape.short ? { [shape.short]: text } : text;
}

export function manuscriptOf(data: object): Manuscript {
  const places = Object.entries(entriesIn(entriesIn(plain(data, SHEET.shape, new Set())).places));
  const names = places.flatMap(([key, place]) => [key, textIn(entriesIn(place).name)]);
  return entriesIn(plain(data, SHEET.shape, new Set(names.map(idOf))));
}

/** Alike but for the order of keys. */
export function isSame(one: Value | undefined, other: Value | undefined): boolean {
  if (one === other) return true;
  if (
    typeof one !== 'object' ||
    typeof other !== 'object' ||
    Array.isArray(one) !== Array.isArray(other)
  )
    return false;
  const [ours, theirs] = [Object.entries(one), new Map(Object.entries(other))];
  return (
    ours.length === theirs.size && ours.every(([key, value]) => isSame(value, theirs.get(key)))
  );
}
