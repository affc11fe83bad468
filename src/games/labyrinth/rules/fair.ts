import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { isClear, nextErrand, quarryIn } from './certainty.ts';
import { deduce, type Lore } from './deduce.ts';
import { beside, exitsOf, neighbours, positionOf } from './maze.ts';
import { breezeAt, stenchAt } from './senses.ts';
import type { Dungeon, SeenCell } from './types.ts';

/** The solver's walk through a copy of a dungeon. It learns a cell only by standing in it. */
class Trial {
  readonly located = new Set<number>();
  moves = 0;
  arrows: number;
  here: number;
  private readonly dungeon: Dungeon;
  private readonly exits: number[];
  private readonly seen = new Map<number, SeenCell>();
  private readonly slain = new Map<number, number>();

  constructor(dungeon: Dungeon, tuning: Tuning) {
    this.dungeon = { ...dungeon, cells: dungeon.cells.map((cell) => ({ ...cell })) };
    this.exits = dungeon.exits.map(() => 0);
    this.arrows = tuning.startingArrows;
    this.here = dungeon.start;
    this.visit(dungeon.start);
  }

  get lore(): Lore {
    const { rows, cols } = this.dungeon;
    const chart = { rows, cols, exits: this.exits, here: this.here, seen: this.seen };
    return { chart, slain: this.slain, hasStrayKill: false };
  }

  get hasWon(): boolean {
    return this.seen.has(this.dungeon.exit);
  }

  visit(cell: number): void {
    const { dungeon } = this;
    const held = at(dungeon.cells, cell);
    const [row, col] = positionOf(dungeon, cell);
    this.arrows += held.arrows;
    held.arrows = 0;
    this.exits[cell] = at(dungeon.exits, cell);
    this.here = cell;
    this.seen.set(cell, {
      row,
      col,
      exits: [...exitsOf(dungeon, cell)],
      visited: true,
      stench: stenchAt(dungeon, cell),
      stale: false,
      breeze: breezeAt(dungeon, cell),
      pit: false,
      otyugh: null,
      arrows: 0,
      gems: [],
      landmark: null,
    });
  }

  shoot(from: number, cell: number): void {
    const lair = at(this.dungeon.cells, cell);
    this.arrows--;
    lair.otyugh = (lair.otyugh ?? 1) - 1;
    if (lair.otyugh > 0) return;
    this.slain.set(cell, from);
    for (const [each, seen] of this.seen)
      if (seen.stench !== 'none') this.seen.set(each, { ...seen, stale: true });
    this.visit(from);
  }

  /** Goes everywhere that is safe at once, without walking. It is a quick way to rule a dungeon out. */
  rush(): boolean {
    const findings = deduce(this.lore);
    const clear = [...findings].filter(([, finding]) => isClear(finding)).map(([cell]) => cell);
    for (const cell of clear) this.visit(cell);
    if (clear.length > 0) return true;
    const quarry = quarryIn(findings);
    const from = neighbours(this.dungeon, quarry ?? 0).find((cell) => this.seen.has(cell));
    if (quarry === undefined || from === undefined || this.arrows === 0) return false;
    for (const [cell, { otyugh }] of findings) if (otyugh) this.located.add(cell);
    this.shoot(from, quarry);
    for (const [cell, { stale }] of this.seen) if (stale) this.visit(cell);
    return true;
  }

  /** Does what the next hint would say. */
  walk(): boolean {
    const findings = deduce(this.lore);
    const errand = nextErrand(this.lore, findings, this.arrows);
    if (!errand) return false;
    for (const [cell, { otyugh }] of findings) if (otyugh) this.located.add(cell);
    const { purpose, from, facing, steps } = errand;
    this.moves += steps + (purpose === 'explore' ? 1 : 0);
    this.visit(from);
    if (facing && purpose === 'shoot') this.shoot(from, beside(this.dungeon, from, facing));
    else if (facing) this.visit(beside(this.dungeon, from, facing));
    return true;
  }
}

/** The moves in which the solver wins with no guess, or null if the dungeon is not fair. */
export function parOf(dungeon: Dungeon, tuning: Tuning): number | null {
  const otyughs = dungeon.cells.filter(({ otyugh }) => otyugh).length;
  const wanted = Math.min(tuning.generator.otyughsToLocate, otyughs);
  const solved = (pace: 'rush' | 'walk'): Trial | null => {
    const trial = new Trial(dungeon, tuning);
    while (!trial.hasWon && trial[pace]());
    return trial.hasWon && trial.located.size >= wanted ? trial : null;
  };
  return (solved('rush') && solved('walk'))?.moves ?? null;
}
