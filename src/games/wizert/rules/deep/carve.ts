import type { Dice } from '../../../../core/sim/dice.ts';
import { shuffle } from '../../../../kit/chance.ts';
import { at } from '../../../../kit/lookup.ts';
import type { FloorPlan } from '../../content/deep/floors.ts';
import type { Floor, Room } from './types.ts';
import { beyond, costsFrom, setWay } from './ways.ts';

const [SOUTH, EAST] = [1, 2];

/** A floor's bare rooms and doors. Every room can be reached without a key. */
export function carve({ rows, cols, loops, locks }: FloorPlan, dice: Dice): Floor {
  const rooms: Room[] = [];
  const walls: [place: number, side: number][] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const isInner = [row > 0, row < rows - 1, col < cols - 1, col > 0];
      for (const side of [SOUTH, EAST]) if (isInner[side]) walls.push([rooms.length, side]);
      const ways = isInner.map((inner) => (inner ? 'wall' : 'rock'));
      rooms.push({ scene: 'landing', ways, lair: null, prize: null, isSeen: false });
    }
  }
  const floor = { cols, rooms, start: 0, stairs: 0 };
  const parts = rooms.map((_, place) => place);
  const standing = shuffle(dice, walls).filter(([place, side]) => {
    const [near, far] = [at(parts, place), at(parts, beyond(floor, place, side))];
    if (near === far) return true;
    for (let each = 0; each < parts.length; each++) if (parts[each] === far) parts[each] = near;
    setWay(floor, place, side, 'open');
    return false;
  });
  // Each of these closes a loop. Some of the rest stay walls.
  for (const [place, side] of standing.splice(0, loops)) setWay(floor, place, side, 'open');

  const furthest = (costs: number[]): number => costs.indexOf(Math.max(...costs));
  floor.stairs = furthest(costsFrom(floor, dice.between(0, rooms.length - 1)));
  const steps = costsFrom(floor, floor.stairs);
  // A floor should open on a choice of doors.
  const hasChoice = (place: number): boolean =>
    at(rooms, place).ways.filter((way) => way === 'open').length > 1;
  floor.start = furthest(steps.map((count, place) => (hasChoice(place) ? count : 0)));
  const saving = ([place, side]: [number, number]): number =>
    Math.abs(at(steps, place) - at(steps, beyond(floor, place, side)));
  for (const [place, side] of standing.sort((a, b) => saving(b) - saving(a)).slice(0, locks))
    setWay(floor, place, side, 'locked');
  return floor;
}
