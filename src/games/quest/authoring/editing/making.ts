// New parts of a story, each ready to play as it is made.

import { capitalised } from '../../../../kit/prose.ts';
import { idOf } from '../../rules/world/names.ts';
import { layoutOf, rearranged, type Side, type Square, withWay } from './grid.ts';
import {
  type Cast,
  type Entries,
  keyIn,
  type Manuscript,
  startOf,
  textsIn,
  valueAt,
  withValue,
} from './manuscript.ts';
import { freeName, tidyName } from './naming.ts';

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

function firstWords(place: string): string {
  const where =
    /(beach|hill|peak|path|track|journey|staircase|bridge|moon|island|roof|farm)$/i.test(place)
      ? 'on'
      : /(party|picnic|pond|gate|hive|lava|nest|lake|fair|zoo)$/i.test(place)
        ? 'at'
        : 'in';
  if (/^home$/i.test(place)) return 'You are at home.';
  return `You are ${where} ${/^(the |my |\S+['’]s |\p{Lu}\S* \p{Lu})/u.test(place) ? '' : 'the '}${place}.`;
}

export function withPlace(story: Manuscript, square: Square, choice: Choice): Made {
  const [name, called] = [freeName(story, 'places', choice.name), tidyName(choice.name)];
  const place = {
    text: firstWords(called),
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

/** A door to see, a key at the start, and the event that joins them. */
export function withLockedDoor(story: Manuscript, side: Side): Manuscript {
  const start = startOf(story) ?? side.place;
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
    hides: [door.name],
    early: `${blocked} You need a key.`,
  };
  return withWay(withValue(key.story, ['events', event], unlocking), side, {
    blocked,
    until: event,
  });
}
