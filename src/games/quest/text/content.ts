import type { Content, Listing } from '../../../core/text/content.ts';
import { at } from '../../../kit/lookup.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import { builtIn } from '../content/verbs.ts';
import { timesIn } from '../rules/facts.ts';
import { offerFor } from '../rules/scene.ts';
import { type Quest, worldIn } from '../rules/types.ts';
import { idOf } from '../rules/world/names.ts';
import {
  type Deed,
  HEADINGS,
  HELD,
  NONE,
  type Place,
  type Thing,
  type World,
} from '../rules/world/world.ts';
import { commandOf, the } from './phrases.ts';

/** Joins the sentences that apply. */
function prose(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** "It needs the key and the lamp.", or nothing for an empty list. */
function naming(lead: string, names: readonly string[], joiner?: string): string | false {
  return names.length > 0 && `${lead} ${listed(names, joiner)}.`;
}

function quoted(text: string): string {
  return `"${text}"`;
}

function eventNames(world: World, deeds: readonly number[]): string[] {
  return deeds.map((deed) => quoted(at(world.deeds, deed).name));
}

function placeNames(world: World, place: number): string[] {
  return place < 0 ? [] : [at(world.places, place).name];
}

function place(
  world: World,
  { id, name, guises, danger, dark, ways }: Place,
  index: number,
): Listing {
  const exits = HEADINGS.flatMap((direction) => {
    const way = ways[direction];
    if (!way || way.to === NONE) return [];
    const { to, until, unless, without } = way;
    return prose(
      `${direction} to ${at(world.places, to).name}`,
      until !== NONE && `after ${quoted(at(world.deeds, until).name)}`,
      unless !== NONE && `before ${quoted(at(world.deeds, unless).name)}`,
      without !== NONE && `with ${the(at(world.things, without))}`,
    );
  });
  const text = prose(
    guises[0]?.text,
    index === world.start && 'The story starts here.',
    danger !== null && 'Coming here costs a heart.',
    dark && 'It is dark.',
    naming('Ways lead', exits) || 'No path leads on.',
  );
  return { kind: 'place', id, name, text };
}

function thing(world: World, each: Thing): Listing {
  const { kind, id, name, guises, home, points, heals, copies } = each;
  const text = prose(
    guises[0]?.text,
    home === HELD && 'In the backpack from the start.',
    naming(
      'Found in',
      (copies.length > 1 ? copies.map((copy) => at(world.things, copy).home) : [home]).flatMap(
        (spot) => placeNames(world, spot),
      ),
    ),
    naming('Comes with', eventNames(world, each.shownBy), 'or'),
    naming('Goes with', eventNames(world, each.hiddenBy), 'or'),
    naming('Leads to', placeNames(world, each.leadsTo)),
    heals > 0 && `Eating it gives back ${counted(heals, 'heart')}.`,
    each.growsBack && 'It grows back.',
    points > 0 && `Worth ${counted(points, 'point')}.`,
  );
  return { kind, id, name, text: text || 'It is in no place.' };
}

function event(world: World, deed: Deed): Listing {
  const { name, hurts, heals, points } = deed;
  const things = (some: readonly number[]): string[] =>
    [...new Set(some)].map((each) =>
      the({ ...at(world.things, each), count: timesIn(some, each) }),
    );
  const commands = deed.phrases.map((phrase) => quoted(commandOf(offerFor(world, phrase))));
  const text = prose(
    naming('Type', [...new Set(commands)], 'or'),
    naming('It happens in', placeNames(world, deed.at)),
    naming('It comes after', eventNames(world, deed.after)),
    naming('It is ruled out by', eventNames(world, deed.unless), 'or'),
    naming('It needs', things(deed.needs)),
    naming('It uses up', things(deed.usesUp)),
    naming('It gives', things(deed.gives)),
    naming('It shows', things(deed.shows)),
    naming('It hides', things(deed.hides)),
    naming('It takes you to', placeNames(world, deed.movesTo)),
    hurts > 0 && `It costs ${counted(hurts, 'heart')}.`,
    heals > 0 && `It gives back ${counted(heals, 'heart')}.`,
    points > 0 && `Worth ${counted(points, 'point')}.`,
    deed.repeats && 'It can happen again.',
    deed.off !== null && 'It is a switch.',
    deed.wins && 'It wins the game.',
    deed.loses && 'It loses the game.',
  );
  return { kind: 'event', id: idOf(name), name, text };
}

function verb(world: World, id: string): Listing {
  const others = [...world.verbs].filter(([words, meant]) => meant === id && words !== id);
  const deeds = [...world.deeds.keys()].filter((deed) =>
    at(world.deeds, deed).phrases.some((phrase) => phrase.verb === id),
  );
  const text = prose(
    builtIn(id) || world.addedVerbs.has(id) ? "One of the game's verbs." : "This world's own verb.",
    naming(
      'Also typed as',
      others.map(([words]) => quoted(words)),
      'or',
    ),
    naming('It can start', eventNames(world, deeds)),
  );
  return { kind: 'verb', id, name: capitalised(id), text };
}

export const content: Content<Quest> = {
  list(tuning): Listing[] {
    const world = worldIn(tuning);
    return [
      ...world.places.map((each, index) => place(world, each, index)),
      // Scenery is only a part of its place's description.
      ...world.things
        .filter(({ kind, copies }, index) => kind !== 'scenery' && copies.indexOf(index) < 1)
        .map((each) => thing(world, each)),
      ...world.deeds.map((deed) => event(world, deed)),
      ...[...new Set(world.verbs.values())].map((id) => verb(world, id)),
    ];
  },
};
