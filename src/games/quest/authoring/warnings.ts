// What does no harm to a player, but is seldom what the author meant.

import { quote } from '../../../core/base/problems.ts';
import { at } from '../../../kit/lookup.ts';
import { firstFacts } from '../rules/facts.ts';
import { type Link, linksOf } from '../rules/links.ts';
import { placesInReach, reachOf } from '../rules/solver/reach.ts';
import type { Mistake, Path } from '../rules/world/fields.ts';
import { NONE, type World } from '../rules/world/world.ts';

/** Each door costs a search of the whole map. */
const MOST_DOORS = 100;

function warning(path: Path, message: string): Mistake {
  return { path, message, inKey: true };
}

function doorsWalkedRound(world: World): Mistake[] {
  const deeds = [...world.deeds.keys()];
  const doors = linksOf(world)
    .flat()
    .filter(({ until, without }) => until !== NONE || without !== NONE);
  const isFirstSide = (door: Link): boolean =>
    doors.find(
      ({ from, to }) => from + to === door.from + door.to && [from, to].includes(door.to),
    ) === door;
  return doors
    .slice(0, MOST_DOORS)
    .filter(isFirstSide)
    .flatMap(({ from, to, until, without }) => {
      const isAlike = (link: Link): boolean => link.until === until && link.without === without;
      const { places } = reachOf(
        world,
        firstFacts(world),
        deeds.filter((deed) => deed !== until),
        isAlike,
      );
      const [near, far] = [at(world.places, from), at(world.places, to)];
      const message = `The player can walk round the door between ${near.name} and ${far.name}. Add a wall, unless it is a short cut.`;
      return places.has(from) && places.has(to) ? warning(near.path, message) : [];
    });
}

function unneeded(world: World): Mistake[] {
  const gates = [
    ...linksOf(world).flat(),
    ...world.places.flatMap(({ dark }) => (dark ? { ...dark, unless: NONE } : [])),
  ];
  const wanted = new Set([
    ...gates.map(({ without }) => without),
    ...world.deeds.flatMap(({ needs, takes, phrases }) => [
      ...needs,
      takes,
      ...phrases.flatMap(({ things }) => things),
    ]),
  ]);
  const awaited = new Set([
    ...gates.flatMap(({ until, unless }) => [until, unless]),
    ...world.deeds.flatMap(({ after, unless }) => [...after, ...unless]),
    ...[...world.places, ...world.things].flatMap(({ guises }) => guises.map(({ after }) => after)),
  ]);
  const items = world.things.filter(
    ({ copies, points, heals }, item) =>
      copies[0] === item && !wanted.has(item) && points + heals === 0,
  );
  const deeds = world.deeds.filter((deed, index) => {
    const { gives, shows, hides, hurts, heals, points, movesTo, wins, loses, answer } = deed;
    const effects = gives.length + shows.length + hides.length + hurts + heals + points;
    return (
      !awaited.has(index) && effects === 0 && movesTo === NONE && !wins && !loses && answer === null
    );
  });
  return [
    ...items.map(({ name, path }) =>
      warning(path, `Nothing needs ${quote(name)}. Use it in an event, or keep it just for fun.`),
    ),
    ...deeds.map(({ name, path }) =>
      warning(
        path,
        `Nothing needs the event ${quote(name)}. Let it give or open something, or keep it just for fun.`,
      ),
    ),
  ];
}

export function warningsAbout(world: World): Mistake[] {
  const places = placesInReach(world);
  const unreached = world.places
    .filter((_, place) => !places.has(place))
    .map(({ name, path }) =>
      warning(
        path,
        `The player can never get to ${name}. Check that it touches another place, and that a way into it can be opened.`,
      ),
    );
  return [...unreached, ...doorsWalkedRound(world), ...unneeded(world)];
}
