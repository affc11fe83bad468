import { at } from '../../../kit/lookup.ts';
import { remembering } from '../../../kit/memo.ts';
import { type Facts, isOpen, isShowing } from './facts.ts';
import { HEADINGS, type Heading, NONE, type World } from './world/world.ts';

/** One step from a place to another: by the compass, by stairs, or through a thing that leads there. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly direction: Heading | null;
  readonly through: number;
  readonly until: number;
  readonly unless: number;
  readonly without: number;
}

export type Links = readonly (readonly Link[])[];

/** The links out of each place, open or not. */
export const linksOf = remembering(
  (world: World): Links =>
    world.places.map(({ ways, fixtures }, from) => {
      const plain = {
        from,
        direction: null,
        through: NONE,
        until: NONE,
        unless: NONE,
        without: NONE,
      };
      return [
        ...HEADINGS.map((direction) => {
          const { to, until, unless, without } = ways[direction] ?? { ...plain, to: NONE };
          return { ...plain, direction, to, until, unless, without };
        }),
        ...fixtures.map((through) => ({
          ...plain,
          through,
          to: at(world.things, through).leadsTo,
        })),
      ].filter(({ to }) => to !== NONE);
    }),
);

export function isPassable(world: World, facts: Facts, link: Link): boolean {
  return link.through === NONE ? isOpen(world, facts, link) : isShowing(world, facts, link.through);
}

/** The fewest links from one place to another, or null. */
export function route(
  links: Links,
  from: number,
  to: number,
  isAllowed: (link: Link) => boolean,
): Link[] | null {
  const cameBy = new Map<number, Link | null>([[from, null]]);
  for (const place of cameBy.keys()) {
    if (cameBy.has(to)) break;
    for (const link of at(links, place)) {
      if (!cameBy.has(link.to) && isAllowed(link)) cameBy.set(link.to, link);
    }
  }
  if (!cameBy.has(to)) return null;
  const steps: Link[] = [];
  for (let link = cameBy.get(to); link; link = cameBy.get(link.from)) steps.push(link);
  return steps.reverse();
}
