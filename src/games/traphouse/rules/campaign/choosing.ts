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

/** Choices and journeys take a tick of their own. Of two who choose one thing, the first has it. */
export function runErrands(world: World, input: Input): boolean {
  const { state, tuning } = world;
  const errands = state.players
    .map((player) => ({ player, intent: intentOf(input, player.seat) }))
    .filter(({ intent }) => intent.choose || intent.go !== undefined);
  if (errands.length === 0) return false;
  const shown = offersIn(state, tuning);
  for (const { player, intent } of errands) {
    const chosen = shown[(intent.choose ?? 0) - 1];
    if (chosen)
      use(
        world,
        player,
        offersIn(state, tuning).find((offer) => isSame(offer, chosen)),
      );
  }
  const { player, intent } = errands.find((each) => !each.intent.choose) ?? {};
  if (player && intent?.go !== undefined && canGoTo(state, intent.go))
    travel(world, player, intent.go);
  return true;
}
