import { keysOf } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Floor } from './floor-types.ts';
import { type Area, type Point, tileOf } from './geometry.ts';
import { clipSize, maxHp } from './player.ts';
import { gatesOf } from './scratch.ts';
import { partySize } from './settings.ts';
import type { Player, State } from './state.ts';
import { Terrain } from './terrain.ts';
import { trapsIn } from './trap-timing.ts';
import { roomOf } from './world.ts';

/** What makes a well-formed state impossible, or null if play can go on from it. */
export function faultIn(state: State, tuning: Tuning): string | null {
  const { floor, players, checkpoint } = state;
  if (!holdsTogether(floor) || state.room >= floor.rooms.length)
    return 'its floor does not hold together';
  if (floor.rooms.some((room, index) => room.phase === 'fighting' && index !== state.room)) {
    return 'a fight is on in a room that the player is not in';
  }
  if (![...players, ...(checkpoint?.players ?? [])].every((player) => isPossible(player, tuning))) {
    return 'the player has what he never could';
  }
  if (!isSeated(state) || !holdsClaims(state)) return 'something belongs to nobody';
  if (players.every(({ hp }) => hp === 0) !== (state.killedBy !== null))
    return 'its ending does not fit';
  const terrain = new Terrain(floor, gatesOf(state));
  const isInWall = ({ x, y }: Point): boolean => terrain.isSolid(tileOf(x), tileOf(y));
  if (players.some(isInWall) || state.monsters.some(isInWall)) return 'someone is inside a wall';
  const isStill = ({ vx, vy }: { vx: number; vy: number }): boolean =>
    Math.abs(vx) + Math.abs(vy) < 1;
  return state.bullets.some(isStill) || state.missiles.some(isStill)
    ? 'a shot hangs in the air'
    : null;
}

function isSeated({
  options,
  items,
  players,
  checkpoint,
  bullets,
  fuses,
  pools,
  gadgets,
  claims,
  monsters,
}: State): boolean {
  const inOrder = (party: readonly Player[]): boolean =>
    party.length === partySize(options) &&
    party.every(
      ({ seat, hp, ghost }, index) =>
        seat === index && (ghost !== undefined) === (hp === 0 && party.length > 1),
    );
  const seats = [
    ...[...bullets, ...fuses, ...pools, ...gadgets, ...claims, ...items].map(
      (thing) => thing?.hunter ?? 0,
    ),
    ...monsters.map(({ foe }) => foe),
  ];
  return (
    inOrder(players) &&
    inOrder(checkpoint?.players ?? players) &&
    seats.every((seat) => seat < players.length)
  );
}

function holdsClaims(state: State): boolean {
  return state.claims.length === 0 || state.claims.length === trapsIn(roomOf(state)).length;
}

function holdsTogether({ cols, rows, rooms, corridors }: Floor): boolean {
  const fits = (area: Area): boolean =>
    area.col + area.cols <= cols && area.row + area.rows <= rows;
  return (
    rooms.every(
      (room) =>
        fits(room) &&
        room.tiles.length === room.rows &&
        room.tiles.every((line) => line.length === room.cols),
    ) && corridors.every((corridor) => fits(corridor) && Math.max(...corridor.rooms) < rooms.length)
  );
}

function isPossible(player: Player, tuning: Tuning): boolean {
  const gunsFit = player.guns.every(({ id, clip, reserve }) => {
    const { ammo } = tuning.guns[id];
    return (
      clip <= clipSize(id, player, tuning) &&
      (ammo === null ? reserve === null : (reserve ?? ammo + 1) <= ammo)
    );
  });
  const perksFit = keysOf(player.perks).every((id) => {
    const { most } = tuning.perks[id];
    return most === null || (player.perks[id] ?? 0) <= most;
  });
  const holdsGun = player.guns[0]?.id === 'm1911' && player.gunSlot < player.guns.length;
  return gunsFit && perksFit && holdsGun && player.hp <= maxHp(player, tuning);
}
