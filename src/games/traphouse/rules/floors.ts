import { Dice } from '../../../core/sim/dice.ts';
import { sample, weighted } from '../../../kit/chance.ts';
import { at } from '../../../kit/lookup.ts';
import type { Design } from '../content/designs/design.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Corridor, Floor, Room } from './floor-types.ts';
import type { Layout } from './layout.ts';
import { layOut, type Plot } from './layout.ts';
import { drawLoot } from './loot.ts';

/** Tiles between the insides of neighbouring rooms, at the least, and round the whole floor. */
const GAP = 4;
const CORRIDOR_WIDTH = 3;

export function generateFloor(houseSeed: number, level: number, tuning: Tuning): Floor {
  const dice = Dice.seeded(`${houseSeed}/${level}`);
  const layout = layOut(dice, level, tuning);
  const mostItems = tuning.pools.perks.reduce((sum, id) => {
    const { raises, amount, most } = tuning.perks[id];
    return raises.includes('chestItems') ? sum + amount * (most ?? 1) : sum;
  }, tuning.floors.chestItems);
  return buildFloor(layout, chooseDesigns(dice, layout.plots, tuning), (plot) => ({
    waves: wavesFor(dice, plot, level, tuning),
    chest: plot.kind === 'treasure' ? drawLoot(dice, tuning, mostItems) : null,
  }));
}

/** Gives each plot its design, its place and what `fill` says that it holds. */
export function buildFloor(
  { plots, links }: Layout,
  designs: readonly Design[],
  fill: (plot: Plot) => Pick<Room, 'waves' | 'chest'>,
): Floor {
  const columns = centreLines(
    plots.map(({ across }, index) => [across, at(at(designs, index), 0).length]),
  );
  const rows = centreLines(plots.map(({ down }, index) => [down, at(designs, index).length]));

  const rooms = plots.map((plot, index): Room => {
    const tiles = [...at(designs, index)];
    const size = { cols: at(tiles, 0).length, rows: tiles.length };
    const { waves, chest } = fill(plot);
    return {
      col: (columns.centres.get(plot.across) ?? 0) - (size.cols - 1) / 2,
      row: (rows.centres.get(plot.down) ?? 0) - (size.rows - 1) / 2,
      ...size,
      kind: plot.kind,
      tiles,
      phase: waves.length > 0 && !chest ? 'waiting' : 'clear',
      visited: plot.kind === 'spawn',
      waves,
      chest,
    };
  });
  return {
    cols: columns.size,
    rows: rows.size,
    rooms,
    corridors: links.map((link) => join(rooms, link)),
  };
}

/** No design is used twice on a floor. */
function chooseDesigns(dice: Dice, plots: readonly Plot[], tuning: Tuning): Design[] {
  const decks = new Map<Plot['kind'], string[]>();
  return plots.map(({ kind }, index) => {
    const deck = decks.get(kind) ?? sample(dice, tuning.pools.rooms[shelfOf(kind)]);
    decks.set(kind, deck);
    const name = at(deck, plots.slice(0, index).filter((plot) => plot.kind === kind).length);
    return designOf(kind, name, tuning);
  });
}

/** The side rooms' designs are kept with those of the chests. */
function shelfOf(kind: Plot['kind']): keyof Tuning['designs'] {
  return kind === 'spawn' || kind === 'fight' || kind === 'stairs' || kind === 'boss'
    ? kind
    : 'treasure';
}

export function designOf(kind: Plot['kind'], name: string, { designs }: Tuning): Design {
  const design = designs[shelfOf(kind)][name];
  if (!design) throw new RangeError(`There is no ${kind} room called ${name}.`);
  return design;
}

/** Each line of the grid is as wide as its widest room, which keeps the corridors short. */
function centreLines(rooms: readonly (readonly [line: number, size: number])[]): {
  centres: Map<number, number>;
  size: number;
} {
  const lines = [...new Set(rooms.map(([line]) => line))].sort((a, b) => a - b);
  const centres = new Map<number, number>();
  let size = GAP;
  for (const line of lines) {
    const widest = Math.max(...rooms.filter(([other]) => other === line).map(([, width]) => width));
    centres.set(line, size + (widest - 1) / 2);
    size += widest + GAP;
  }
  return { centres, size };
}

function join(rooms: readonly Room[], link: readonly [number, number]): Corridor {
  const [one, other] = [at(rooms, link[0]), at(rooms, link[1])];
  const middleRow = (room: Room): number => room.row + (room.rows - CORRIDOR_WIDTH) / 2;
  if (middleRow(one) === middleRow(other)) {
    const col = Math.min(one.col + one.cols, other.col + other.cols);
    return {
      col,
      row: middleRow(one),
      cols: Math.max(one.col, other.col) - col,
      rows: CORRIDOR_WIDTH,
      rooms: link,
    };
  }
  const row = Math.min(one.row + one.rows, other.row + other.rows);
  const col = one.col + (one.cols - CORRIDOR_WIDTH) / 2;
  return { col, row, cols: CORRIDOR_WIDTH, rows: Math.max(one.row, other.row) - row, rooms: link };
}

export function drawMonster(dice: Dice, level: number, { families }: Tuning): MonsterKind {
  const { members } = weighted(dice, families);
  return weighted(
    dice,
    members.filter(({ fromFloor }) => fromFloor <= level),
  ).kind;
}

function wavesFor(
  dice: Dice,
  { kind, depth }: Plot,
  level: number,
  tuning: Tuning,
): MonsterKind[][] {
  if (kind === 'spawn' || kind === 'treasure') return [];
  if (kind === 'boss') return [['demon']];
  const { crowd, strayDemons } = tuning.floors;
  // The very first fights are one small wave. Later ones have two, and the stairs one more.
  const count = (level === 1 && depth <= 2 ? 1 : 2) + (kind === 'stairs' && level > 1 ? 1 : 0);
  const size = Math.min(crowd.most, Math.floor(crowd.base + crowd.eachFloor * level));
  const waves = Array.from({ length: count }, () =>
    Array.from({ length: size + dice.between(0, 2) }, () => drawMonster(dice, level, tuning)),
  );
  if (level >= strayDemons.fromFloor && dice.chance(strayDemons.chance))
    waves[count - 1] = ['demon'];
  return waves;
}
