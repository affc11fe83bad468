import type { Result } from '../../../core/sim/contract.ts';
import { at, keysOf } from '../../../kit/lookup.ts';
import { effectOf, type PerkId } from '../content/perks.ts';
import { isBlade, isGun, isPotion } from '../content/records.ts';
import type { LootId, Tuning } from '../content/tuning.ts';
import { tileCentre } from './geometry.ts';
import { DOWN_TICKS, isWarded } from './harm.ts';
import { gunSlotToGiveUp } from './pack.ts';
import { clipSize, gunInHand, maxHp } from './player.ts';
import { leverOf } from './range.ts';
import { gatesOf } from './scratch.ts';
import type { Monster, Player, Room, State } from './state.ts';
import { threatsOf } from './threats.ts';
import { findTraps, isArmed, trapPhase } from './trap-timing.ts';
import { hasStairs, usable } from './using.ts';
import type { MonsterView, PerkView, PlayerView, Prompt, RoomView, View } from './view-types.ts';
import { roomOf } from './world.ts';

export function view(state: State, tuning: Tuning): View {
  const { floor } = state;
  const { looks } = tuning.pools;
  const room = roomOf(state);
  const known = knownRooms(state);
  const monsters = state.monsters.map((monster) => monsterView(state, monster, tuning));
  return {
    mode: state.options.mode,
    tick: state.tick,
    level: state.level,
    look: at(looks, (state.level - 1) % looks.length),
    score: state.score,
    kills: state.kills,
    retries: state.retries,
    player: playerView(state.player, tuning),
    monsters: monsters.filter(({ stance }) => stance !== 'rising'),
    marks: monsters.filter(({ stance }) => stance === 'rising'),
    bullets: state.bullets.map(({ id, x, y, vx, vy, weapon }) => ({ id, x, y, vx, vy, weapon })),
    missiles: state.missiles.map(({ id, x, y, vx, vy, kind }) => ({ id, x, y, vx, vy, kind })),
    webs: state.webs.map(({ x, y, ticks }) => ({ x, y, ticks, radius: tuning.web.radius })),
    fuses: state.fuses.map(({ col, row }) => ({
      ...tileCentre(col, row),
      radius: tuning.traps.barrel.radius,
    })),
    items: state.items.map(({ id, x, y, loot }) => ({ id, x, y, loot })),
    rooms: floor.rooms.flatMap((each, id) => (known.has(id) ? [roomView(each, id)] : [])),
    corridors: floor.corridors
      .filter(({ rooms }) => rooms.some((id) => known.has(id)))
      .map(({ col, row, cols, rows }) => ({ col, row, cols, rows })),
    room: state.room,
    gates: gatesOf(state),
    traps: (isArmed(room) ? findTraps(room) : []).map((trap) => {
      const { kind, col, row, facing } = trap;
      return { kind, col, row, facing, phase: trapPhase(trap, state.roomTicks, tuning) };
    }),
    lever: leverOf(state),
    prompt: promptOf(state, tuning),
    perks: state.offer.map((id) => perkView(id, tuning)),
    killedBy: state.killedBy,
  };
}

export function result({ player, score, level }: State): Result {
  return { status: player.hp === 0 ? 'lost' : 'playing', score, depth: level };
}

/** A room can be seen into from the next one. */
function knownRooms({ floor }: State): Set<number> {
  const joined = floor.corridors.filter(({ rooms }) =>
    rooms.some((id) => at(floor.rooms, id).visited),
  );
  return new Set([0, ...joined.flatMap(({ rooms }) => rooms)]);
}

function roomView(room: Room, id: number): RoomView {
  const { col, row, cols, rows, kind, visited } = room;
  const clear = room.phase === 'clear';
  const chest = room.chest ? 'shut' : 'open';
  const stairs = clear ? 'open' : 'shut';
  return {
    id,
    col,
    row,
    cols,
    rows,
    kind,
    visited,
    clear,
    tiles: [...room.tiles],
    chest: kind === 'treasure' ? chest : null,
    stairs: hasStairs(room) ? stairs : null,
  };
}

