import { Dice } from '../../../../src/core/sim/dice.ts';
import { range } from '../../../support/runs.ts';
import {
  begun,
  byBot,
  everyChoice,
  forSteps,
  inTurn,
  manyTwists,
  mixture,
  nth,
  stateOf,
} from '../plays.ts';
import { bossFights, fight, rescue, tour, visit } from './house.ts';
import { brawling, formality, tick, wrong } from './hunting.ts';

const MINUTE = 3600;
const SIZES = [2, 3, 4];
const MOST_ROUNDS = 150;

/** Bots find their way in and then stand still, so that a death comes soon. */
function doomed(mode) {
  const bot = byBot(mode);
  return (run, events) => {
    const { floor, room } = stateOf(run);
    if (run.isFinished) return undefined;
    return floor.rooms[room].phase === 'fighting' ? tick(run) : bot(run, events);
  };
}

/** After the end, it tries again or goes round again if it may, and plays a little more. */
function andOn(next) {
  return inTurn(next, forSteps(120, brawling(Dice.seeded('and on'))));
}

function* games(mode, hard, gentle, steps) {
  const lost = (name, settings) => ({
    name,
    run: begun(mode, 1, settings),
    next: andOn(doomed(mode)),
    steps: 5 * MINUTE,
    isWanted: true,
  });
  yield lost('lost', hard);
  yield lost('retried', gentle);
  // Only one hunter without help earns feats.
  if (!mode.settings.players)
    yield {
      name: 'unaided',
      run: begun(mode, 1),
      next: byBot(mode),
      steps: 2.5 * MINUTE,
      isWanted: true,
    };
  for (const seed of range(6, 1)) {
    const bot = byBot(mode);
    const next = andOn(
      (run, events) =>
        bot(run, events) ?? (run.result().status === 'lost' ? formality(run) : undefined),
    );
    yield { name: `skilled ${seed}`, run: begun(mode, seed, gentle), next, steps };
  }
}

/** Events that go by other rules in each kind of room. */
const PLACED = ['locked', 'opened', 'paid', 'cleared'];

const shared = {
  id: 'traphouse',
  tail: 20,
  wrong,
  signs: ({ events, state }) =>
    events.map((event) => {
      const { kind, attack, ailment, reason, gadget, trap, missile } = event;
      const where = PLACED.includes(kind) && state.floor.rooms[state.room].kind;
      const how = kind === 'hit' && event.by;
      return [kind, attack, ailment, reason, gadget, trap, missile, where, how].join();
    }),
};

export const traphouseCampaign = {
  ...shared,
  settings: { mode: 'campaign' },
  variants: (mode) => [...everyChoice(mode), { assist: true }],
  sweeps: (mode) => [[{}, 10, 300], ...everyChoice(mode).map((settings) => [settings, 0, 3])],
  games: (mode) =>
    games(mode, { character: 'wisp', tier: 7, twists: 'damp,wax' }, { assist: true }, 40 * MINUTE),
  *stretches(mode, unused) {
    yield* bossFights(mode, {});
    for (const [index, settings] of manyTwists(mode).entries())
      yield {
        ...fight(mode, index, settings, []),
        name: `twists ${settings.twists}`,
        isWhole: true,
      };
    for (let index = 0; index < MOST_ROUNDS && (index < 50 || unused().length > 0); index++) {
      const settings = { ...mixture(mode, index), assist: index % 5 === 0 };
      yield fight(mode, index, settings, unused());
      yield visit(mode, index, settings);
      yield tour(mode, index, {}, unused());
    }
  },
  traced: (mode) =>
    [{ tier: 2 }, ...manyTwists(mode)].map((settings, seed) => ({
      seed,
      settings,
      next: byBot(mode),
      steps: MINUTE,
    })),
};

const party = {
  ...shared,
  // A party has no records of its own but its odds, which the signs tell apart.
  listedIn: () => [],
  signs: (step) => [
    ...step.events.map(
      ({ kind }) =>
        `${kind} ${['died', 'marked', 'opened'].includes(kind) && step.options.players}`,
    ),
    ...step.events.map(({ kind, reason, by }) => `${reason} ${kind === 'revived' && by === null}`),
  ],
};

function* partyStretches(mode, settingsOf) {
  for (const index of range(24)) {
    const settings = { ...settingsOf(index), players: nth(SIZES, index) };
    yield { ...fight(mode, index, settings, []), steps: 700 };
    yield visit(mode, index, settings);
    const roaming = { name: `roaming ${index}`, next: scattering(Dice.seeded(`apart ${index}`)) };
    yield { ...roaming, run: begun(mode, index, settings), steps: 400 };
  }
  for (const [index, hp] of [90, 8, 50].entries()) yield rescue(mode, settingsOf(index), hp);
  for (const players of SIZES) yield bossFights(mode, { players }).next().value;
}

/** Each runs off through a door of his own. */
function scattering(dice) {
  const ways = [
    [100, 0],
    [-100, 0],
    [0, 100],
    [0, -100],
  ];
  const turn = dice.between(0, 3);
  return (run) => {
    if (run.isFinished) return undefined;
    return tick(run, ({ seat }) => {
      const [moveX, moveY] = nth(ways, seat + turn);
      return { moveX, moveY };
    });
  };
}

export const campaignParty = {
  ...party,
  settings: { mode: 'campaign', players: 2 },
  variants: () => [...SIZES.map((players) => ({ players })), { friends: 'wisp', twists: 'leech' }],
  sweeps: () => SIZES.map((players) => [{ players }, 2, 20]),
  games: (mode) =>
    games(
      mode,
      { players: 4, friends: 'wisp,wisp', tier: 2, twists: 'china' },
      { assist: true },
      40 * MINUTE,
    ),
  stretches: (mode) =>
    partyStretches(mode, (index) => ({ ...mixture(mode, index), assist: index % 4 === 0 })),
  traced: (mode) => [{ seed: 2, settings: { players: 3 }, next: byBot(mode), steps: MINUTE }],
};

/** The range is for one, but it belongs to this Game, and its second edition has the campaign's things. */
const RANGE = { mode: 'range', players: 1 };
const TRIAL = { ...RANGE, weapon: 'lobber', targets: 'slime,bat', traps: 'dart,snare,pit' };

export const endlessParty = {
  ...party,
  settings: { mode: 'run', players: 2 },
  variants: () => [...SIZES.map((players) => ({ players })), { mode: 'easy' }, RANGE, TRIAL],
  sweeps: () => [...SIZES.map((players) => [{ players }, 2, 20]), [TRIAL, 1, 0]],
  games: (mode) => games(mode, { players: 3 }, { mode: 'easy' }, 8 * MINUTE),
  *stretches(mode) {
    yield* partyStretches(mode, (index) => ({ mode: index % 4 ? 'run' : 'easy' }));
    const next = brawling(Dice.seeded('range'));
    yield { name: 'the range', run: begun(mode, 1, TRIAL), next, steps: 300, isWhole: true };
  },
  traced: (mode) => [{ seed: 2, settings: { players: 4 }, next: byBot(mode), steps: MINUTE }],
};
