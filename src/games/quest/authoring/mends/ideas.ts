// Changes that might mend a world. None is offered until it has been proved.

import { quote } from '../../../../core/base/problems.ts';
import { DIRECTIONS, isDirection } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { isSafe } from '../../rules/facts.ts';
import { type Link, linksOf } from '../../rules/links.ts';
import type { Errand } from '../../rules/solver/errands.ts';
import type { Proof } from '../../rules/solver/prove.ts';
import { placesInReach } from '../../rules/solver/reach.ts';
import type { Path } from '../../rules/world/fields.ts';
import { NONE, type World } from '../../rules/world/world.ts';
import { the } from '../../text/phrases.ts';
import { layoutOf, neighbourOf, withWay } from '../editing/grid.ts';
import { withCast } from '../editing/making.ts';
import {
  entriesIn,
  keyIn,
  type Manuscript,
  textsIn,
  type Value,
  valueAt,
  withValue,
} from '../editing/manuscript.ts';
import { withEvent } from '../editing/plotting.ts';

export interface Mend {
  /** What to do, as a sentence. */
  readonly text: string;
  readonly story: Manuscript;
}

/** A world in both its forms. */
interface Patient {
  readonly story: Manuscript;
  readonly world: World;
}

function keyOf({ path }: { readonly path: Path }): string {
  return String(path[1]);
}

/** Sets or clears a key of a place, an item or an event. Nothing comes of one that would stay as it is. */
function setting(
  { story }: Patient,
  owner: { readonly path: Path },
  key: string,
  value: Value | undefined,
  text: string,
): Mend[] {
  const path = [...owner.path.map(String), key];
  const isIdle = valueAt(story, path.slice(0, 2)) === undefined || valueAt(story, path) === value;
  return isIdle ? [] : [{ text, story: withValue(story, path, value) }];
}

function wayBack({ story, world }: Patient, from: number, to: number): Mend[] {
  if (from === NONE || from === to) return [];
  const [back, here] = [at(world.places, from), at(world.places, to)];
  const made = withCast(story, 'things', keyOf(here), {
    name: 'secret tunnel',
    picture: 'wooden-door',
  });
  const text = `Add a secret tunnel from ${here.name} back to ${back.name}.`;
  return [{ text, story: withValue(made.story, ['things', made.name, 'leads to'], keyOf(back)) }];
}

function tunnel(patient: Patient, one: number, other: number): Mend[] {
  const text = `Join ${at(patient.world.places, one).name} and ${at(patient.world.places, other).name} by a secret tunnel.`;
  return wayBack(patient, one, other)
    .flatMap(({ story }) => wayBack({ ...patient, story }, other, one))
    .map(({ story }) => ({ text, story }));
}

function fountain({ story, world }: Patient, place: number): Mend[] {
  const where = at(world.places, place);
  const made = withCast(story, 'things', keyOf(where), { name: 'fountain', picture: 'fountain' });
  const drinking = {
    text: 'The cool water makes you feel new.',
    heals: `${world.health}`,
    repeats: 'yes',
  };
  const text = `Add a fountain in ${where.name} that gives back hearts.`;
  return isSafe(world, place)
    ? [
        {
          text,
          story: withEvent(made.story, { verb: 'drink', names: [made.name] }, drinking).story,
        },
      ]
    : [];
}

function madeSafe(patient: Patient, place: number): Mend[] {
  const where = at(patient.world.places, place);
  return setting(patient, where, 'danger', undefined, `Make ${where.name} safe.`);
}

/** For a world with so many dangers that mending one only leads to the next. */
function allMadeSafe({ story, world }: Patient): Mend[] {
  const dangers = world.places.filter(({ danger }) => danger !== null);
  const safe = dangers.reduce(
    (each, place) => withValue(each, ['places', keyOf(place), 'danger'], undefined),
    story,
  );
  return dangers.length > 1 ? [{ text: 'Make every place safe.', story: safe }] : [];
}

function forCrossing(patient: Patient, { from, to, direction, unless }: Link): Mend[] {
  const { story, world } = patient;
  const [near, far] = [at(world.places, from), at(world.places, to)];
  const path = ['places', keyOf(near), direction ?? ''];
  const { 'one way': oneWay, ...rest } = entriesIn(valueAt(story, path));
  const between = `the way between ${near.name} and ${far.name}`;
  if (oneWay)
    return [
      {
        text: `Let ${between} go both ways.`,
        story: withValue(story, path, Object.keys(rest).length > 0 ? rest : undefined),
      },
    ];
  if (unless !== NONE && direction && isDirection(direction))
    return [
      {
        text: `Keep ${between} open.`,
        story: withWay(story, { place: keyOf(near), direction }, undefined),
      },
    ];
  const isPlain = at(linksOf(world), to).some(
    (back) => back.to === from && Math.max(back.until, back.without) === NONE,
  );
  return [
    ...madeSafe(patient, to),
    ...madeSafe(patient, from),
    ...(isPlain ? [] : wayBack(patient, from, to)),
  ];
}

