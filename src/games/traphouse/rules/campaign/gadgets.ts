// A hunter's skill, his belt, and the traps that he has set.

import { enact } from '../effects.ts';
import { heading, toward } from '../geometry.ts';
import { monstersIn } from '../harm.ts';
import type { Intent } from '../input.ts';
import { isHeld } from '../input.ts';
import { hunterAt, nearestOf } from '../party.ts';
import { bonus } from '../player.ts';
import type { Monster, Player, SetGadget } from '../state.ts';
import type { World } from '../world.ts';
import { causeAt, notice, report, retain } from '../world.ts';
import { setGadget } from './effects.ts';

/** A thrown trap takes this long to land. */
export const LANDING_TICKS = 10;

export function handleKit(world: World, player: Player, input: Intent): void {
  const { tuning } = world;
  const recharge = 1 + bonus(player, 'trapRecharge', tuning);
  for (const slot of player.belt) slot.ticks = Math.max(0, slot.ticks - recharge);
  player.skillTicks = Math.max(0, player.skillTicks - 1);
  if (isHeld(input, 'trap')) setTrap(world, player);
  if (isHeld(input, 'skill')) useSkill(world, player);
}

/** The first that is ready, so that pressing again lays the next beside it. */
function setTrap(world: World, player: Player): void {
  const { gadgets, elements } = world.tuning;
  const slot = player.belt.find(({ ticks }) => ticks === 0);
  if (!slot) {
    report(world, player, { kind: 'denied', reason: 'no-trap' });
    return;
  }
  slot.ticks = gadgets[slot.id].rechargeTicks;
  setGadget(world, player, slot.id, player, elements.throwReach);
}

function useSkill(world: World, player: Player): void {
  if (!player.character || player.skillTicks > 0) {
    report(world, player, { kind: 'denied', reason: 'no-skill' });
    return;
  }
  const { restTicks, effects } = world.tuning.characters[player.character].skill;
  player.skillTicks = restTicks;
  report(world, player, { kind: 'skill-used' });
  enact(world, effects, causeAt(player, 'skill'));
  notice(world, 'skill', player);
}

function runGadget(world: World, gadget: SetGadget): void {
  const { state, tuning } = world;
  const { sprungBy, radius, restTicks, lifeTicks, effects } = tuning.gadgets[gadget.kind];
  gadget.restTicks = Math.max(0, gadget.restTicks - 1);
  const isOver = ++gadget.age >= lifeTicks;
  const isWaiting = sprungBy !== 'time' && gadget.restTicks === 0 && gadget.age >= LANDING_TICKS;
  const prey = isWaiting ? monstersIn(world, gadget, radius) : [];
  const walks = ({ kind, ailments }: Monster): boolean =>
    !tuning.breeds[kind].flies && !ailments.held;
  const target = nearestOf(sprungBy === 'step' ? prey.filter(walks) : prey, gadget);
  if (target || (sprungBy === 'time' && isOver)) {
    const { x, y, kind } = gadget;
    const hunter = hunterAt(state, gadget.hunter);
    const way = target && sprungBy === 'sight' ? toward(gadget, target) : heading(gadget.aim);
    Object.assign(gadget, { uses: gadget.uses - 1, restTicks });
    report(world, hunter, { kind: 'gadget-sprung', gadget: kind, x, y });
    enact(world, effects, { x, y, way, hunter, by: kind, isTrap: true, target });
  }
  if (isOver) gadget.uses = 0;
}

export function runGadgets(world: World): void {
  for (const gadget of [...world.state.gadgets]) runGadget(world, gadget);
  retain(world.state.gadgets, ({ uses }) => uses > 0);
}
