import { say } from '../../../core/text/words.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { View } from '../rules/types.ts';
import { wordsOf } from '../rules/world/names.ts';
import { spoken, which } from './asking.ts';
import { answering, doing, type Outcome, refusing, walking } from './outcome.ts';
import type { Noun } from './parser/lexicon.ts';
import type { Mention } from './parser/nouns.ts';
import { isPlural, lineOf } from './phrases.ts';

/** The sentence of the place's description that has a word in it. */
export function sentenceAbout(word: string, { description }: View): string | undefined {
  const stem = (each: string): string => each.replace(/s$/, '');
  return description
    .split(/(?<=[.!?])\s+/)
    .find((each) => wordsOf(each).map(stem).includes(stem(word)));
}

/** "The big tree is to the east" says how to go to the tree. */
function signposted({ near, far, text }: Mention, view: View): Outcome | undefined {
  // One sentence may name several ways, so the map says which leads to a place that it names.
  const entrance = far
    .flatMap(({ entrances = [] }) => entrances)
    .find(({ row, col }) => row === view.row && col === view.col);
  const exit = view.exits.find(({ direction }) => direction === entrance?.direction);
  if (exit && !exit.danger && (near.length > 0 || sentenceAbout(text, view)))
    return walking(exit.direction);
  const words = [text, ...far.flatMap(({ kind, id }) => (kind === 'scenery' ? [] : id))];
  const sign = words.map((word) => sentenceAbout(word.split(' ').at(-1) ?? '', view)).find(Boolean);
  const [way, other] = view.exits.filter(({ direction }) =>
    wordsOf(sign ?? '').includes(direction),
  );
  if (!way?.open || way.danger || other) return undefined;
  return walking(way.direction);
}

function isNewPlace({ kind, names, name }: Noun, text: string, view: View): boolean {
  return kind === 'place' && names.includes(text) && name !== view.place;
}

/** Scenery may stand for a place next door: the cellar at the foot of the steps, or "the house is east". */
export function wayInto(mention: Mention, view: View): Outcome | undefined {
  const { near, far, text } = mention;
  if (near.length === 0 || near.some(({ kind }) => kind !== 'scenery')) return undefined;
  // Among houses, "house" is one of them, though some place has that for another name.
  const isNamed = ({ id, names }: Noun): boolean => id === text || names[0] === text;
  if (far.some((noun) => isNamed(noun) && isNewPlace(noun, text, view)))
    return travel(mention, view);
  const sign = wordsOf(sentenceAbout(text, view) ?? '').join(' ');
  const exit = view.exits.find(({ direction }) =>
    [`${text} is ${direction}`, `${text} is to the ${direction}`].some((end) => sign.endsWith(end)),
  );
  return exit?.open && !exit.danger ? walking(exit.direction) : undefined;
}

/** Of places that have one name, the nearest other is meant. */
function nearestNamesake(places: readonly Noun[], view: View): Noun | undefined {
  if (places.length < 2 || places.some(({ name }) => name !== places[0]?.name)) return undefined;
  const distance = ({ square = view }: Noun): number =>
    Math.abs(square.row - view.row) + Math.abs(square.col - view.col);
  return places.filter(distance).sort((a, b) => distance(a) - distance(b))[0];
}

