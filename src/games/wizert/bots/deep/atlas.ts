import { type Direction, STEPS } from '../../../../kit/directions.ts';
import type { Event } from '../../rules/deep/events.ts';
import type { Scene } from '../../rules/deep/types.ts';
import type { DoorView, View } from '../../rules/deep/view-types.ts';

/** A room that the bot has stood in, placed by counting its own steps. */
export interface Spot {
  readonly scene: Scene;
  readonly place: number;
  /** Steps to the stairs, less those from the landing, by the draught. */
  readonly height: number;
  doors: readonly DoorView[];
  holds: View['holds'];
  offers: View['offers'];
}

/** A way to stand in a room: the first door to take, or none if he is there. */
export interface Route {
  readonly spot: Spot;
  readonly first: Direction | undefined;
  readonly steps: number;
}

const ROW = 100;

function placeBeyond({ place }: Spot, direction: Direction): number {
  return place + STEPS[direction].row * ROW + STEPS[direction].col;
}

export function hasFoes({ heard }: DoorView): boolean {
  return heard.some(({ of, hasEcho }) => of === 'foe' || hasEcho);
}

/** What a bot remembers of one floor. */
export class Atlas {
  private readonly spots = new Map<number, Spot>();
  private current: Spot | undefined;

  /** It must be shown every view, fights too, so that it misses no step. */
  note(view: View, events: readonly Event[]): Spot {
    if (events.some(({ kind }) => kind === 'descended')) {
      this.spots.clear();
      this.current = undefined;
    }
    const { scene, doors, holds, offers } = view;
    const door = events.findLast((event) => event.kind === 'entered')?.door;
    const from = this.current;
    const hasDraught = from?.doors.find(({ direction }) => direction === door)?.hasDraught;
    const spot = [...this.spots.values()].find((each) => each.scene === scene) ?? {
      scene,
      place: from && door ? placeBeyond(from, door) : 0,
      height: (from?.height ?? 0) + (hasDraught ? -1 : 1),
      doors,
      holds,
      offers,
    };
    this.spots.set(spot.place, spot);
    this.current = spot;
    if (view.fight) return spot;
    Object.assign(spot, { doors, holds, offers });
    // What is heard of a room now holds for every door into it.
    const news = new Map(
      doors
        .filter(({ way }) => way !== 'wall')
        .map((each) => [placeBeyond(spot, each.direction), each.heard]),
    );
    if (view.sleepers.length === 0) news.set(spot.place, []);
    for (const other of this.spots.values())
      other.doors = other.doors.map((each) => ({
        ...each,
        heard: news.get(placeBeyond(other, each.direction)) ?? each.heard,
      }));
    return spot;
  }

  behind(spot: Spot, { direction }: DoorView): Spot | undefined {
    return this.spots.get(placeBeyond(spot, direction));
  }

  /** The rooms that can be reached without a fight, nearest first. */
  routes(from: Spot): Route[] {
    const routes: Route[] = [{ spot: from, first: undefined, steps: 0 }];
    for (const { spot, first, steps } of routes) {
      for (const door of spot.doors) {
        const next =
          (door.way === 'open' || door.way === 'sealed') &&
          !hasFoes(door) &&
          this.behind(spot, door);
        if (next && !routes.some((route) => route.spot === next))
          routes.push({ spot: next, first: first ?? door.direction, steps: steps + 1 });
      }
    }
    return routes;
  }
}