function perkView(id: PerkId, { perks }: Tuning): PerkView {
  return { id, name: perks[id].name, effect: effectOf(perks[id]) };
}

function playerView(player: Player, tuning: Tuning): PlayerView {
  const gun = gunInHand(player);
  const blade = tuning.blades[player.blade];
  const through = (left: number, whole: number): number | null =>
    left > 0 ? 1 - left / whole : null;
  return {
    x: player.x,
    y: player.y,
    vx: player.vx,
    vy: player.vy,
    aim: player.aim / 10,
    spread: player.spread / 10,
    hp: player.hp,
    maxHp: maxHp(player, tuning),
    stamina: Math.round(player.stamina),
    maxStamina: tuning.stamina.most,
    sprinting: player.sprinting,
    dodge: through(player.dodgeTicks, tuning.dodge.ticks),
    reload: through(player.reloadTicks, tuning.guns[gun.id].reloadTicks),
    weapon: player.bladeInHand ? player.blade : gun.id,
    clip: gun.clip,
    reserve: gun.reserve,
    guns: player.guns.map(({ id, clip, reserve }) => {
      const { name, rarity } = tuning.guns[id];
      return { id, name, rarity, clip, clipSize: clipSize(id, player, tuning), reserve };
    }),
    gunSlot: player.gunSlot,
    blade: { id: player.blade, name: blade.name, rarity: blade.rarity, reach: blade.reach },
    potions: [...player.potions],
    potionSlot: player.potionSlot,
    effects: tuning.pools.potions
      .map((potion) => ({ potion, ticks: player.effects[potion] ?? 0 }))
      .filter(({ ticks }) => ticks > 0),
    perks: keysOf(player.perks)
      .sort()
      .map((id) => ({ ...perkView(id, tuning), count: player.perks[id] ?? 0 })),
  };
}

function stanceTicks({ stance, attack }: Monster, tuning: Tuning): number | undefined {
  if (stance === 'rising') return tuning.arrival.markTicks;
  if (stance === 'down') return DOWN_TICKS;
  if (!attack) return undefined;
  const { windUpTicks, recoverTicks, leap } = tuning.attacks[attack];
  if (stance === 'leaping') return leap?.ticks;
  return stance === 'winding' ? windUpTicks : recoverTicks;
}

function monsterView(state: State, monster: Monster, tuning: Tuning): MonsterView {
  const { id, kind, x, y, stance, attack } = monster;
  const breed = tuning.breeds[kind];
  const ticks = stanceTicks(monster, tuning);
  return {
    id,
    kind,
    x,
    y,
    stance,
    attack,
    radius: breed.radius,
    progress: ticks ? 1 - monster.timer / ticks : 0,
    facesWest: monster.reachX < 0,
    warded: breed.phases !== undefined && isWarded(state, monster),
    minion: monster.master !== null,
    threats: threatsOf(monster, tuning),
  };
}

function promptOf(state: State, tuning: Tuning): Prompt | null {
  const thing = usable(state, tuning);
  if (!thing) return null;
  const loot = thing.kind === 'item' ? thing.item.loot : null;
  return {
    kind: thing.kind,
    x: thing.x,
    y: thing.y,
    loot,
    drops: loot && displacedBy(loot, state.player, tuning),
  };
}

function displacedBy(loot: LootId, player: Player, tuning: Tuning): LootId | null {
  if (isBlade(loot, tuning)) return player.blade;
  if (isPotion(loot, tuning))
    return player.potions.includes(null) ? null : (player.potions[player.potionSlot] ?? null);
  const hasRoom =
    player.guns.length < tuning.player.gunSlots || player.guns.some(({ id }) => id === loot);
  return isGun(loot, tuning) && !hasRoom ? at(player.guns, gunSlotToGiveUp(player)).id : null;
}
