// Hunters who need no skill: they are cheap to run, and their inputs pack well.

import { range } from '../../../support/runs.ts';
import { allows, stateOf } from '../plays.ts';

export const TILE = 40;

/** Bits of a recorded input, which never change. */
const BUTTON = {
  ...{ fire: 1, melee: 2, reload: 4, sprint: 8, dodge: 16, swap: 32, use: 64, drink: 128 },
  ...{ retry: 256, skill: 512, trap: 1024, loop: 2048 },
};

const IDLE = { moveX: 0, moveY: 0, aim: 0, buttons: 0, potion: 0, perk: 0 };
const GRIP_TICKS = 10;

/** A tick in which each hunter does what `intentOf` gives for him. */
export function tick(run, intentOf = () => ({})) {
  const [first, ...friends] = stateOf(run).players.map((each) => ({ ...IDLE, ...intentOf(each) }));
  return friends.length > 0 ? { ...first, friends } : first;
}

/** A tick in which only the first hunter does anything. */
export const alone = (run, intent) => tick(run, ({ seat }) => (seat === 0 ? intent : {}));

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function toward(from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const tilt = (share) => 50 * Math.round(2 * share) || 0;
  return {
    aim: (10 * Math.round((180 * angle) / Math.PI) + 3600) % 3600,
    moveX: tilt(Math.cos(angle)),
    moveY: tilt(Math.sin(angle)),
  };
}

function grip({ monsters, items, players }, player, tuning, dice, odds) {
  const fallen = players.filter((each) => each.ghost && each !== player);
  const [target] = [fallen, monsters, items, [player]]
    .find(({ length }) => length > 0)
    .toSorted((one, other) => distance(player, one) - distance(player, other));
  const held = Object.keys(odds).filter(
    (name) => dice.chance(odds[name]) && (tuning.hasElements || BUTTON[name] < BUTTON.skill),
  );
  const astray = { moveX: 100 * dice.between(-1, 1), moveY: 100 * dice.between(-1, 1) };
  return {
    ...toward(player, target),
    ...(dice.chance(0.4) && astray),
    buttons: held.reduce((sum, name) => sum + BUTTON[name], 0),
    potion: held.includes('drink') ? dice.between(1, 5) : 0,
  };
}

const BRAWLING = {
  ...{ fire: 0.75, melee: 0.2, reload: 0.02, sprint: 0.1, dodge: 0.08, swap: 0.02 },
  ...{ use: 0.3, drink: 0.1, skill: 0.1, trap: 0.2 },
};

/** What must be answered before time goes on, if anything. */
export function formality(run) {
  const choosing = stateOf(run).players.find(({ offer }) => offer.length > 0);
  if (choosing) return tick(run, (each) => ({ perk: Number(each === choosing) }));
  return ['retry', 'loop']
    .map((name) => alone(run, { buttons: BUTTON[name] }))
    .find((input) => allows(run, input));
}

/** Each goes for a fallen friend, a monster or an item, and holds buttons by their `odds`. */
export function brawling(dice, odds = BRAWLING) {
  let held = null;
  return (run) => {
    const state = stateOf(run);
    const due = formality(run);
    if (due || run.isFinished) return due;
    if (held && run.turn % GRIP_TICKS !== 0) return held;
    held = tick(run, (player) => grip(state, player, run.tuning, dice, odds));
    const errand = alone(run, { choose: dice.between(1, 4) });
    return dice.chance(0.3) && allows(run, errand) ? errand : held;
  };
}

/** Inputs that are often refused. */
export function wrong(run) {
  const intents = [
    ...[{}, { perk: 3 }, { go: 0 }, ...range(5, 1).map((choose) => ({ choose }))],
    ...['retry', 'loop', 'skill'].map((name) => ({ buttons: BUTTON[name] })),
  ];
  const inputs = [...intents.map((intent) => alone(run, intent)), { ...IDLE, friends: [IDLE] }];
  return inputs.map(run.game.format.writeInput);
}
