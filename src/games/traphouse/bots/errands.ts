import { at } from '../../../kit/lookup.ts';
import { isPotion } from '../content/potions.ts';
import type { LootId } from '../content/tuning.ts';
import { GUNS, type Gun, type GunId, isGun } from '../content/weapons.ts';
import { centreOf, type Point, tileCentre } from '../rules/geometry.ts';
import { TILES } from '../rules/tiles.ts';
import type { GunView, PlayerView, RoomView, View } from '../rules/view-types.ts';

/** Damage a tick, reloads and all. Only some of a shotgun's pellets land. */
export function worthOf(id: GunId): number {
  const { damage, clip, shotTicks, reloadTicks, pellets }: Gun = GUNS[id];
  return (Math.min(damage, 50) * (pellets ? 4 : 1) * clip) / (clip * shotTicks + reloadTicks);
}

export function isLoaded({ clip, reserve }: GunView): boolean {
  return clip > 0 || reserve !== 0;
}

function isWanted(loot: LootId, { guns, potions, blade }: PlayerView): boolean {
  if (isPotion(loot)) return potions.includes(null);
  if (isGun(loot))
    return guns.length < 3 || guns.some(({ id }) => id === loot) || !guns.every(isLoaded);
  if (loot === 'sword') return blade.id !== 'sword';
  const isShort = guns.some(({ id, reserve }) => (reserve ?? 0) < (GUNS[id].ammo ?? 0));
  return loot !== 'knife' && isShort;
}

/** The middle of a room may be solid, so this is the first plain floor east of it. */
function openMiddle({ col, row, cols, rows, tiles }: RoomView): Point {
  const down = (rows - 1) / 2;
  return tileCentre(col + at(tiles, down).indexOf(TILES.floor, (cols - 1) / 2), row + down);
}

/** Between fights: things to pick up, then chests, then new rooms, and the stairs last. */
export function nextErrand(
  view: View,
  tried: ReadonlySet<string>,
  stepsTo: (place: Point) => number,
): Point | undefined {
  const { player, rooms } = view;
  const nearest = <Place extends Point>(places: Place[]): Place | undefined =>
    places.sort((a, b) => stepsTo(a) - stepsTo(b))[0];
  return (
    nearest(
      view.items.filter(({ x, y, loot }) => !tried.has(`${x},${y}`) && isWanted(loot, player)),
    ) ??
    nearest(rooms.filter(({ chest }) => chest === 'shut').map(centreOf)) ??
    nearest(rooms.filter(({ visited, stairs }) => !visited && !stairs).map(openMiddle)) ??
    nearest(rooms.filter(({ stairs }) => stairs).map(centreOf))
  );
}
