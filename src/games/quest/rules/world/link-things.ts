import { quote } from '../../../../core/base/problems.ts';
import type { Named, Said } from './fields.ts';
import type { Linker } from './linker.ts';
import { idOf } from './names.ts';
import type { Sheet, ThingSheet } from './sheet.ts';
import { HELD, type Kind, NONE, type Thing, UNSEEN } from './world.ts';

function homeOf(written: Said | undefined, kind: Kind, linker: Linker): number {
  if (!written) return UNSEEN;
  if (kind === 'item' && idOf(written.text) === 'backpack') return HELD;
  return linker.find('place', written);
}

function thingOf({ name, value }: Named<ThingSheet>, kind: Kind, linker: Linker): Thing {
  const texts = (list: readonly Said[] | undefined): string[] | undefined =>
    list?.map(({ text }) => text);
  const home = homeOf(value.in, kind, linker);
  const leadsTo = linker.find('place', value['leads to']);
  if (value['leads to'] && leadsTo !== NONE && leadsTo === home) {
    linker.note(value['leads to'], 'It leads to the place that it is in. Name another place.');
  }
  if (value['grows back'] && (!value.heals || !value.in || idOf(value.in.text) === 'backpack')) {
    linker.note(name, 'Only food grows back. Give it "heals", and a place to be "in".', true);
  }
  const picture = idOf((value.picture ?? name).text);
  return {
    id: idOf(name.text),
    kind,
    name: name.text.replace(/^(?:the|an?) /i, ''),
    also: texts(value.also) ?? [],
    home,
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
  const thing = thingOf(entry, 'scenery', linker);
  return { ...thing, id: `${thing.id}@${place}`, also: others, home: place };
}

export function linkThings(sheet: Sheet, linker: Linker): Thing[] {
  const things = [
    ...(sheet.items ?? []).map((entry) => thingOf(entry, 'item', linker)),
    ...(sheet.people ?? []).map((entry) => thingOf(entry, 'person', linker)),
    ...(sheet.things ?? []).map((entry) => thingOf(entry, 'thing', linker)),
    ...(sheet.places ?? []).flatMap(({ value }, place) =>
      (value.scenery ?? []).map((entry) => sceneryOf(entry, place, linker)),
    ),
  ];
  const seen = new Set<string>();
  for (const thing of things) {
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
