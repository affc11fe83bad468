import { at } from '../../../kit/lookup.ts';
import { thingsByPlace } from './scene.ts';
import { type State, type Tuning, worldIn } from './types.ts';

/** A seed changes only the order in which people say their lines, so this is the world's layout. */
export function spoil(state: State, tuning: Tuning): object {
  const world = worldIn(tuning);
  const contents = thingsByPlace(world, state);
  const places = world.places.map(({ name, row, col, danger }, place) => ({
    row,
    col,
    name,
    danger: danger !== null,
    has: contents.get(place)?.map((thing) => at(world.things, thing).name) ?? [],
  }));
  const { row, col } = at(world.places, world.start);
  return {
    title: world.title,
    start: [row, col],
    places,
    events: world.deeds.map(({ name }) => name),
  };
}