function forDeed(patient: Patient, index: number, isLast: boolean): Mend[] {
  const { story, world } = patient;
  const deed = at(world.deeds, index);
  const name = quote(deed.name);
  const written = entriesIn(valueAt(story, deed.path.map(String)));
  const spent = textsIn(written['uses up']);
  const keeping = setting(
    patient,
    deed,
    'uses up',
    undefined,
    `Let the player keep what ${name} uses up.`,
  ).map((mend) => ({
    ...mend,
    story: withValue(
      mend.story,
      [...deed.path.map(String), 'needs'],
      [...textsIn(written.needs), ...spent],
    ),
  }));
  const freeing = world.deeds
    .filter(({ unless }) => unless.includes(index))
    .flatMap((other) => {
      const rest = textsIn(valueAt(story, [...other.path.map(String), 'unless'])).filter(
        (each) => keyIn(story, 'events', each) !== keyOf(deed),
      );
      return setting(
        patient,
        other,
        'unless',
        rest.length > 0 ? rest : undefined,
        `Let ${quote(other.name)} still happen after ${name}.`,
      );
    });
  const shut = linksOf(world)
    .flat()
    .filter(({ unless }) => unless === index);
  const moves = deed.movesTo !== NONE;
  return [
    ...keeping,
    ...freeing,
    ...shut.slice(0, 1).flatMap((link) => forCrossing(patient, link)),
    ...setting(patient, deed, 'hides', undefined, `Let nothing go away in ${name}.`),
    ...setting(patient, deed, 'hurts', undefined, `Let ${name} cost no hearts.`),
    ...(moves ? wayBack(patient, deed.at === NONE ? world.start : deed.at, deed.movesTo) : []),
    ...(moves || deed.heals > 0
      ? setting(patient, deed, 'repeats', 'yes', `Let ${name} happen again.`)
      : []),
    ...(isLast && !deed.isImplied
      ? setting(patient, deed, 'loses', 'yes', `Make ${name} a sad ending, which Undo takes back.`)
      : []),
  ];
}

function forTrap(patient: Patient, { trap, stuck }: Proof & { verdict: 'dead-end' }): Mend[] {
  const { world } = patient;
  const forErrand = (errand: Errand, index: number): Mend[] => {
    if (errand.kind === 'cross') return forCrossing(patient, errand.link);
    if (errand.kind === 'deed') return forDeed(patient, errand.deed, index === 0);
    const item = at(world.things, errand.item);
    return errand.kind === 'eat'
      ? setting(patient, item, 'grows back', 'yes', `Let ${the(item)} grow back.`)
      : [];
  };
  const shores = [stuck.place, ...at(linksOf(world), stuck.place).map(({ to }) => to)];
  const healing =
    stuck.health < world.health ? shores.slice(0, isSafe(world, stuck.place) ? 1 : 3) : [];
  return [
    ...healing.flatMap((place) => fountain(patient, place)),
    ...trap.toReversed().flatMap(forErrand),
    ...wayBack(patient, world.start, stuck.place),
    ...(stuck.health < world.health ? allMadeSafe(patient) : []),
  ];
}

function forNoWin(patient: Patient, { deed, lacks }: Proof & { verdict: 'unwinnable' }): Mend[] {
  const { story, world } = patient;
  const [start, item, event] = [
    at(world.places, world.start),
    world.things[lacks.item ?? NONE],
    at(world.deeds, deed),
  ];
  const places = placesInReach(world);
  const cutOff = [event.at, item?.home ?? NONE].find((place) => place >= 0 && !places.has(place));
  const layout = layoutOf(story);
  const reached = new Set([...places].map((place) => keyOf(at(world.places, place))));
  const openings = [...reached].flatMap((place) =>
    DIRECTIONS.flatMap((direction) => {
      const other = neighbourOf(layout, place, direction);
      const text = `Open the way between ${place} and ${other}.`;
      return other === undefined || reached.has(other)
        ? []
        : { text, story: withWay(story, { place, direction }, undefined) };
    }),
  );
  return [
    ...(item
      ? setting(
          patient,
          item,
          'in',
          item.copies.map(() => keyOf(start)),
          `Move the ${item.copies.length > 1 ? item.plural : item.name} to ${start.name}.`,
        )
      : []),
    ...setting(
      patient,
      event,
      'after',
      undefined,
      `Let ${quote(event.name)} happen without waiting.`,
    ),
    ...openings,
    ...(cutOff === undefined ? [] : tunnel(patient, world.start, cutOff)),
    ...[...places].flatMap((place) => madeSafe(patient, place)),
  ];
}

export function ideasFor(patient: Patient, proof: Proof): Mend[] {
  const ideas =
    proof.verdict === 'dead-end'
      ? forTrap(patient, proof)
      : proof.verdict === 'unwinnable'
        ? forNoWin(patient, proof)
        : [];
  return [...new Map(ideas.map((idea) => [idea.text, idea])).values()];
}
