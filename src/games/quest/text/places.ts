import { say } from '../../../core/text/words.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { View } from '../rules/types.ts';
import { spoken, which } from './asking.ts';
import { answering, doing, type Outcome, refusing } from './outcome.ts';
import type { Noun } from './parser/lexicon.ts';
import type { Mention } from './parser/nouns.ts';
import { lineOf } from './phrases.ts';

export function travel({ near, far, text }: Mention, view: View): Outcome {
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
  if (places.length > 1) return which({ verb: 'travel', nouns: [null] }, places);
  const elsewhere = places.find(({ name }) => name !== view.place);
  if (elsewhere) return doing('travel', [elsewhere]);
  if (near[0])
    return doing(near[0].kind === 'person' ? 'talk' : near[0].kind === 'thing' ? 'enter' : 'look', [
      near[0],
    ]);
  const home = view.known.find(({ has }) =>
    far.some(({ id, kind }) => kind !== 'place' && has.includes(id)),
  );
  const place =
    places[0] ?? (home && { ...home, kind: 'place' as const, names: [], words: new Set<string>() });
  if (place) return doing('travel', [place]);
  return refusing(
    `go to ${text}`,
    `You have not found ${unmet(far, text)} yet. Try a way that is new.`,
  );
}

/** Something that is not here is named in the player's own words, so as to give nothing away. */
export function unmet(far: readonly Noun[], text: string): string {
  const exact = far.find(({ names }) => names[0] === text);
  return exact ? spoken(exact) : `the ${text}`;
}

export function whereIs({ near, far, text }: Mention, view: View): Outcome {
  const understood = `where is ${text}`;
  const [thing] = near;
  const held = view.sights.some(({ id, held }) => held && id === thing?.id);
  if (thing)
    return answering(
      understood,
      capitalised(`${spoken(thing)} is ${held ? 'in your backpack' : 'right here'}.`),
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
        : `${spoken(noun)} is in ${place.name}.`;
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
    `You have not found ${unmet(far, text)} yet. Try a way that is new, or ask for a hint.`,
  );
}
