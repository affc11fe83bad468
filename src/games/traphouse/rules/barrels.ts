import { at } from '../../../kit/lookup.ts';
import { distance, isInside, tileCentre, tileOf, toward } from './geometry.ts';
import { hurtMonster, hurtPlayer } from './harm.ts';
import type { Room, State } from './state.ts';
import { TILES } from './tiles.ts';
import { isStanding, retain, type World } from './world.ts';

interface Tile {
  readonly col: number;
  readonly row: number;
}

const KNOCKBACK = 14;

function roomWithBarrel(state: State, { col, row }: Tile): Room | undefined {
  const room = state.floor.rooms.find((each) => isInside(tileCentre(col, row), each));
  return room?.tiles[row - room.row]?.[col - room.col] === TILES.barrel ? room : undefined;
}

/** False if there is no barrel there. */
export function lightFuse(
  world: World,
  { col, row }: Tile,
  ticks = world.tuning.traps.barrel.fuseTicks,
): boolean {
  const { state, events } = world;
  if (!roomWithBarrel(state, { col, row })) return false;
  if (state.fuses.some((fuse) => fuse.col === col && fuse.row === row)) return true;
  state.fuses.push({ col, row, ticks });
  events.push({ kind: 'fuse-lit', ...tileCentre(col, row) });
  return true;
}

export function burnFuses(world: World): void {
  const { fuses } = world.state;
  const spent = fuses.filter((fuse) => --fuse.ticks === 0);
  retain(fuses, (fuse) => fuse.ticks > 0);
  for (const fuse of spent) removeBarrel(world, fuse);
  for (const fuse of spent) explode(world, fuse);
}

function removeBarrel({ state, scratch }: World, tile: Tile): void {
  const room = roomWithBarrel(state, tile);
  if (!room) return;
  const line = at(room.tiles, tile.row - room.row);
  const across = tile.col - room.col;
  room.tiles[tile.row - room.row] = line.slice(0, across) + TILES.floor + line.slice(across + 1);
  scratch.forgetTerrain();
}

function explode(world: World, { col, row }: Tile): void {
  const { state, tuning, scratch, events } = world;
  const { radius, chainTicks, ...damage } = tuning.traps.barrel;
  const centre = tileCentre(col, row);
  const terrain = scratch.terrain(state);
  events.push({ kind: 'blast', ...centre, radius });

  for (const monster of state.monsters) {
    const inReach = distance(centre, monster) <= radius + tuning.breeds[monster.kind].radius;
    if (!isStanding(monster) || !inReach || !terrain.sees(centre, monster)) continue;
    hurtMonster(world, monster, {
      damage: damage.monster,
      by: 'barrel',
      way: toward(centre, monster),
      knockback: KNOCKBACK,
    });
  }
  if (distance(centre, state.player) <= radius && terrain.sees(centre, state.player)) {
    hurtPlayer(world, damage.player, 'barrel', toward(centre, state.player));
  }
  const span = tileOf(radius);
  for (let down = -span; down <= span; down++) {
    for (let across = -span; across <= span; across++) {
      const tile = { col: col + across, row: row + down };
      if (distance(centre, tileCentre(tile.col, tile.row)) <= radius)
        lightFuse(world, tile, chainTicks);
    }
  }
}
