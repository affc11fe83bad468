import { at } from '../../../kit/lookup.ts';
import type { LootId } from '../content/ids.ts';
import { isBlade, isGun, isPotion } from '../content/records.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Gun } from '../content/weapons.ts';
import { centreOf, isInside, type Point, tileCentre } from '../rules/geometry.ts';
import { TILES } from '../rules/tiles.ts';
import type { GunView, PlayerView, RoomView, View } from '../rules/view-types.ts';

/** Damage past this is mostly wasted on a monster that would have died anyway. */
const USEFUL_DAMAGE = 50;

/** Damage a tick, reloads and all. Only a third of a shotgun's pellets land. */
export function worthOf({ damage, clip, shotTicks, reloadTicks, pellets }: Gun): number {
  const hits = pellets ? pellets.count / 3 : 1;
  return (Math.min(damage, USEFUL_DAMAGE) * hits * clip) / (clip * shotTicks + reloadTicks);
}

export function isLoaded({ clip, reserve }: GunView): boolean {
  return clip > 0 || reserve !== 0;
}

function isWanted(loot: LootId, { guns, potions, blade }: PlayerView, tuning: Tuning): boolean {
  if (isPotion(loot, tuning)) return potions.includes(null);
  if (isGun(loot, tuning)) {
    const hasRoom = guns.length < tuning.player.gunSlots;
    return hasRoom || guns.some(({ id }) => id === loot) || !guns.every(isLoaded);
  }
  if (isBlade(loot, tuning)) return tuning.blades[loot].damage > tuning.blades[blade.id].damage;
  return guns.some(({ id, reserve }) => (reserve ?? 0) < (tuning.guns[id].ammo ?? 0));
}

export function liveRoom({ rooms, room }: View): RoomView {
  return at(
    rooms.filter(({ id }) => id === room),
    0,
  );
}

/** The middle of a room may be solid, so this is the first plain floor east of it. */
export function openMiddle({ col, row, cols, rows, tiles }: RoomView): Point {
  const down = (rows - 1) / 2;
  return tileCentre(col + at(tiles, down).indexOf(TILES.floor, (cols - 1) / 2), row + down);
}

/** Between fights: things to pick up, then chests, then new rooms, and the stairs last. One who
 * follows has only his share to pick up. */
export function nextErrand(
  view: View,
  tuning: Tuning,
  tried: ReadonlySet<string>,
  stepsTo: (place: Point) => number,
  follows: boolean,
): Point | undefined {
  const { player, rooms } = view;
  const nearest = <Place extends Point>(places: Place[]): Place | undefined =>
    places.sort((a, b) => stepsTo(a) - stepsTo(b))[0];
  const items = view.items.filter(
    ({ x, y, loot, hunter }) =>
      (hunter === player.seat || (hunter === null && !follows)) &&
      !tried.has(`${x},${y}`) &&
      isWanted(loot, player, tuning),
  );
  if (follows) return nearest(items.filter((item) => isInside(item, liveRoom(view))));
  return (
    nearest(items) ??
    nearest(rooms.filter(({ chest }) => chest === 'shut').map(centreOf)) ??
    nearest(rooms.filter(({ visited, stairs }) => !visited && !stairs).map(openMiddle)) ??
    nearest(rooms.filter(({ stairs }) => stairs).map(centreOf))
  );
}
