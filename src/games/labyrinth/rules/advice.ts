import type { Direction } from '../../../kit/directions.ts';
import { type Chart, chartOf, isSafe, walks } from './chart.ts';
import { beside, cellAt, exitsOf, positionOf, stepsFrom } from './maze.ts';
import { provedAdvice } from './proofs.ts';
import { hasLoot } from './purse.ts';
import type { Advice, Input, Reason, SeenCell, View } from './types.ts';

/** A passage out of a seen cell into one that is unseen, or that holds a wounded Otyugh. */
interface Opening {
  readonly cell: number;
  readonly direction: Direction;
  readonly beyond: number;
  readonly moves: readonly Direction[];
}

/** The unseen cells that the clues plainly clear, and those in which an arrow has drawn blood. */
function readClues(
  view: View,
  chart: Chart,
): Record<'noOtyugh' | 'noPit' | 'bleeding', Set<number>> {
  const clues = {
    noOtyugh: new Set<number>(),
    noPit: new Set<number>(),
    bleeding: new Set<number>(),
  };
  for (const [cell, { stench, breeze }] of chart.seen) {
    const clearWithin = { none: 2, faint: 1, strong: 0 }[stench];
    for (const near of stepsFrom(chart, cell, clearWithin).keys()) clues.noOtyugh.add(near);
    if (!breeze) for (const near of stepsFrom(chart, cell, 1).keys()) clues.noPit.add(near);
  }
  for (const { from, direction, distance, result } of view.shots) {
    if (distance !== 1) continue;
    const next = beside(chart, cellAt(chart, from), direction);
    clues[result === 'wounded' ? 'bleeding' : 'noOtyugh'].add(next);
    // A hit shows that the next cell is an Otyugh's cave or a tunnel, and neither has a pit.
    if (result !== 'missed') clues.noPit.add(next);
  }
  for (const [cell, { otyugh }] of chart.seen) if (otyugh === 'wounded') clues.bleeding.add(cell);
  return clues;
}

function adviseWithin(
  view: View,
  chart: Chart,
  isOpen: (cell: SeenCell) => boolean,
): Advice | undefined {
  const reach = walks(chart, isOpen);
  const { noOtyugh, noPit, bleeding } = readClues(view, chart);
  const openings = [...reach].flatMap(([cell, moves]): Opening[] =>
    exitsOf(chart, cell)
      .map((direction) => ({ cell, direction, beyond: beside(chart, cell, direction), moves }))
      .filter(
        ({ beyond }) => !chart.seen.has(beyond) || chart.seen.get(beyond)?.otyugh === 'wounded',
      ),
  );
  const unseen = openings.filter(({ beyond }) => !chart.seen.has(beyond));
  const go = (
    reason: Reason,
    opening: Opening | undefined,
    act: 'move' | 'shoot',
  ): Advice | undefined => {
    if (!opening || (act === 'shoot' && view.arrows === 0)) return undefined;
    const { cell, direction, beyond, moves } = opening;
    const deed: Input =
      act === 'move' ? { kind: act, direction } : { kind: act, direction, distance: 1 };
    const input: Input = moves[0] ? { kind: 'move', direction: moves[0] } : deed;
    return {
      input,
      reason,
      from: positionOf(chart, cell),
      facing: direction,
      stepsAway: moves.length,
      target: positionOf(chart, beyond),
    };
  };
  const fetch = (): Advice | undefined => {
    const [cell, moves] = [...reach].find(([each]) => chart.seen.get(each)?.arrows) ?? [];
    if (cell === undefined || !moves?.[0]) return undefined;
    const input: Input = { kind: 'move', direction: moves[0] };
    return {
      input,
      reason: 'fetch',
      from: positionOf(chart, cell),
      facing: null,
      stepsAway: moves.length,
    };
  };
  const smelly = unseen.filter(({ beyond }) => !noOtyugh.has(beyond));
  const odds = ({ cell }: Opening): number => smelly.filter((other) => other.cell === cell).length;
  return (
    go(
      'finish',
      openings.find(({ beyond }) => bleeding.has(beyond) && !noOtyugh.has(beyond)),
      'shoot',
    ) ??
    go(
      'clear',
      unseen.find(({ beyond }) => noOtyugh.has(beyond) && noPit.has(beyond)),
      'move',
    ) ??
    fetch() ??
    go('suspect', smelly.toSorted((a, b) => odds(a) - odds(b))[0], 'shoot') ??
    go(
      'breezy',
      unseen.find(({ beyond }) => noOtyugh.has(beyond)),
      'move',
    ) ??
    go('gamble', unseen.find(({ beyond }) => bleeding.has(beyond)) ?? smelly.at(-1), 'move')
  );
}

/** What the clues plainly show to be the best thing to do. It reads the view, and never the state. */
export function advise(view: View): Advice {
  const now = (input: Input, reason: Reason): Advice => ({
    input,
    reason,
    from: [view.row, view.col],
    facing: 'direction' in input ? input.direction : null,
    stepsAway: 0,
  });
  const answer = view.bestAnswers.find(({ signal }) => signal === view.fight?.signal);
  if (answer) return now({ kind: answer.blow }, 'answer');
  if (hasLoot(view)) return now({ kind: 'pick', loot: 'all' }, 'loot');
  const proved = view.par === null ? undefined : provedAdvice(view);
  if (proved) return proved;
  const chart = chartOf(view);
  const safely = adviseWithin(view, chart, isSafe);
  if (safely) return safely;
  const input = adviseWithin(view, chart, () => true)?.input;
  return now(input ?? { kind: 'move', direction: view.exits[0] ?? 'north' }, 'gamble');
}
