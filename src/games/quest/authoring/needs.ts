import { at } from '../../../kit/lookup.ts';
import { type Link, linksOf } from '../rules/links.ts';
import { forerunnersOf } from '../rules/world/forerunners.ts';
import { NONE, type World } from '../rules/world/world.ts';

/** The places that cannot be reached from the start without a link that waits on this event. */
function placesBehind(world: World, deed: number): Set<number> {
  const comesFrom = (thing: number): boolean =>
    world.things[thing]?.shownBy.join() === String(deed);
  const waits = ({ until, without, through }: Link): boolean =>
    until === deed || comesFrom(without) || comesFrom(through);
  const links = linksOf(world);
  if (!links.some((each) => each.some(waits)) && at(world.deeds, deed).movesTo === NONE)
    return new Set();
  const reach = (except: number): Set<number> => {
    const reached = new Set([world.start]);
    for (const place of reached) {
      for (const link of links[place] ?? [])
        if (except === NONE || !waits(link)) reached.add(link.to);
      for (const [other, { at: from, movesTo }] of world.deeds.entries()) {
        if (other !== except && movesTo !== NONE && (from === place || from === NONE))
          reached.add(movesTo);
      }
    }
    return reached;
  };
  const without = reach(deed);
  return new Set([...reach(NONE)].filter((place) => !without.has(place)));
}

/** For each event, those that it needs directly: by name, for an item, or to open the way to it. */
export function needsOf(world: World): number[][] {
  const behind = world.deeds.map((_, deed) => placesBehind(world, deed));
  const all = world.deeds.map(({ after, needs, present, at: place }) => {
    const things = [...needs, ...present].map((thing) => at(world.things, thing));
    const places = [place, ...things.map(({ home }) => home)];
    const doors = [...behind.keys()].filter((door) =>
      places.some((each) => at(behind, door).has(each)),
    );
    return [...new Set([...after, ...things.flatMap(({ shownBy }) => shownBy), ...doors])];
  });
  const forerunners = forerunnersOf(all);
  const isImplied = (need: number, direct: readonly number[]): boolean =>
    direct.some(
      (other) =>
        other !== need && at(forerunners, other).has(need) && !at(forerunners, need).has(other),
    );
  return all.map((direct) => direct.filter((need) => !isImplied(need, direct)));
}
