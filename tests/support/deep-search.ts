import { letBotPlay } from '../../src/core/sim/bot.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { game } from '../../src/games/wizert/deep.ts';
import { whimsical } from './deep-policies.ts';
import { begin, range } from './runs.ts';

const KEPT = 3;
const BRANCHES = 5;
/** From this round on, it takes fewer detours and thinks longer in a fight. */
const CAREFUL_FROM = 10;

function wealthOf(run) {
  const { hp, maxHp, maxMp, charms, potions, spells } = run.view();
  const honed = spells.filter(({ isHoned }) => isHoned).length;
  return hp + maxHp / 2 + maxMp * 2 + charms.length * 8 + potions.length * 6 + honed * 6;
}

function playFloor(from, name, isCareful) {
  const { floor } = from.view();
  const dice = Dice.seeded(name);
  const bot = whimsical(from.tuning, dice, isCareful);
  const create = () => ({
    next(view, events) {
      const input = bot.next(view, events);
      // Now and then it takes another offer, so that the branches carry different spells.
      const offers = view.moves.filter((move) => move.input.verb === 'take' && !move.shut);
      return input.verb === 'take' && dice.chance(0.2) ? dice.pick(offers).input : input;
    },
  });
  return letBotPlay(
    from.copy(),
    { mostTurns: 3000, create, isDone: (view) => view.floor > floor },
    'skilled',
  );
}

/** Plays each floor many ways by the real rules, and goes on from the richest arrivals. */
export function isWonBySearch(seed, round) {
  let kept = [begin(game, seed)];
  for (const depth of range(kept[0].tuning.floors.length)) {
    const arrivals = [];
    for (const branch of range(KEPT * BRANCHES)) {
      const run = playFloor(
        kept[branch % kept.length],
        `${round} ${depth} ${branch}`,
        round >= CAREFUL_FROM,
      );
      if (run.result().status === 'won') return true;
      if (run.result().depth > depth + 1 && !run.isFinished) arrivals.push(run);
    }
    if (arrivals.length === 0) return false;
    kept = arrivals.sort((a, b) => wealthOf(b) - wealthOf(a)).slice(0, KEPT);
  }
  return false;
}
