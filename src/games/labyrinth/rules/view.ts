import type { Result } from '../../../core/sim/contract.ts';
import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { bestAnswer } from './duel.ts';
import { exitsOf, isCave, type Position, positionOf } from './maze.ts';
import { purseOf } from './purse.ts';
import { breezeAt, killsOf } from './senses.ts';
import type { Ending, Points, SeenCell, State, Summary, View } from './types.ts';

function seen(state: State, cell: number, kills: number, tuning: Tuning): SeenCell {
  const { otyugh, pit, arrows, gems, smelt } = at(state.cells, cell);
  const [row, col] = positionOf(state, cell);
  const health = otyugh === tuning.otyughHits ? 'unhurt' : otyugh ? 'wounded' : 'dead';
  return {
    row,
    col,
    exits: exitsOf(state, cell).slice(),
    visited: smelt !== null,
    stench: smelt?.stench ?? 'none',
    stale: smelt !== null && smelt.stench !== 'none' && smelt.kills < kills,
    breeze: smelt !== null && breezeAt(state, cell),
    pit,
    otyugh: otyugh === null ? null : health,
    arrows,
    gems: gems.slice(),
    landmark: cell === state.start ? 'start' : cell === state.exit ? 'exit' : null,
  };
}

export function view(state: State, tuning: Tuning): View {
  const all = outline(state, tuning);
  state.cells.forEach(({ smelt }, cell) => {
    if (smelt || state.revealed) all.cells.push(seen(state, cell, all.kills, tuning));
  });
  for (const shot of state.shots) all.shots.push({ ...shot, from: positionOf(state, shot.from) });
  return all;
}

/** It has no cells and no shots. */
export function outline(state: State, tuning: Tuning): View {
  const kills = killsOf(state);
  const here = seen(state, state.place, kills, tuning);
  const places = (cells: readonly number[]): Position[] =>
    cells.map((cell) => positionOf(state, cell));
  const { fight } = state;
  return {
    rows: state.rows,
    cols: state.cols,
    row: here.row,
    col: here.col,
    kind: isCave(state, state.place) ? 'cave' : 'tunnel',
    exits: here.exits,
    stench: here.stench,
    breeze: here.breeze,
    arrows: state.arrows,
    gems: { ...state.gems },
    here: {
      arrows: here.arrows,
      gems: here.gems.length,
      gemKinds: purseOf(here.gems, tuning.pools.gems),
      pit: here.pit,
      otyugh: here.otyugh,
      thief: !state.ending && state.thieves.includes(state.place),
    },
    fight: fight && {
      hp: fight.hp,
      maxHp: tuning.duel.hp,
      shadowHp: fight.shadowHp,
      shadowMaxHp: tuning.duel.shadowHp,
      signal: fight.signal,
    },
    cells: [],
    shots: [],
    farthestShot: tuning.farthestShot,
    otyughHits: tuning.otyughHits,
    woundedKillChance: tuning.woundedKillChance,
    blows: [...tuning.pools.blows],
    bestAnswers: tuning.pools.signals.map((signal) => ({
      signal,
      blow: bestAnswer(signal, tuning),
    })),
    moves: state.route.length - 1,
    kills,
    safeRoute: state.safeRoute,
    par: state.par,
    hints: state.hints,
    points: pointsOf(state, tuning),
    prices: pricesOf(state, tuning),
    hopeless: state.hopeless,
    summary: state.ending && summary(state, state.ending, tuning),
    revealed: state.revealed
      ? {
          route: places(state.route),
          thieves: places(state.thieves),
          shadows: places(state.shadows),
        }
      : null,
  };
}

function gemsWorth({ gems }: State, { points, pools }: Tuning): number {
  return pools.gems.reduce((sum, gem) => sum + (gems[gem] ?? 0) * points[gem], 0);
}

function pricesOf({ par }: State, { points }: Tuning): View['prices'] {
  return { move: 0 - points.move, hint: par === null ? 0 : 0 - points.fairHint };
}

function pointsOf(state: State, tuning: Tuning): Points {
  const { points } = tuning;
  const prices = pricesOf(state, tuning);
  return {
    gems: gemsWorth(state, tuning),
    kills: killsOf(state) * points.otyugh,
    shadows: state.shadowsBeaten * points.shadow,
    escape: state.ending === 'escaped' ? points.escape : 0,
    // Taken from 0, since JSON cannot hold a negative zero.
    moves: 0 - (state.route.length - 1) * prices.move,
    hints: 0 - state.hints * prices.hint,
  };
}

export function sumOf(points: Points): number {
  return Object.values(points).reduce((sum, each) => sum + each, 0);
}

export function scoreOf(state: State, tuning: Tuning): number {
  return Math.max(0, sumOf(pointsOf(state, tuning)));
}

export function summary(state: State, ending: Ending, tuning: Tuning): Summary {
  const { shadowsBeaten, hints, par, score } = state;
  const moves = state.route.length - 1;
  return {
    ending,
    gemsWorth: gemsWorth(state, tuning),
    kills: killsOf(state),
    shadowsBeaten,
    moves,
    hints,
    par,
    points: pointsOf(state, tuning),
    score,
  };
}

export function result({ ending, score }: State): Result {
  if (!ending) return { status: 'playing', score, depth: 1 };
  return { status: ending === 'escaped' ? 'won' : 'lost', score, depth: 1 };
}
