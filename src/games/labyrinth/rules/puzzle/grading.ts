// Plays a puzzle by the easiest step, to learn how hard it is.

import { at } from '../../../../kit/lookup.ts';
import { hidesStench, type Plan, stenchAt } from './plan.ts';
import { Reasoner } from './reasoner.ts';

export interface Hiding {
  readonly start: number;
  readonly otyughs: readonly number[];
  readonly pits: readonly number[];
}

export interface Trial {
  /** The Otyughs that could not be killed without a guess. */
  readonly left: number;
  /**
   * How often one clue at a time came to a halt. At each, all that any two clues show is learnt at
   * once, so the count depends on no order.
   */
  readonly halts: number;
  /** At one of them it took three clues, or the count of those left. */
  readonly isDeep: boolean;
  /** The Otyughs that were alive at the last of them. */
  readonly leftAtLastHalt: number;
}

export function trial(plan: Plan, { start, otyughs, pits }: Hiding, mayBeDeep: boolean): Trial {
  const reasoner = new Reasoner(plan);
  const flagged = (caves: readonly number[], cellsOf: Plan['around']): Uint8Array => {
    const flags = new Uint8Array(plan.exits.length);
    for (const cave of caves) for (const cell of at(cellsOf, cave)) flags[cell] = 1;
    return flags;
  };
  const [smells, blows] = [flagged(otyughs, plan.around), flagged(pits, plan.beside)];
  const [isVisited, isMet] = [flagged([], []), flagged([], [])];
  const { deadStink, noCount } = plan.laws;
  const canSmell = (cell: number): boolean => !hidesStench(plan, blows[cell] === 1);
  let living = otyughs;
  let ahead = [start];
  let [visited, halts, isDeep, leftAtLastHalt] = [0, 0, false, 0];

  const explore = (): boolean => {
    const before = visited;
    const waiting: number[] = [];
    for (const cell of ahead) {
      if (!reasoner.isSafe(cell)) {
        waiting.push(cell);
        continue;
      }
      isVisited[cell] = 1;
      visited++;
      if (canSmell(cell))
        reasoner.smell(
          cell,
          smells[cell] ? stenchAt(plan, deadStink ? otyughs : living, cell) : 'none',
        );
      reasoner.feel(cell, blows[cell] === 1);
      for (const next of at(plan.beside, cell)) {
        if (!isMet[next]) ahead.push(next);
        isMet[next] = 1;
      }
    }
    ahead = waiting;
    return visited > before;
  };
  const kill = (): boolean => {
    const cave = living.find(
      (each) =>
        reasoner.holds('otyugh', each) && at(plan.shots, each).some(({ from }) => isVisited[from]),
    );
    if (cave === undefined) return false;
    living = living.filter((each) => each !== cave);
    reasoner.slay(cave);
    for (const cell of deadStink ? [] : at(plan.around, cave)) {
      if (!isVisited[cell] || !canSmell(cell)) continue;
      reasoner.forgetStench(cell);
      reasoner.smell(cell, stenchAt(plan, living, cell));
    }
    return true;
  };

  reasoner.clear(start);
  isMet[start] = 1;
  while (living.length > 0) {
    if (explore() || reasoner.takeEachClue() || kill()) continue;
    let found = reasoner.combinations(2);
    if (found.length === 0 && mayBeDeep) {
      found = [...reasoner.byCount(noCount ? null : living.length), ...reasoner.combinations(3)];
      isDeep ||= found.length > 0;
    }
    if (found.length === 0) break;
    halts++;
    leftAtLastHalt = living.length;
    for (const inference of found) reasoner.learn(inference);
  }
  return { left: living.length, halts, isDeep, leftAtLastHalt };
}
