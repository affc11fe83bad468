// What a blow comes to, once a monster's shield, armour and ailments are counted.

import type { Ailment } from '../../content/effects.ts';
import { TRAP_KINDS } from '../../content/ids.ts';
import type { Tuning } from '../../content/tuning.ts';
import { bonus } from '../player.ts';
import type { Monster } from '../state.ts';
import type { Blow, World } from '../world.ts';
import { about, facingOf, toughness } from '../world.ts';

/** The cosine of the widest angle from its front that a shield covers. */
const SHIELD_ARC = 0.35;

function isHelpless({ ailments }: Monster): boolean {
  return Boolean(ailments.frozen || ailments.held || ailments.dazed);
}

export function isGuarding(monster: Monster, { breeds }: Tuning): boolean {
  return (
    breeds[monster.kind].hasShield === true && monster.stance === 'chasing' && !isHelpless(monster)
  );
}

export function ail({ tuning, events }: World, monster: Monster, ailment: Ailment): void {
  const { ailments } = monster;
  const { immune, phases } = tuning.breeds[monster.kind];
  if (immune?.includes(ailment) || (ailment === 'burning' && ailments.wet)) return;
  // Nothing stops a boss: ice and jaws only slow it.
  const kept = phases && (ailment === 'frozen' || ailment === 'held') ? 'chilled' : ailment;
  const given = kept === 'chilled' && ailments.wet && !phases ? 'frozen' : kept;
  if (given === 'wet') delete ailments.burning;
  if (!ailments[given]) events.push({ kind: 'ailed', ailment: given, ...about(monster) });
  ailments[given] = tuning.elements.ailmentTicks[given];
  const isStopped = !phases && (given === 'frozen' || given === 'dazed') && monster.attack;
  if (isStopped)
    Object.assign(monster, { stance: 'recovering', timer: 0, attack: null, bursts: 0 });
}

/** Traps grow with the monsters as the floors go down. Weapons do not. */
function trapFactor(world: World, monster: Monster, { hunter, by }: Blow): number {
  const { state, tuning } = world;
  const isOnBoss = tuning.breeds[monster.kind].phases && TRAP_KINDS.some((kind) => kind === by);
  if (isOnBoss) ail(world, monster, 'dazed');
  return (
    (1 + (toughness(state, tuning) - 1) * tuning.elements.trapGrowth) *
    (1 + bonus(hunter, 'trapDamage', tuning)) *
    (isOnBoss ? tuning.elements.boss.trapDamage : 1)
  );
}

/** 0 if a shield turns it. */
export function weigh(world: World, monster: Monster, blow: Blow): number {
  const { tuning, events } = world;
  const { shatter, boss } = tuning.elements;
  const { armour = 0, phases } = tuning.breeds[monster.kind];
  const { ailments } = monster;
  const { manner, way, hunter } = blow;
  const isWeapon = manner === 'shot' || manner === 'swing';
  const facing = facingOf(monster);
  if (
    isWeapon &&
    isGuarding(monster, tuning) &&
    way.x * facing.x + way.y * facing.y < -SHIELD_ARC
  ) {
    events.push({ kind: 'blocked', ...about(monster) });
    return 0;
  }
  let damage = blow.damage;
  if (isHelpless(monster))
    damage *= (phases ? boss.dazedDamage : 1) + bonus(hunter, 'helplessDamage', tuning);
  else if (isWeapon) damage *= 1 - armour;
  if (manner === 'trap') damage *= trapFactor(world, monster, blow);
  if (ailments.frozen && blow.damage >= shatter.leastDamage) {
    delete ailments.frozen;
    damage *= shatter.factor;
    events.push({ kind: 'shattered', ...about(monster) });
  }
  // A bullet's spark is enough.
  if (ailments.oiled && manner === 'shot') ail(world, monster, 'burning');
  return Math.max(1, Math.round(damage));
}
