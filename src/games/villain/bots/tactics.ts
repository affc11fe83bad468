import { Dice } from '../../../core/sim/dice.ts';
import type { Tuning } from '../content/tuning.ts';
import {
  copyOf,
  exposed,
  type Fight,
  heroPower,
  isOver,
  living,
  needsTarget,
  villainOf,
  weakest,
} from '../rules/battle/field.ts';
import { playRound } from '../rules/battle/round.ts';
import type { Input } from '../rules/types.ts';
import type { Option, View } from '../rules/view-types.ts';

const ROUNDS_AHEAD = 3;
const WORTH_OF_AN_ITEM = 14;

/** How well things stand, in points of the villain's health. */
function worthOf(fight: Fight): number {
  const { field } = fight;
  const { hp, maxHp, statuses } = villainOf(field);
  if (hp === 0) return -1000 + field.round;
  const power = heroPower(fight) / 100;
  const threat = living(field, 'hero').reduce((sum, hero) => {
    const dying = (hero.statuses.burn ?? 0) + 2 * (hero.statuses.poison ?? 0);
    const left = Math.max(0, hero.hp + (hero.statuses.shield ?? 0) - dying);
    return sum + power * 4 + 0.35 * left;
  }, 0);
  const party = living(field, 'summon').reduce((sum, summon) => sum + 5 + 0.3 * summon.hp, 0);
  const cover =
    threat > 0 ? 0.4 * (statuses.shield ?? 0) - (statuses.burn ?? 0) - (statuses.poison ?? 0) : 0;
  // Health is dearer the less of it there is.
  return hp - 0.8 * Math.max(0, maxHp * 0.4 - hp) + cover + 0.12 * field.mana + party - threat;
}

function completeActions({ shortcuts }: View): Option[] {
  return shortcuts.filter(({ input, shut, about }) => {
    const isAimed = input.target !== undefined || !needsTarget(about?.effects ?? []);
    return !shut && input.verb !== 'open' && isAimed;
  });
}

/** What it would go on to do: its hardest-hitting card while the mana lasts, and then Strike. */
function habit({ field }: Fight, favourite: Option | undefined): Input {
  const heroes = living(field, 'hero');
  const canCast = favourite && field.mana >= (favourite.about?.mana ?? 0);
  const target = weakest(canCast ? heroes : exposed(heroes))?.uid;
  return { ...(canCast ? favourite.input : { verb: 'strike' }), target };
}

function damageOf({ forecast = [] }: Option): number {
  return forecast.reduce(
    (sum, change) =>
      sum +
      ((change.kind === 'hit' && change.to.side === 'hero') ||
      (change.kind === 'status' && change.status === 'burn')
        ? change.amount
        : 0),
    0,
  );
}

/** Plays each action out for a few rounds, on the battle as the view gives it and with dice of its own. */
export function bestAction(view: View, dice: Dice, tuning: Tuning): Input {
  const { plan } = view;
  const actions = completeActions(view);
  const [hardest] = actions
    .filter(({ input }) => input.verb === 'cast' || input.verb === 'strike')
    .sort((a, b) => damageOf(b) - damageOf(a));
  const favourite = hardest?.input.verb === 'cast' ? hardest : undefined;
  const seed = String(dice.between(0, 1_000_000));
  let best: Input = { verb: 'strike' };
  let bestWorth = Number.NEGATIVE_INFINITY;
  if (!plan) return best;
  for (const { input } of actions) {
    const fight: Fight = {
      field: copyOf(plan.field),
      kit: plan.kit,
      tuning,
      dice: Dice.seeded(seed),
      events: [],
    };
    playRound(fight, input);
    for (let round = 1; round < ROUNDS_AHEAD && !isOver(fight.field); round++)
      playRound(fight, habit(fight, favourite));
    const worth = worthOf(fight) - (input.verb === 'use' ? WORTH_OF_AN_ITEM : 0);
    if (worth > bestWorth) [best, bestWorth] = [input, worth];
  }
  return best;
}
