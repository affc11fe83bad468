// New parts of a story, each ready to play as it is made.

import { capitalised } from '../../../../kit/prose.ts';
import { idOf } from '../../rules/world/names.ts';
import { layoutOf, rearranged, type Side, type Square, withWay } from './grid.ts';
import {
  type Cast,
  type Entries,
  keyIn,
  type Manuscript,
  namesIn,
  textIn,
  textsIn,
  valueAt,
  withValue,
} from './manuscript.ts';
import { freeName, renamed, tidyName } from './naming.ts';
import { commandFor, type Sentence } from './sentence.ts';

export interface Made {
  readonly story: Manuscript;
  readonly name: string;
}

/** What the author has chosen to call something, and its picture. */
export interface Choice {
  readonly name: string;
  readonly picture?: string;
}

function pictured(name: string, picture: string | undefined): Entries {
  return picture && idOf(picture) !== idOf(name) ? { picture } : {};
}

export function withPlace(story: Manuscript, square: Square, choice: Choice): Made {
  const [name, called] = [freeName(story, 'places', choice.name), tidyName(choice.name)];
  const place = {
    text: /^(the |my |\S+['’]s )/i.test(called)
      ? `You are in ${called}.`
      : `You are in the ${called}.`,
    ...(name !== called && { name: capitalised(called) }),
    ...pictured(name, choice.picture),
  };
  const laid = rearranged(story, new Map(layoutOf(story)).set(name, square));
  return { story: withValue(laid, ['places', name], place), name };
}

/** An item that the story has already becomes one more of its kind. */
export function withCast(story: Manuscript, section: Cast, place: string, choice: Choice): Made {
  const kind = section === 'items' ? keyIn(story, section, choice.name) : undefined;
  if (kind !== undefined) {
    const path = [section, kind, 'in'];
    return { story: withValue(story, path, [...textsIn(valueAt(story, path)), place]), name: kind };
  }
  const name = freeName(story, section, choice.name);
  const entry = {
    in: section === 'items' ? [place] : place,
    ...pictured(name, choice.picture),
    ...(section === 'people' && { says: ['Hello!'] }),
  };
  return { story: withValue(story, [section, name], entry), name };
}

export function withEvent(story: Manuscript, sentence: Sentence, rest: Entries): Made {
  const command = commandFor(story, sentence);
  const name = freeName(story, 'events', command);
  return { story: withValue(story, ['events', name], { do: [command], ...rest }), name };
}

/** An event that is named after its command goes on being so. Its other wordings were for the old one. */
export function withSentence(story: Manuscript, event: string, sentence: Sentence): Manuscript {
  const [old = ''] = textsIn(valueAt(story, ['events', event, 'do']));
  const command = commandFor(story, sentence);
  const result = withValue(story, ['events', event, 'do'], [command]);
  if (
    idOf(old) === '' ||
    idOf(event).replace(/ \d+$/, '') !== idOf(tidyName(old)).replace(/ \d+$/, '')
  )
    return result;
  return renamed(
    result,
    'events',
    event,
    freeName(withValue(result, ['events', event], undefined), 'events', command),
  );
}

/** A door to see, a key at the start, and the event that joins them. */
export function withLockedDoor(story: Manuscript, side: Side): Manuscript {
  const start = keyIn(story, 'places', textIn(story.start)) ?? side.place;
  const colour =
    ['', 'gold ', 'tiny ', 'rusty ', 'silver '].find((each) =>
      ['key', 'door'].every((noun) => freeName(story, 'items', each + noun) === each + noun),
    ) ?? 'old ';
  const door = withCast(story, 'things', side.place, {
    name: `${colour}door`,
    picture: 'wooden-door',
  });
  const key = withCast(door.story, 'items', start, {
    name: freeName(door.story, 'items', `${colour}key`),
    picture: 'key',
  });
  const blocked = `The ${door.name} is locked.`;
  const event = freeName(key.story, 'events', `unlock the ${door.name}`);
  const unlocking = {
    do: [`use ${key.name} on ${door.name}`, `open ${door.name}`],
    text: `Click! The ${door.name} swings open.`,
    early: `${blocked} You need a key.`,
  };
  return withWay(withValue(key.story, ['events', event], unlocking), side, {
    blocked,
    until: event,
  });
}

/** What an author most likely wants to happen with something, and no event has yet. */
export function likelySentence(story: Manuscript, section: Cast, name: string): Sentence {
  const items = namesIn(story, 'items').toReversed();
  const ideas: Record<Cast, Sentence[]> = {
    items: ['take', 'use', 'throw'].map((verb) => ({ verb, names: [name] })),
    people: [
      ...items.map((item) => ({ verb: 'give', names: [item, name] })),
      ...['talk to', 'hug'].map((verb) => ({ verb, names: [name] })),
    ],
    things: [
      ...['open', 'push'].map((verb) => ({ verb, names: [name] })),
      ...items.map((item) => ({ verb: 'use', names: [item, name] })),
    ],
  };
  const used = namesIn(story, 'events').flatMap((event) =>
    textsIn(valueAt(story, ['events', event, 'do'])).map(idOf),
  );
  const isLying = textsIn(valueAt(story, [section, name, 'in'])).length === 1;
  const isApt = (idea: Sentence): boolean =>
    !used.includes(idOf(commandFor(story, idea))) && (idea.verb !== 'take' || isLying);
  return ideas[section].find(isApt) ?? { verb: 'touch', names: [name] };
}
