// The effects that reach beyond a hunter's own body.

import type { GadgetId } from '../../content/campaign/gadgets.ts';
import type { Effect } from '../../content/effects.ts';
import { isGadget, isGun, isPotion } from '../../content/records.ts';
import type { Point } from '../geometry.ts';
import { distance, FULL_TURN, heading, tileOf, toward, turned } from '../geometry.ts';
import { hurtMonster, monstersIn, push } from '../harm.ts';
import { launch } from '../launch.ts';
import { nearestOf } from '../party.ts';
import { bonus } from '../player.ts';
import { load } from '../shooting.ts';
import type { Monster, Player } from '../state.ts';
import type { Blow, Cause, World } from '../world.ts';
import { isStanding, report, retain } from '../world.ts';
import { claimNear } from './claims.ts';
import { ail } from './defences.ts';
import { ignite, pour } from './pools.ts';

const GADGET_RADIUS = 12;

function blowOf({ by, hunter, isTrap, way }: Cause, damage: number): Blow {
  return { damage, by, manner: isTrap ? 'trap' : 'other', hunter, way, knockback: 0 };
}

function reached(world: World, cause: Cause, radius: number | undefined): Monster[] {
  if (radius) return monstersIn(world, cause, radius);
  return cause.target && isStanding(cause.target) ? [cause.target] : [];
}

function burst(world: World, cause: Cause, damage: number, radius: number): void {
  const knockback = world.tuning.elements.blastShove;
  world.events.push({ kind: 'blast', x: cause.x, y: cause.y, radius });
  for (const monster of monstersIn(world, cause, radius))
    hurtMonster(world, monster, {
      ...blowOf(cause, damage),
      way: toward(cause, monster),
      knockback,
    });
  ignite(world, cause, radius, cause.hunter.seat);
}

/** It jumps to whoever is nearest, and water carries it further and harder. */
function shock(world: World, cause: Cause, damage: number, jumps: number): void {
  const { arcReach, conduction } = world.tuning.elements;
  const struck: Monster[] = [];
  for (let from: Point = cause; struck.length < jumps; ) {
    const { x, y } = from;
    const open = monstersIn(world, from, arcReach * conduction).filter(
      (monster) =>
        !struck.includes(monster) &&
        (monster.ailments.wet || distance(monster, { x, y }) <= arcReach),
    );
    const next = nearestOf(open, from);
    if (!next) return;
    world.events.push({ kind: 'arced', x, y, dx: next.x - x, dy: next.y - y });
    hurtMonster(world, next, blowOf(cause, next.ailments.wet ? damage * conduction : damage));
    struck.push(next);
    from = next;
  }
}

/** Wherever it ends up, in a pit or a fire, is that hunter's doing. */
export function shove(
  world: World,
  hunter: Player,
  monster: Monster,
  way: Point,
  force: number,
): void {
  monster.foe = hunter.seat;
  push(world, monster, way, force / world.tuning.breeds[monster.kind].weight);
}

function hurl(world: World, cause: Cause, force: number, radius: number | undefined): void {
  const { tuning, events } = world;
  const strength = force * (1 + bonus(cause.hunter, 'shove', tuning));
  if (radius && force > 0) events.push({ kind: 'shoved', x: cause.x, y: cause.y, radius });
  for (const monster of reached(world, cause, radius))
    shove(world, cause.hunter, monster, radius ? toward(cause, monster) : cause.way, strength);
}

/** It slides to its place, and so never ends in a wall or a pit. */
export function setGadget(
  world: World,
  hunter: Player,
  kind: GadgetId,
  from: Point,
  far: number,
): void {
  const { state, tuning, scratch } = world;
  const terrain = scratch.terrain(state);
  const { x, y } = heading(hunter.aim);
  const place = { x: from.x, y: from.y };
  if (terrain.isSolid(tileOf(place.x), tileOf(place.y))) return;
  terrain.slide(place, x * far, y * far, GADGET_RADIUS);
  if (state.gadgets.length >= tuning.elements.mostGadgets) state.gadgets.shift();
  const { uses } = tuning.gadgets[kind];
  state.gadgets.push({
    id: state.nextId++,
    kind,
    ...place,
    hunter: hunter.seat,
    aim: hunter.aim,
    uses,
    restTicks: 0,
    age: 0,
  });
  report(world, hunter, { kind: 'gadget-set', gadget: kind, ...place });
}

export function enactOnHouse(world: World, effect: Effect, cause: Cause): void {
  const { state, tuning } = world;
  const { hunter } = cause;
  switch (effect.do) {
    case 'hurt':
      for (const monster of reached(world, cause, undefined))
        hurtMonster(world, monster, blowOf(cause, effect.damage));
      break;
    case 'blast':
      burst(world, cause, effect.damage, effect.radius);
      break;
    case 'afflict':
      for (const monster of reached(world, cause, effect.radius))
        ail(world, monster, effect.ailment);
      break;
    case 'shove':
      hurl(world, cause, effect.force, effect.radius);
      break;
    case 'pool':
      pour(world, cause, effect.kind, effect.radius, hunter.seat);
      break;
    case 'arc':
      shock(world, cause, effect.damage, effect.jumps);
      break;
    case 'shoot':
      for (let index = 0; isGun(effect.gun, tuning) && index < effect.count; index++)
        launch(
          world,
          hunter,
          effect.gun,
          cause,
          turned(cause.way, (index * FULL_TURN) / effect.count),
          1,
        );
      break;
    case 'set':
      if (isGadget(effect.gadget, tuning)) setGadget(world, hunter, effect.gadget, cause, 0);
      break;
    case 'claim':
      claimNear(world, hunter, cause, effect.radius);
      break;
    case 'clear-shots':
      retain(state.missiles, ({ kind, x, y }) => {
        const isStopped = distance(cause, { x, y }) <= effect.radius;
        if (isStopped) report(world, hunter, { kind: 'deflected', missile: kind, x, y });
        return !isStopped;
      });
      break;
    case 'reload':
      load(world, hunter);
      break;
    case 'surge':
      if (isPotion(effect.potion, tuning))
        hunter.effects[effect.potion] = Math.max(hunter.effects[effect.potion] ?? 0, effect.ticks);
      break;
    case 'recharge':
      if (effect.what === 'skill')
        hunter.skillTicks = Math.max(0, hunter.skillTicks - effect.ticks);
      else for (const slot of hunter.belt) slot.ticks = Math.max(0, slot.ticks - effect.ticks);
      break;
    default:
  }
}
