// Ways to play for a feat. Each sees only the view, and none guesses in a puzzle.

import { letBotPlay } from '../../src/core/sim/bot.ts';
import { advise as hintFor } from '../../src/games/labyrinth/rules/advice.ts';
import { flight } from '../../src/games/labyrinth/rules/arrow.ts';
import { chartOf as mapOf, walks } from '../../src/games/labyrinth/rules/chart.ts';
import { cellAt, exitsOf, isCave, positionOf } from '../../src/games/labyrinth/rules/maze.ts';
import { advise } from '../../src/games/labyrinth/rules/puzzle/advice.ts';
import {
  chartOf,
  isKnown,
  plainlySafe,
  shotsAt,
} from '../../src/games/labyrinth/rules/puzzle/chart.ts';
import { Reasoner } from '../../src/games/labyrinth/rules/puzzle/reasoner.ts';

export function playedBy(next, run) {
  return letBotPlay(run, { mostTurns: 1500, create: () => ({ next }) }, 'skilled');
}

export const hunter = (view) => hintFor(view).input;

/** It shoots at the likeliest cave, where Fair's solver would explore for a proof. */
export const hasty = (view) => hunter({ ...view, par: null });

/** It backs off to shoot, where its map shows a longer way to the same cave. */
export function archer(view) {
  const { input, reason, target } = hintFor(view);
  if (!['only', 'pair', 'finish'].includes(reason) || !target) return input;
  const chart = mapOf(view);
  for (const [cell, moves] of walks(chart))
    for (const direction of exitsOf(chart, cell)) {
      const cells = flight(chart, cell, direction, view.farthestShot).legs.map((leg) => leg.cell);
      const distance = cells.filter((each) => isCave(chart, each)).length;
      if (cells.at(-1) !== cellAt(view, target) || distance < 2) continue;
      return moves[0]
        ? { kind: 'move', direction: moves[0] }
        : { kind: 'shoot', direction, distance };
    }
  return input;
}

export const solver = (view) => advise(chartOf(view)).input;

/** It takes the shot that is worth most, and not the nearest. */
function choosy(worth) {
  return (view) => {
    const [input, chart] = [solver(view), chartOf(view)];
    if (input.kind !== 'kill') return input;
    const [{ from, direction, distance }] = shotsAt(chart, cellAt(view, input.place)).sort(
      (a, b) => worth(b, chart) - worth(a, chart) || a.from - b.from,
    );
    return from === chart.here
      ? { kind: 'shoot', direction, distance }
      : { kind: 'go', place: positionOf(view, from) };
  };
}

export const farthest = choosy(({ distance }) => distance);

export const crookedest = choosy(({ from, direction, distance }, { plan }) => {
  const { legs } = flight(plan, from, direction, distance);
  return legs.filter(({ heading }, index) => index > 0 && heading !== legs[index - 1].heading)
    .length;
});

/** All that one clue at a time, or two together, proves in a plain puzzle. */
function reasoned(chart) {
  const reasoner = new Reasoner(chart.plan);
  for (const cave of chart.slain) reasoner.slay(cave);
  for (const [cell, air] of chart.air.entries()) {
    if (!air) continue;
    reasoner.clear(cell);
    reasoner.smell(cell, air.stench);
    reasoner.feel(cell, air.breeze);
  }
  for (;;) {
    if (reasoner.takeEachClue()) continue;
    const [inference] = reasoner.combinations(2);
    if (!inference) return reasoner;
    reasoner.learn(inference);
  }
}

export function surveyor(view) {
  const chart = chartOf(view);
  const reasoner = reasoned(chart);
  const marked = view.marks.map(({ place }) => cellAt(view, place));
  const pit = chart.plan.caves.find(
    (cave) => reasoner.holds('pit', cave) && !marked.includes(cave),
  );
  return pit === undefined
    ? solver(view)
    : { kind: 'mark', place: positionOf(view, pit), mark: 'pit' };
}

/** It shoots as soon as it is sure, and else takes one step, to where most is still open. */
export function homebody(view) {
  const chart = chartOf(view);
  const { plan } = chart;
  const reasoner = reasoned(chart);
  const prey = plan.caves.find(
    (cave) =>
      !isKnown(chart, cave) && reasoner.holds('otyugh', cave) && shotsAt(chart, cave).length > 0,
  );
  if (prey !== undefined) return { kind: 'kill', place: positionOf(view, prey) };
  const open = (cell) =>
    plan.around[cell].filter((cave) => reasoner.holds('otyugh', cave) !== false).length;
  const [cell] = plainlySafe(chart).sort((a, b) => open(b) - open(a));
  return { kind: 'go', place: cell === undefined ? solver(view).place : positionOf(view, cell) };
}

/** It stands where shots reach the most caves that may hold an Otyugh. */
export const tenant = choosy(({ from }, chart) => {
  const reasoner = reasoned(chart);
  const inRange = chart.plan.caves.filter(
    (cave) =>
      reasoner.holds('otyugh', cave) !== false &&
      chart.plan.shots[cave].some((shot) => shot.from === from),
  );
  return from === chart.here && chart.slain.length > 0 ? 99 : inRange.length;
});
