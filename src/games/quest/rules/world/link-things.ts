import { quote } from '../../../../core/base/problems.ts';
import { at } from '../../../../kit/lookup.ts';
import { pluralOf } from './amounts.ts';
import type { Named, Said } from './fields.ts';
import type { Linker } from './linker.ts';
import { idOf } from './names.ts';
import type { Sheet, ThingSheet } from './sheet.ts';
import { HELD, NONE, type Thing, UNSEEN } from './world.ts';

type Home = Pick<Thing, 'home' | 'inside'>;
type Standing = Home & Pick<Thing, 'kind' | 'copies'>;

const NOWHERE: Home = { home: UNSEEN, inside: NONE };

/** A place of that name comes before a thing. */
function homeOfItem(written: Said | undefined, sheet: Sheet, linker: Linker): Home {
  if (!written) return NOWHERE;
  const id = idOf(written.text);
  if (id === 'backpack') return { home: HELD, inside: NONE };
  const { place, 'item, person or thing': anything } = linker.registers;
  const inside = place.has(id) ? undefined : anything.get(id);
  if (inside === undefined) return { home: linker.find('place', written), inside: NONE };
  const holder = sheet.things?.find(({ name }) => idOf(name.text) === id);
  if (holder) return { home: place.get(idOf(holder.value.in?.text ?? '')) ?? NONE, inside };
  const fix = 'Name a place or a thing, or take "in" out and let an event give the item.';
  linker.note(
    written,
    `Only a thing can hold an item, and ${quote(written.text)} is not under "things". ${fix}`,
  );
  return { home: NONE, inside: NONE };
}

function thingOf(
  { name, value }: Named<ThingSheet>,
  { kind, home, inside, copies }: Standing,
  linker: Linker,
): Thing {
  const texts = (list: readonly Said[] | undefined): string[] | undefined =>
    list?.map(({ text }) => text);
  const leadsTo = linker.find('place', value['leads to']);
  if (value['leads to'] && leadsTo !== NONE && leadsTo === home) {
    linker.note(value['leads to'], 'It leads to the place that it is in. Name another place.');
  }
  const picture = idOf((value.picture ?? name).text);
  const called = name.text.replace(/^(?:the|an?) /i, '');
  const plural = value.plural?.text ?? pluralOf(called);
  return {
    id: idOf(name.text),
    kind,
    name: called,
    plural,
    also: [...(texts(value.also) ?? []), ...(copies.length > 1 ? [plural] : [])],
    home,
    inside,
    copies,
    guises: [
      { after: NONE, text: value.look?.text, says: texts(value.says), picture },
      ...(value.later ?? []).map((later) => ({
        after: linker.find('event', later.name, true),
        text: later.value.look?.text,
        says: texts(later.value.says),
        picture: later.value.picture && idOf(later.value.picture.text),
      })),
    ],
    replies: linker.replies(value.replies),
    shownBy: [],
    hiddenBy: [],
    takenBy: [],
    points: value.points ?? 0,
    heals: value.heals ?? 0,
    growsBack: value['grows back'] ?? false,
    leadsTo,
    path: name.path,
  };
}

/** Scenery is written as "fence, gate: It is white.", and many places may each have their own. */
function sceneryOf({ name, value }: Named<Said>, place: number, linker: Linker): Thing {
  const [first = '', ...others] = name.text.split(',').filter((part) => idOf(part) !== '');
  const entry = { name: { ...name, text: first.trim() }, value: { look: value, path: name.path } };
  const thing = thingOf(entry, { kind: 'scenery', home: place, inside: NONE, copies: [] }, linker);
  return { ...thing, id: `${thing.id}@${place}`, also: others };
}

/** The first of each kind, and then the others. */
function itemsOf(sheet: Sheet, linker: Linker): Thing[] {
  const entries = sheet.items ?? [];
  const others: Thing[] = [];
  const firsts = entries.map((entry, item) => {
    const { name, value } = entry;
    const stock = at(linker.stocks, item);
    const [home = NOWHERE, ...homes] = stock.map((said) => homeOfItem(said, sheet, linker));
    const copies = [item, ...homes.map((_, copy) => entries.length + others.length + copy)];
    const first = thingOf(entry, { ...home, kind: 'item', copies }, linker);
    others.push(...homes.map((each) => ({ ...first, ...each, shownBy: [], takenBy: [] })));
    if (value['grows back'] && (!value.heals || !stock[0] || idOf(stock[0].text) === 'backpack'))
      linker.note(name, 'Only food grows back. Give it "heals", and a place to be "in".', true);
    else if (value['grows back'] && homes.length > 0)
      linker.note(name, 'Several of a kind cannot grow back. Give each a name of its own.', true);
    return first;
  });
  return [...firsts, ...others];
}

export function linkThings(sheet: Sheet, linker: Linker): Thing[] {
  const fixed = (entry: Named<ThingSheet & { in?: Said }>, kind: 'person' | 'thing'): Thing => {
    const home = entry.value.in ? linker.find('place', entry.value.in) : UNSEEN;
    return thingOf(entry, { kind, home, inside: NONE, copies: [] }, linker);
  };
  const things = [
    ...itemsOf(sheet, linker),
    ...(sheet.people ?? []).map((entry) => fixed(entry, 'person')),
    ...(sheet.things ?? []).map((entry) => fixed(entry, 'thing')),
    ...(sheet.places ?? []).flatMap(({ value }, place) =>
      (value.scenery ?? []).map((entry) => sceneryOf(entry, place, linker)),
    ),
  ];
  const seen = new Set<string>();
  for (const [index, thing] of things.entries()) {
    if (thing.copies.indexOf(index) > 0) continue;
    if (seen.has(thing.id)) {
      linker.note(
        thing,
        `${quote(thing.name)} is here twice. Give one of them another name.`,
        true,
      );
    }
    seen.add(thing.id);
  }
  return things;
}
