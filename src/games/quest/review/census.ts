import type { Census } from '../../../core/sim/census.ts';
import type { Named, Quest, View } from '../rules/types.ts';
import type { World } from '../rules/world/world.ts';

const KINDS = ['person', 'item'];

/** A step does not say which world it is in, so this goes by all that a view tells of one. */
function isViewOf(world: World, view: View): boolean {
  return (
    view.title === world.title &&
    view.about === world.about &&
    view.intro === world.intro &&
    view.placeCount === world.places.length &&
    world.places[world.squares[view.square - 1] ?? -1]?.name === view.place
  );
}

/** It meets only what is in the `collected` world, as an egg in another story is another egg. */
export function censusOf(collected: World | undefined): Census<Quest> {
  return {
    kinds: KINDS,
    note({ view, events }, notes): void {
      const isCollected = collected !== undefined && isViewOf(collected, view);
      const meet = ({ kind, id }: Named): void => {
        if (isCollected && KINDS.includes(kind)) notes.offered([kind], id);
      };
      view.sights.forEach(meet);
      let place: string | undefined;
      for (const event of events) {
        if (event.kind === 'arrived') {
          event.scene.sights.forEach(meet);
          place = event.scene.place;
        } else if (event.kind === 'gained' || event.kind === 'appeared') meet(event.thing);
        else if (event.kind === 'lost') {
          if (event.isTold) notes.killedBy(['cause'], 'A sad ending');
          else if (isCollected && place) notes.killedBy(['place'], place);
          else notes.killedBy(['cause'], 'No hearts left');
        }
      }
    },
  };
}
