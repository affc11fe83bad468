import type { Room } from './floor-types.ts';
import { isInside, tileCentre, tilesNear, toward } from './geometry.ts';
import { hurtMonster, hurtPlayersIn, monstersIn } from './harm.ts';
import { hunterAt } from './party.ts';
import type { State } from './state.ts';
import { TILES } from './tiles.ts';
import { retain, setTile, tileIn, type World } from './world.ts';

interface Tile {
  readonly col: number;
  readonly row: number;
}

const KNOCKBACK = 14;

function roomWithBarrel(state: State, { col, row }: Tile): Room | undefined {
  const room = state.floor.rooms.find((each) => isInside(tileCentre(col, row), each));
  return room && tileIn(room, col, row) === TILES.barrel ? room : undefined;
}

/** False if there is no barrel there. */
export function lightFuse(
  world: World,
  { col, row }: Tile,
  hunter: number,
  ticks = world.tuning.traps.barrel.fuseTicks,
): boolean {
  const { state, events } = world;
  if (!roomWithBarrel(state, { col, row })) return false;
  if (state.fuses.some((fuse) => fuse.col === col && fuse.row === row)) return true;
  state.fuses.push({ col, row, hunter, ticks });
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
  setTile(room, tile.col, tile.row, TILES.floor);
  scratch.forgetTerrain();
}

function explode(world: World, { col, row, hunter: seat }: State['fuses'][number]): void {
  const { state, tuning, events } = world;
  const { radius, chainTicks, ...damage } = tuning.traps.barrel;
  const centre = tileCentre(col, row);
  const hunter = hunterAt(state, seat);
  const blow = {
    damage: damage.monster,
    by: 'barrel',
    manner: 'trap',
    knockback: KNOCKBACK,
  } as const;
  events.push({ kind: 'blast', ...centre, radius });
  for (const monster of monstersIn(world, centre, radius))
    hurtMonster(world, monster, {
      ...blow,
      hunter,
      way: toward(centre, monster),
    });
  // Hunters do not hurt one another, so only he who lit it need stand back.
  hurtPlayersIn(world, centre, radius, damage.player, 'barrel', centre, [hunter]);
  for (const tile of tilesNear(centre, radius)) lightFuse(world, tile, seat, chainTicks);
}
