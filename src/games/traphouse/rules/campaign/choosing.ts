import type { Input } from '../input.ts';
import { intentOf } from '../input.ts';
import type { Usable } from '../usables.ts';
import { use } from '../using.ts';
import type { World } from '../world.ts';
import { travel } from './errands.ts';
import { canGoTo, offersIn } from './offers.ts';

function isSame(one: Usable, other: Usable): boolean {
  return one.kind === 'item' && other.kind === 'item'
    ? one.item === other.item
    : one.kind === other.kind && one.x === other.x;
}

/** Of two who choose one thing, the first has it. True if anyone chose. */
function takeChoices(world: World, input: Input): boolean {
  const { state, tuning } = world;
  let shown: Usable[] | undefined;
  for (const player of state.players) {
    const { choose } = intentOf(input, player.seat);
    if (!choose) continue;
    const left = offersIn(state, tuning);
    shown ??= left;
    const chosen = shown[choose - 1];
    use(world, player, chosen && left.find((offer) => isSame(offer, chosen)));
  }
  return shown !== undefined;
}

/** The party goes where the first to ask wants, if it still can. True if anyone asked. */
function takeJourney(world: World, input: Input): boolean {
  for (const player of world.state.players) {
    const { choose, go } = intentOf(input, player.seat);
    if (choose || go === undefined) continue;
    if (canGoTo(world.state, go)) travel(world, player, go);
    return true;
  }
  return false;
}

/** Choices and journeys take a tick of their own. True if this was one. */
export function runErrands(world: World, input: Input): boolean {
  const hasChosen = takeChoices(world, input);
  return takeJourney(world, input) || hasChosen;
}
