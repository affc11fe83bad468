import { drawBow } from './campaign/bow.ts';
import { heading } from './geometry.ts';
import type { Intent } from './input.ts';
import { isHeld } from './input.ts';
import { launch } from './launch.ts';
import { bonus, clipSize, factor, gunInHand } from './player.ts';
import type { CarriedGun, Player } from './state.ts';
import type { World } from './world.ts';
import { notice, report } from './world.ts';

export function handleGuns(world: World, player: Player, input: Intent): void {
  const { tuning } = world;
  const pace = factor(player, 'attackSpeed', tuning) * (1 + bonus(player, 'fireRate', tuning));
  // What is left over from one shot carries to the next, so that any pace comes out exactly.
  for (const gun of player.guns) gun.cooldown = gun.cooldown > 0 ? gun.cooldown - pace : 0;
  player.spread = Math.max(0, player.spread - tuning.player.spreadRecovery);

  if (isHeld(input, 'swap')) holdGun(world, player, (player.gunSlot + 1) % player.guns.length);
  const gun = gunInHand(player);
  if (player.reloadTicks > 0) goOnReloading(world, player, gun);
  const isFiring = isHeld(input, 'fire') && player.dodgeTicks === 0;
  const fullDraw = tuning.guns[gun.id].quirk?.drawTicks;
  const draw =
    fullDraw && gun.clip > 0 ? drawBow(player, isFiring ? pace : 0, fullDraw) : Number(isFiring);
  if (draw > 0) pullTrigger(world, player, gun, draw);
  if (isHeld(input, 'reload') || gun.clip === 0) beginReloading(world, player, gun);
}

export function holdGun(world: World, player: Player, slot: number): void {
  if (slot === player.gunSlot && !player.bladeInHand) return;
  Object.assign(player, {
    gunSlot: slot,
    bladeInHand: false,
    reloadTicks: 0,
    spread: 0,
    drawTicks: 0,
  });
  report(world, player, { kind: 'swapped', weapon: gunInHand(player).id });
}

function pullTrigger(world: World, player: Player, gun: CarriedGun, draw: number): void {
  const { tuning } = world;
  const { shotTicks, loadsByShell } = tuning.guns[gun.id];
  if (gun.cooldown > 0) return;
  if (gun.clip === 0 && gun.reserve === 0) {
    // Nobody is left clicking at a monster: the pistol never runs out.
    report(world, player, { kind: 'dry', weapon: gun.id });
    holdGun(world, player, 0);
    gunInHand(player).cooldown = tuning.guns.m1911.shotTicks;
    return;
  }
  if (gun.clip === 0 || (player.reloadTicks > 0 && !loadsByShell)) return;
  player.reloadTicks = 0;
  player.bladeInHand = false;
  gun.clip--;
  gun.cooldown += shotTicks;
  fire(world, player, gun, draw);
  report(world, player, { kind: 'shot', weapon: gun.id });
  if (gun.clip === 0) notice(world, 'reload', player);
}

function fire(world: World, player: Player, { id, clip }: CarriedGun, draw: number): void {
  const { tuning, dice } = world;
  const gun = tuning.guns[id];
  const lastRound = clip === 0 ? bonus(player, 'lastRound', tuning) : 0;
  const strength =
    factor(player, 'damage', tuning) * (1 + bonus(player, 'gunDamage', tuning) + lastRound) * draw;
  const aim = player.aim + (player.spread > 0 ? dice.between(-player.spread, player.spread) : 0);
  player.spread = Math.min(gun.mostSpread, player.spread + gun.bloom);

  const { count, fan } = gun.pellets ?? { count: 1, fan: 0 };
  for (let pellet = 0; pellet < count; pellet++) {
    const way = heading(count === 1 ? aim : aim + fan * (pellet / (count - 1) - 0.5));
    launch(world, player, id, player, way, strength);
  }
}

function roundsWanted({ tuning }: World, player: Player, gun: CarriedGun): number {
  return Math.min(
    clipSize(gun.id, player, tuning) - gun.clip,
    gun.reserve ?? Number.POSITIVE_INFINITY,
  );
}

/** Gives true if the clip has room for more, and there are more. */
export function load(world: World, player: Player, most = Number.POSITIVE_INFINITY): boolean {
  const gun = gunInHand(player);
  const wanted = roundsWanted(world, player, gun);
  const rounds = Math.min(most, wanted);
  gun.clip += rounds;
  if (gun.reserve !== null) gun.reserve -= rounds;
  player.reloadTicks = 0;
  return rounds < wanted;
}

function beginReloading(world: World, player: Player, gun: CarriedGun): void {
  if (player.reloadTicks > 0 || roundsWanted(world, player, gun) <= 0) return;
  player.reloadTicks = world.tuning.guns[gun.id].reloadTicks;
  report(world, player, { kind: 'reloading', weapon: gun.id });
}

function goOnReloading(world: World, player: Player, gun: CarriedGun): void {
  const { tuning } = world;
  player.reloadTicks = Math.max(0, player.reloadTicks - 1 - bonus(player, 'reloadRate', tuning));
  if (player.reloadTicks > 0) return;
  const { loadsByShell, reloadTicks } = tuning.guns[gun.id];
  const wantsMore = load(world, player, loadsByShell ? 1 : undefined);
  if (wantsMore) player.reloadTicks = reloadTicks;
  report(world, player, { kind: wantsMore ? 'shell-loaded' : 'reloaded', weapon: gun.id });
}
