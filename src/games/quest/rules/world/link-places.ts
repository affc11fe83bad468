import { quote } from '../../../../core/base/problems.ts';
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../../kit/directions.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Named } from './fields.ts';
import { type Grid, placeAt } from './link-map.ts';
import type { Linker } from './linker.ts';
import { idOf } from './names.ts';
import type { PlaceSheet, Sheet, WaySheet } from './sheet.ts';
import {
  CLIMBS,
  type Climb,
  type Darkness,
  NONE,
  type Place,
  type Thing,
  type Way,
} from './world.ts';

const WALL = 'You cannot go that way.';

const PLAIN_WAY = { to: NONE, blocked: WALL, until: NONE, unless: NONE, without: NONE };

/** The way as one side wrote it, or as seen from the other side. */
function wayOf(written: WaySheet, to: number, isOwn: boolean, linker: Linker): Way {
  // Its mistakes are noted once, from the side that wrote it.
  const noted = linker.mistakes.length;
  const until = linker.find('event', written.until);
  const unless = linker.find('event', written.unless);
  const without = linker.find('item', written.without);
  const isDoor = Boolean(written.until ?? written.unless ?? written.without);
  const isStairs = 'to' in written;
  const oneWay = written['one way'];
  if (to === NONE && (isDoor || oneWay) && !isStairs) {
    linker.note(written, 'No place lies that way on the map. Check the direction.', true);
  }
  if (oneWay && written.blocked && !isDoor) {
    linker.note(written, 'A way cannot be both "blocked" and "one way". Keep one.', true);
  }
  if (until !== NONE && until === unless)
    linker.note(
      written,
      'One event both opens and shuts this way. Keep "until" or "unless".',
      true,
    );
  if (!isOwn) linker.mistakes.length = noted;
  if (oneWay && !isOwn) return { ...PLAIN_WAY, blocked: oneWay.text };
  const leads = isDoor || oneWay || (isStairs && !written.blocked);
  return { to: leads ? to : NONE, blocked: written.blocked?.text ?? WALL, until, unless, without };
}

/** For each place, its own stairs, or else those that lead to it. */
function stairsOf(
  entries: readonly Named<PlaceSheet>[],
  climb: Climb,
  linker: Linker,
): Map<number, Way> {
  const back = climb === 'up' ? 'down' : 'up';
  const stairs = new Map<number, Way>();
  for (const [place, { value }] of entries.entries()) {
    const own = value[climb];
    const to = linker.find('place', own?.to);
    if (own && to === place)
      linker.note(own, 'These stairs lead to the place that they are in. Name another place.');
    if (own) stairs.set(place, wayOf(own, to, true, linker));
  }
  for (const [place, { value }] of entries.entries()) {
    const theirs = value[back];
    const end = linker.registers.place.get(idOf(theirs?.to?.text ?? '')) ?? NONE;
    const other = entries[end];
    if (!theirs || !other || other.value[climb]) continue;
    if (stairs.has(end)) {
      const name = quote(other.name.text);
      linker.note(
        theirs,
        `Other stairs lead ${back} to ${name} too. Under ${name}, say where "${climb}" leads.`,
      );
    }
    stairs.set(end, wayOf(theirs, place, false, linker));
  }
  return stairs;
}

function darknessOf({ dark }: PlaceSheet, linker: Linker): Darkness | null {
  if (!dark) return null;
  const lamp = idOf(dark.without?.text ?? '');
  const isFlag = /^(yes|true|no|false)$/.test(lamp) && !linker.registers.item.has(lamp);
  if (isFlag && /^[nf]/.test(lamp)) return null;
  if (isFlag || !(dark.without ?? dark.until))
    linker.note(
      dark,
      'Nothing lights this place. Name an item, as in "dark: lamp", or an event under "until".',
    );
  return {
    text: dark.text?.text ?? 'It is too dark to see. You need some light.',
    until: linker.find('event', dark.until),
    without: linker.find('item', isFlag ? undefined : dark.without),
  };
}

export function linkPlaces(
  sheet: Sheet,
  grid: Grid,
  things: readonly Thing[],
  linker: Linker,
): Place[] {
  const entries: readonly Named<PlaceSheet>[] = sheet.places ?? [];
  const squareOf = new Map(grid.squares.map((place, square) => [place, square]));
  const fixtures = entries.map((): number[] => []);
  for (const [index, { kind, home }] of things.entries()) {
    if (kind !== 'item') fixtures[home]?.push(index);
  }
  const stairs = { up: stairsOf(entries, 'up', linker), down: stairsOf(entries, 'down', linker) };
  return entries.map(({ name, value }, index) => {
    const square = squareOf.get(index);
    if (square === undefined && grid.rows > 0) {
      linker.note(
        name,
        `${quote(name.text)} is not on the map. Add it there, or take it out.`,
        true,
      );
    }
    const row = Math.floor((square ?? 0) / Math.max(1, grid.cols));
    const col = (square ?? 0) % Math.max(1, grid.cols);
    const way = (direction: Direction): Way => {
      const to = placeAt(grid, row + STEPS[direction].row, col + STEPS[direction].col);
      const own = value[direction];
      const written = own ?? entries[to]?.value[OPPOSITE[direction]];
      if (written && square !== undefined) return wayOf(written, to, own !== undefined, linker);
      return { ...PLAIN_WAY, to, blocked: sheet.edge?.text ?? WALL };
    };
    const label = capitalised(name.text.replace(/[-_]/g, ' '));
    return {
      id: idOf(name.text),
      label,
      name: value.name?.text ?? label,
      also: (value.also ?? []).map(({ text }) => text),
      row,
      col,
      guises: [
        { after: NONE, text: value.text?.text ?? '', picture: idOf((value.picture ?? name).text) },
        ...(value.later ?? []).map((later) => ({
          after: linker.find('event', later.name, true),
          text: later.value.text?.text,
          picture: later.value.picture && idOf(later.value.picture.text),
        })),
      ],
      danger: value.danger?.text ?? null,
      dark: darknessOf(value, linker),
      ways: Object.fromEntries([
        ...DIRECTIONS.map((each) => [each, way(each)]),
        ...CLIMBS.map((each) => [each, stairs[each].get(index)]).filter(([, found]) => found),
      ]) as Place['ways'],
      replies: linker.replies(value.replies),
      fixtures: fixtures[index] ?? [],
      path: name.path,
    };
  });
}
