// Where a floor lies in the house.

import { mix } from '../../../../core/base/hash.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Descent, Route, Wing } from '../../content/campaign/descent.ts';
import type { Tuning } from '../../content/tuning.ts';
import { isGentle } from '../settings.ts';
import type { State } from '../state.ts';
import type { World } from '../world.ts';

export function floorsInHouse({ wings, floorsAWing }: Descent): number {
  return wings.length * floorsAWing;
}

export function wingOn(level: number, { wings, floorsAWing }: Descent): Wing {
  return at(wings, Math.floor((level - 1) / floorsAWing) % wings.length);
}

export function routeOf(id: string, { routes }: Descent): Route {
  const route = routes[id];
  if (!route) throw new RangeError(`There are no stairs called ${id}.`);
  return route;
}

/** What this floor's two stairs lead to. The last floor has one way out, which has no route. */
export function routesDown({ houseSeed, level }: State, descent: Descent): string[] {
  if (level % floorsInHouse(descent) === 0) return [];
  const open = Object.keys(descent.routes).filter((id) => id !== descent.firstRoute);
  // Mixed and not rolled, as it is asked on every tick.
  const mixed = mix(mix(0, houseSeed), level) >>> 4;
  const first = at(open.splice(mixed % open.length, 1), 0);
  return [first, at(open, (mixed >>> 8) % open.length)];
}

/** What a boss's health is multiplied by. Its record gives it for its own floor, the first time round. */
export function bossToughness({ level, options }: State, { descent }: Tuning): number {
  if (!descent) return 1;
  return (
    (1 + Math.floor((level - 1) / floorsInHouse(descent))) *
    (isGentle(options) ? descent.assistedBoss : 1)
  );
}

export function isDrawnChampion({
  state: { progress },
  tuning: { descent },
  dice,
}: World): boolean {
  if (!progress || !descent) return false;
  return dice.chance(descent.laws.champions + (routeOf(progress.route, descent).champions ?? 0));
}
