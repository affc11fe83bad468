// Ways of playing Classic and Rabid Hunt for a feat.

import { letBotPlay } from '../../src/core/sim/bot.ts';
import { SkilledBot } from '../../src/games/wizert/bots/skilled.ts';
import { game } from '../../src/games/wizert/index.ts';
import { neighbour } from '../../src/games/wizert/rules/dungeon.ts';
import { DIRECTIONS } from '../../src/kit/directions.ts';
import { begin } from '../support/runs.ts';

export function played(policy, seed, mode) {
  const run = begin(game, seed, { mode });
  return letBotPlay(run, { mostTurns: 500, create: () => policy(run.tuning) }, 'skilled');
}

export const skilled = (tuning) => new SkilledBot(tuning);

/** The first step to the nearest room that is wanted, by rooms that may be crossed. */
function stepTowards(from, isWanted, canCross, tuning) {
  const firsts = new Map([[from, undefined]]);
  for (const [place, first] of firsts) {
    for (const door of DIRECTIONS) {
      const next = neighbour(place, door, tuning);
      if (next === null || firsts.has(next)) continue;
      if (isWanted(next)) return first ?? door;
      if (canCross(next)) firsts.set(next, first ?? door);
    }
  }
  return undefined;
}

/**
 * It knows Classic's map, and keeps out of the empty rooms, where the exit may be, until all but `spared`
 * enemies are gone. A Heal outdoes a Goblin's blow, which is how it lasts.
 */
export const evicting = (spared) => (tuning) => {
  const { cells } = tuning;
  const seen = new Set();
  const isUnbeaten = (place) => cells[place].enemy && !seen.has(place);
  return {
    next({ roomId, enemy, hp, mp }) {
      const here = cells.findIndex(({ room }) => room === roomId);
      seen.add(here);
      const left = [...cells.keys()].filter(isUnbeaten).length;
      if (enemy) return enemy.id === 'goblin' && hp < 90 && mp > left * 6 + 8 ? 'heal' : 'attack';
      const isSafe = (place) => seen.has(place) || cells[place].potion;
      return left > spared
        ? stepTowards(here, isUnbeaten, isSafe, tuning)
        : (stepTowards(
            here,
            (place) => !seen.has(place) && !cells[place].enemy,
            (place) => spared === 0 || seen.has(place),
            tuning,
          ) ?? 'north');
    },
  };
};