export function travel(mention: Mention, view: View): Outcome {
  const { near, far, text } = mention;
  const leads = ({ id }: Noun): boolean =>
    view.sights.some(
      (sight) => sight.id === id && sight.offers.some(({ verb }) => verb === 'enter'),
    );
  const through = near.filter(leads);
  if (through.length === 1) return doing('enter', through);
  const visited = far.filter(
    ({ id, kind }) => kind === 'place' && view.known.some((place) => place.id === id),
  );
  const named = visited.filter(({ names }) => names[0] === text);
  const places = named.length > 0 ? named : visited;
  const namesake = nearestNamesake(places, view);
  if (namesake) return doing('travel', [namesake]);
  if (places.length > 1) return which({ verb: 'travel', nouns: [null] }, places);
  const elsewhere = places.find(({ name }) => name !== view.place);
  if (elsewhere) return doing('travel', [elsewhere]);
  const isBeyond = far.some(({ kind, name }) => kind === 'place' && name !== view.place);
  const isDistant = near.every(({ kind }) => kind === 'scenery');
  const signed = isDistant && isBeyond ? signposted(mention, view) : undefined;
  if (signed) return signed;
  const isElsewhere = isDistant && far.some((noun) => isNewPlace(noun, text, view));
  if (near[0] && !isElsewhere)
    return doing(near[0].kind === 'person' ? 'talk' : near[0].kind === 'thing' ? 'enter' : 'look', [
      near[0],
    ]);
  const home = view.known.findLast((place) =>
    far.some(
      ({ id, kind, home }) =>
        kind !== 'place' && (place.has.includes(id) || (home === place.id && !isBeyond)),
    ),
  );
  const place =
    places[0] ?? (home && { ...home, kind: 'place' as const, names: [], words: new Set<string>() });
  if (place) return doing('travel', [place]);
  return (
    signposted(mention, view) ??
    refusing(
      `go to ${text}`,
      `You have not found ${unmet(far, text, view)} yet. Try a way that is new.`,
    )
  );
}

/** Something that is not here is named in the player's own words, if its name would give it away. */
export function unmet(far: readonly Noun[], text: string, view: View): string {
  const [only, another] = far.filter(({ kind }) => kind !== 'scenery');
  const told = wordsOf(`${text} ${view.intro} ${view.goal} ${view.description}`);
  const isNoSecret = ({ kind, name }: Noun): boolean =>
    kind === 'place' || (kind === 'person' && wordsOf(name).some((word) => told.includes(word)));
  const meant =
    far.find(({ names, kind }) => kind !== 'scenery' && names[0] === text) ??
    far.find((noun) => noun.names.includes(text) && isNoSecret(noun)) ??
    (only && !another && isNoSecret(only) ? only : undefined);
  return meant ? spoken(meant) : `the ${text}`;
}

function isOrAre({ name, kind }: Pick<Noun, 'name' | 'kind'>): string {
  return kind !== 'person' && kind !== 'place' && isPlural(name) ? 'are' : 'is';
}

/** "Where is Gran", "where is the key" or "where are the ducks". */
function whereQuestion({ near, far, text }: Mention): string {
  const named = [...near, ...far].find(({ names }) => names[0] === text);
  const isProper = named?.kind === 'person' && spoken(named) === named.name;
  if (isProper || /^(home|every\w+|some\w+|any\w+|mum|mom|dad)$/.test(text))
    return `where is ${text}`;
  return `where ${isPlural(text) ? 'are' : 'is'} the ${text}`;
}

export function whereIs({ near, far, text }: Mention, view: View): Outcome {
  const understood = whereQuestion({ near, far, text, link: undefined });
  const [thing] = near;
  const held = view.sights.some(({ id, held }) => held && id === thing?.id);
  if (thing)
    return answering(
      understood,
      capitalised(
        `${spoken(thing)} ${isOrAre(thing)} ${held ? 'in your backpack' : 'right here'}.`,
      ),
    );
  for (const noun of far) {
    const place = view.known.find(({ id, has }) =>
      noun.kind === 'place' ? id === noun.id : has.includes(noun.id),
    );
    if (place?.name === view.place)
      return answering(understood, `This is ${place.name}. You are here!`);
    if (!place) continue;
    const lead =
      noun.kind === 'place'
        ? `You have been to ${place.name}.`
        : `${spoken(noun)} ${isOrAre(noun)} in ${place.name}.`;
    const command = lineOf({ verb: 'travel', names: [place.name] });
    return {
      kind: 'answer',
      understood,
      lines: [say(`${capitalised(lead)} Type: ${command}`)],
      suggestions: [command],
    };
  }
  return answering(
    understood,
    `You have not found ${unmet(far, text, view)} yet. Try a way that is new, or ask for a hint.`,
  );
}
