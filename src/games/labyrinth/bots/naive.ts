import type { Bot } from '../../../core/sim/bot.ts';
import { at } from '../../../kit/lookup.ts';
import { chartOf, walks } from '../rules/chart.ts';
import { beside, exitsOf } from '../rules/maze.ts';
import { hasLoot } from '../rules/purse.ts';
import type { Input, Labyrinth } from '../rules/types.ts';

/** It heads for the nearest new cell, and shoots ahead when the stench is strong. It reads no other clue. */
export const NAIVE: Bot<Labyrinth> = {
  next(view): Input {
    if (view.fight) return { kind: at(view.blows, 0) };
    if (hasLoot(view)) return { kind: 'pick', loot: 'all' };
    const chart = chartOf(view);
    for (const [cell, moves] of walks(chart, () => true)) {
      const direction = exitsOf(chart, cell).find(
        (each) => !chart.seen.has(beside(chart, cell, each)),
      );
      if (!direction) continue;
      const shoots = moves.length === 0 && view.stench === 'strong' && view.arrows > 0;
      return shoots
        ? { kind: 'shoot', direction, distance: 1 }
        : { kind: 'move', direction: moves[0] ?? direction };
    }
    return { kind: 'move', direction: at(view.exits, 0) };
  },
};
