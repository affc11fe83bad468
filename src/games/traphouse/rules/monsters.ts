import type { Tuning } from '../content/tuning.ts';
import { seconds } from '../content/units.ts';
import { rise, summon } from './arrivals.ts';
import { chooseAttack, release } from './attacks.ts';
import { collide } from './campaign/slams.ts';
import { luresFor, stream, urge, vigour } from './campaign/tricks.ts';
import type { Point } from './geometry.ts';
import { distance, heading, length } from './geometry.ts';
import { hurtPlayer, nextPhaseAt } from './harm.ts';
import { hunted, monsterPace } from './party.ts';
import type { Monster } from './state.ts';
import { about, facingOf, isStanding, type World } from './world.ts';

const NOWHERE: readonly Point[] = [];
const ROAR_TICKS = seconds(1.2);
const PUSH_KEPT_EACH_TICK = 0.78;
const LEAST_PUSH = 0.1;
/** The share of an overlap that each of two monsters gives way by in a tick. */
const GIVE = 0.5;
const FASTEST_GIVE = 4;
/** A prime number of tenths of a degree, which sends monsters on one spot different ways. */
const SCATTER_ANGLE = 1373;

export function moveMonsters(world: World): void {
  const { state, tuning } = world;
  const slowed = monsterPace(state, tuning);
  // Wind-ups are never quickened, so that an attack can be read on any floor.
  const { eachFloor, most } = tuning.floors.quickening;
  const haste = 1 + Math.min(most, eachFloor * (state.level - 1));
  for (const monster of state.monsters) {
    if (monster.stance === 'asleep' || monster.hp === 0) continue;
    const pace =
      tuning.hasElements && monster.stance !== 'rising' ? slowed * vigour(world, monster) : slowed;
    monster.timer = Math.max(0, monster.timer - pace);
    monster.restTicks = Math.max(0, monster.restTicks - pace * haste * restRate(monster, tuning));
    monster.trapTicks = Math.max(0, monster.trapTicks - 1);
    if (isStanding(monster)) beginPhaseIfDue(world, monster);
    if (pace > 0) act(world, monster, monster.stance === 'chasing' ? pace * haste : pace);
    recoil(world, monster);
  }
}

/** A boss's rest begins only once a step of its routine is over, so that there is always a time to hit back. */
function restRate({ kind, attack }: Monster, { breeds, attacks, descent }: Tuning): number {
  if (!breeds[kind].hasRoutine) return 1;
  return attack && attacks[attack].restTicks ? 0 : (descent?.laws.bossHaste ?? 1);
}

function act(world: World, monster: Monster, pace: number): void {
  if (monster.stance === 'chasing' || monster.stance === 'burrowing') {
    const lures = world.state.gadgets.length > 0 ? luresFor(world, monster) : NOWHERE;
    if (lures.length > 0 || !chooseAttack(world, monster)) chase(world, monster, pace, lures);
  } else if (monster.stance === 'leaping') leap(world, monster, pace);
  else if (monster.timer > 0) return;
  else if (monster.stance === 'rising') rise(world, monster);
  else if (monster.stance === 'streaming') stream(world, monster);
  else if (monster.stance === 'winding' && monster.attack) release(world, monster, monster.attack);
  else {
    if (monster.stance === 'down') world.events.push({ kind: 'risen', ...about(monster) });
    monster.stance = world.tuning.breeds[monster.kind].burrows ? 'burrowing' : 'chasing';
    monster.attack = null;
  }
}

function beginPhaseIfDue(world: World, monster: Monster): void {
  const { tuning, events } = world;
  const phase = tuning.breeds[monster.kind].phases?.[monster.stage];
  if (!phase || monster.hp > (nextPhaseAt(world, monster) ?? 0)) return;
  monster.stage++;
  Object.assign(monster, {
    stance: 'recovering',
    timer: ROAR_TICKS,
    attack: null,
    bursts: 0,
    routine: 0,
  });
  summon(world, phase.minions, tuning.arrival.minionGapTicks, monster.id);
  events.push({ kind: 'roared', ...about(monster) });
}

function chase(world: World, monster: Monster, fullPace: number, lures: readonly Point[]): void {
  const { state, tuning, scratch } = world;
  const { speed, radius } = tuning.breeds[monster.kind];
  const isLured = lures.length > 0;
  const way = scratch
    .flow(state, isLured ? 'lures' : 'hunters')
    .direction(monster, isLured ? lures : hunted(state));
  const pace = tuning.hasElements && !isLured ? fullPace * urge(world, monster) : fullPace;
  monster.reachX = way.x;
  monster.reachY = way.y;
  let dx = way.x * speed * pace;
  let dy = way.y * speed * pace;

  let giveX = 0;
  let giveY = 0;
  for (const other of scratch.crowd.near(monster.x, monster.y, radius + FASTEST_GIVE)) {
    if (other === monster || !isStanding(other)) continue;
    const apart = length(monster.x - other.x, monster.y - other.y);
    const overlap = radius + tuning.breeds[other.kind].radius - apart;
    if (overlap <= 0) continue;
    const scattered = apart === 0 ? heading(monster.id * SCATTER_ANGLE) : null;
    giveX += (scattered?.x ?? (monster.x - other.x) / apart) * overlap * GIVE;
    giveY += (scattered?.y ?? (monster.y - other.y) / apart) * overlap * GIVE;
  }
  const excess = Math.max(1, length(giveX, giveY) / FASTEST_GIVE);
  dx += giveX / excess;
  dy += giveY / excess;
  scratch.terrain(state).slide(monster, dx, dy, radius);
}

function leap(world: World, monster: Monster, pace: number): void {
  const { state, tuning, scratch } = world;
  const attack = monster.attack && tuning.attacks[monster.attack];
  const { radius } = tuning.breeds[monster.kind];
  const way = facingOf(monster);
  const speed = monster.ailments.held ? 0 : (attack?.leap?.speed ?? 0) * pace;
  scratch.terrain(state).slide(monster, way.x * speed, way.y * speed, radius);
  const caught = hunted(state).find(
    (player) =>
      player.dodgeTicks === 0 && distance(monster, player) <= radius + tuning.player.radius,
  );
  if (caught) hurtPlayer(world, caught, attack?.leap?.damage ?? 0, monster.kind, way);
  if (!caught && monster.timer > 0) return;
  monster.stance = 'recovering';
  monster.timer = attack?.recoverTicks ?? 0;
}

/** Carries out knockback. */
function recoil(world: World, monster: Monster): void {
  if (monster.pushX === 0 && monster.pushY === 0) return;
  const { state, tuning, scratch } = world;
  if (tuning.hasElements) collide(world, monster);
  scratch
    .terrain(state)
    .slide(monster, monster.pushX, monster.pushY, tuning.breeds[monster.kind].radius);
  const kept = length(monster.pushX, monster.pushY) < LEAST_PUSH ? 0 : PUSH_KEPT_EACH_TICK;
  monster.pushX *= kept;
  monster.pushY *= kept;
}
