import { heading } from './geometry.ts';
import { type Input, isHeld } from './input.ts';
import { bonus, clipSize, factor, gunInHand } from './player.ts';
import type { CarriedGun } from './state.ts';
import type { World } from './world.ts';

export function handleGuns(world: World, input: Input): void {
  const {
    state: { player },
    tuning,
  } = world;
  const pace = factor(player, 'speed', tuning) * (1 + bonus(player, 'hair-trigger', tuning));
  // What is left over from one shot carries to the next, so that any pace comes out exactly.
  for (const gun of player.guns) gun.cooldown = gun.cooldown > 0 ? gun.cooldown - pace : 0;
  player.spread = Math.max(0, player.spread - tuning.player.spreadRecovery);

  if (isHeld(input, 'swap')) holdGun(world, (player.gunSlot + 1) % player.guns.length);
  const gun = gunInHand(player);
  if (player.reloadTicks > 0) goOnReloading(world, gun);
  if (isHeld(input, 'fire') && player.dodgeTicks === 0) pullTrigger(world, gun);
  if (isHeld(input, 'reload') || gun.clip === 0) beginReloading(world, gun);
}

export function holdGun({ state: { player }, events }: World, slot: number): void {
  if (slot === player.gunSlot && !player.bladeInHand) return;
  player.gunSlot = slot;
  player.bladeInHand = false;
  player.reloadTicks = 0;
  player.spread = 0;
  events.push({ kind: 'swapped', weapon: gunInHand(player).id });
}

function pullTrigger(world: World, gun: CarriedGun): void {
  const {
    state: { player },
    tuning,
    events,
  } = world;
  const { shotTicks, loadsByShell } = tuning.guns[gun.id];
  if (gun.cooldown > 0) return;
  if (gun.clip === 0 && gun.reserve === 0) {
    // Nobody is left clicking at a monster: the pistol never runs out.
    events.push({ kind: 'dry', weapon: gun.id });
    holdGun(world, 0);
    gunInHand(player).cooldown = tuning.guns.m1911.shotTicks;
    return;
  }
  if (gun.clip === 0 || (player.reloadTicks > 0 && !loadsByShell)) return;
  player.reloadTicks = 0;
  player.bladeInHand = false;
  gun.clip--;
  gun.cooldown += shotTicks;
  launch(world, gun);
  events.push({ kind: 'shot', weapon: gun.id });
}

function launch({ state, tuning, dice }: World, { id, clip }: CarriedGun): void {
  const { player } = state;
  const gun = tuning.guns[id];
  const lastWord = clip === 0 ? bonus(player, 'last-word', tuning) : 0;
  const strength =
    factor(player, 'attack', tuning) * (1 + bonus(player, 'hollow-points', tuning) + lastWord);
  const aim = player.aim + (player.spread > 0 ? dice.between(-player.spread, player.spread) : 0);
  player.spread = Math.min(gun.mostSpread, player.spread + gun.bloom);

  const { count, fan } = gun.pellets ?? { count: 1, fan: 0 };
  for (let pellet = 0; pellet < count; pellet++) {
    const way = heading(count === 1 ? aim : aim + fan * (pellet / (count - 1) - 0.5));
    // From his centre, so that a muzzle can reach neither through a wall nor past a monster.
    state.bullets.push({
      id: state.nextId++,
      x: player.x,
      y: player.y,
      vx: way.x * gun.bulletSpeed,
      vy: way.y * gun.bulletSpeed,
      damage: Math.round(gun.damage * strength),
      weapon: id,
      pierces: gun.pierces + bonus(player, 'drill-tips', tuning),
      bounces: bonus(player, 'rubber-rounds', tuning),
      hit: [],
    });
  }
}

function roundsWanted({ state: { player }, tuning }: World, gun: CarriedGun): number {
  return Math.min(
    clipSize(gun.id, player, tuning) - gun.clip,
    gun.reserve ?? Number.POSITIVE_INFINITY,
  );
}

function beginReloading(world: World, gun: CarriedGun): void {
  const {
    state: { player },
    tuning,
    events,
  } = world;
  if (player.reloadTicks > 0 || roundsWanted(world, gun) <= 0) return;
  player.reloadTicks = tuning.guns[gun.id].reloadTicks;
  events.push({ kind: 'reloading', weapon: gun.id });
}

function goOnReloading(world: World, gun: CarriedGun): void {
  const {
    state: { player },
    tuning,
    events,
  } = world;
  player.reloadTicks = Math.max(0, player.reloadTicks - 1 - bonus(player, 'quick-hands', tuning));
  if (player.reloadTicks > 0) return;
  const { loadsByShell, reloadTicks } = tuning.guns[gun.id];
  const wanted = roundsWanted(world, gun);
  const rounds = loadsByShell ? Math.min(1, wanted) : wanted;
  gun.clip += rounds;
  if (gun.reserve !== null) gun.reserve -= rounds;
  if (rounds < wanted) player.reloadTicks = reloadTicks;
  events.push({ kind: rounds < wanted ? 'shell-loaded' : 'reloaded', weapon: gun.id });
}
