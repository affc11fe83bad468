import { capitalised, counted } from '../../../kit/prose.ts';
import { TILE } from '../content/units.ts';
import { centreOf, type Point } from '../rules/geometry.ts';
import type { View } from '../rules/view-types.ts';

export function bearing(from: Point, to: Point): string {
  const upDown = Math.abs(to.y - from.y) < TILE ? '' : to.y < from.y ? 'north' : 'south';
  const sideways = Math.abs(to.x - from.x) < TILE ? '' : to.x < from.x ? 'west' : 'east';
  return upDown || sideways ? `to the ${[upDown, sideways].filter(Boolean).join('-')}` : 'here';
}

export function mapInWords({ rooms, room: present }: View): string {
  const here = centreOf(
    rooms.find(({ id }) => id === present) ?? { col: 0, row: 0, cols: 0, rows: 0 },
  );
  const tally = new Map<string, { noun: string; where: string; count: number }>();
  for (const room of rooms) {
    const noun = room.stairs ? 'stairs' : room.chest === 'shut' ? 'chest' : 'new room';
    if (noun === 'new room' && room.visited) continue;
    const where = bearing(here, centreOf(room));
    tally.set(noun + where, { noun, where, count: (tally.get(noun + where)?.count ?? 0) + 1 });
  }
  const notes = [...tally.values()].map(({ noun, where, count }) => {
    const things = noun === 'stairs' ? noun : count > 1 ? counted(count, noun) : `a ${noun}`;
    return `${capitalised(things)} ${where}.`;
  });
  const visited = rooms.filter((room) => room.visited).length;
  return [`${counted(visited, 'room')} visited.`, ...notes].join(' ');
}
