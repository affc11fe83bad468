// What a form offers for each kind of value.

import {
  keyIn,
  type Manuscript,
  namesIn,
  type Value,
  withValue,
} from '../../../authoring/editing/manuscript.ts';
import { SECTIONS } from '../../../authoring/editing/references.ts';
import type { Shape, Subject } from '../../../rules/world/fields.ts';

const LIGHTS = /lamp|torch|candle|lantern|light/i;

/** Nothing is offered its own name. */
export function optionsFor(
  story: Manuscript,
  subject: Subject,
  [section, own]: readonly string[],
): string[] {
  const names = SECTIONS[subject].flatMap((each) =>
    namesIn(story, each).filter((name) => each !== section || name !== own),
  );
  // A place comes before a thing of the same name.
  const homes = names.filter(
    (name) => !keyIn(story, 'things', name) || (keyIn(story, 'places', name) ?? name) === name,
  );
  return subject === 'home' ? [...new Set([...homes, 'backpack'])] : names;
}

/** What a key holds when it is first added. Undefined if there is nothing that it could name. */
export function firstValue(
  story: Manuscript,
  shape: Shape,
  path: readonly string[],
  used: readonly string[] = [],
): Value | undefined {
  switch (shape.kind) {
    case 'flag':
      return 'yes';
    case 'number':
      return shape.least === 0 ? '10' : path.length === 1 ? '3' : '1';
    case 'list': {
      const first = firstValue(story, shape.item, path);
      return first === undefined ? undefined : [first];
    }
    case 'table':
      return shape.of && optionsFor(story, shape.of, path).length === 0 ? undefined : {};
    case 'record': {
      // A guess at a light would be a key as often as not.
      if (path.at(-1) === 'dark')
        return withValue(
          {},
          ['without'],
          namesIn(story, 'items').findLast((name) => LIGHTS.test(name)),
        );
      const [key = ''] = [...shape.required, shape.short];
      const field = shape.fields[key]?.[0];
      const first = field && firstValue(story, field.shape, [...path, key]);
      return first === undefined ? (shape.required.length > 0 ? undefined : {}) : { [key]: first };
    }
    default: {
      if (shape.names === 'picture') return path[0] === 'events' ? 'fireworks' : 'sun';
      return shape.names
        ? optionsFor(story, shape.names, path).findLast((name) => !used.includes(name))
        : '';
    }
  }
}
