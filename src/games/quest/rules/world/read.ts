import { quote } from '../../../../core/base/problems.ts';
import { at } from '../../../../kit/lookup.ts';
import { withOpenChests } from './containers.ts';
import type { Mistake } from './fields.ts';
import { linkDeeds } from './link-deeds.ts';
import { linkMap } from './link-map.ts';
import { linkPlaces } from './link-places.ts';
import { linkThings } from './link-things.ts';
import { Linker } from './linker.ts';
import { idOf } from './names.ts';
import { SHEET, type Sheet } from './sheet.ts';
import { HELD, UNSEEN, type World } from './world.ts';

export interface Reading {
  readonly sheet: Sheet;
  /** Fit to play only if there are no mistakes. */
  readonly world: World;
  readonly mistakes: readonly Mistake[];
}

function noteLooseEnds({ things, deeds }: World, sheet: Sheet, linker: Linker): void {
  for (const [index, item] of things.slice(0, sheet.items?.length ?? 0).entries()) {
    const name = quote(item.name);
    const isShown = item.shownBy.some((deed) => at(deeds, deed).shows.includes(index));
    const written = sheet.items?.[index]?.value.in?.[0];
    const isGiven = item.copies.length === 1 && deeds.some(({ gives }) => gives.includes(index));
    if (isGiven && item.takenBy.length > 0) {
      linker.note(
        item,
        `An event gives ${name}, so none can happen on taking it. Use "shows" for "gives".`,
        true,
      );
    } else if (item.home === UNSEEN && (isShown || item.shownBy.length === 0)) {
      linker.note(
        item,
        `${name} is nowhere. Say which place it is "in", or let an event give it.`,
        true,
      );
    } else if (
      item.home === HELD &&
      item.shownBy.length > 0 &&
      idOf(written?.text ?? '') === 'backpack'
    ) {
      linker.note(
        item,
        `${name} is in the backpack already, so no event can give or show it.`,
        true,
      );
    }
  }
  if (sheet.events && !deeds.some(({ wins }) => wins)) {
    const path = sheet.events[0]?.name.path.slice(0, 1) ?? [];
    linker.note({ path }, 'No event ends the game. Add "wins: yes" to the last one.', true);
  }
}

/** Reads what a world file holds, and finds every mistake in it at once. */
function readWorld(data: unknown): Reading {
  const mistakes: Mistake[] = [];
  const sheet = SHEET.read(data, [], mistakes) ?? { path: [] };
  const linker = new Linker(sheet, mistakes);
  const grid = linkMap(sheet, linker);
  const things = linkThings(sheet, linker);
  const world: World = {
    title: sheet.title?.text ?? '',
    about: sheet.about?.text ?? '',
    cover: idOf(sheet.picture?.text ?? 'journey'),
    intro: sheet.intro?.text ?? '',
    goal: sheet.goal?.text ?? 'Look around, and see what you can do.',
    player: {
      name: sheet.player?.name?.text ?? 'the hero',
      look: sheet.player?.look?.text ?? 'You look ready for anything.',
      picture: idOf(sheet.player?.picture?.text ?? 'girl'),
    },
    health: sheet.health ?? 3,
    start: linker.find('place', sheet.start),
    ...grid,
    places: linkPlaces(sheet, grid, things, linker),
    things,
    itemCount: linker.stocks.flat().length,
    thingsById: new Map(things.map(({ id, copies }, index) => [id, copies[0] ?? index])),
    deeds: linkDeeds(sheet.events ?? [], things, linker),
    verbs: linker.verbs,
    addedVerbs: new Map(),
    replies: linker.replies(sheet.replies),
    pictures: new Map(
      (sheet.pictures ?? []).map(({ name, value }) => [idOf(name.text), value.text]),
    ),
  };
  noteLooseEnds(world, sheet, linker);
  return {
    sheet,
    world: world.pictures.has('chest') ? world : { ...world, things: withOpenChests(things) },
    mistakes,
  };
}

const readings = new WeakMap<object, Reading>();
/** Each save and replay holds its own copy of a world, and most are of the same one. */
let last: { readonly text: string; readonly reading: Reading } | undefined;

/** The same, read only once for each world. */
export function readingOf(data: object): Reading {
  const known = readings.get(data);
  if (known) return known;
  const text = JSON.stringify(data);
  if (last?.text !== text) last = { text, reading: readWorld(data) };
  readings.set(data, last.reading);
  return last.reading;
}
