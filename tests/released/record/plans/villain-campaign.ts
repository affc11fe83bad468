import { Dice } from '../../../../src/core/sim/dice.ts';
import { arranged, range } from '../../../support/runs.ts';
import {
  allows,
  batch,
  begun,
  byBot,
  everyChoice,
  inTurn,
  manyTwists,
  mixture,
  nth,
  playOut,
  wanted,
  written,
} from '../plays.ts';

const ROUNDS = 150;
const SCENES = ['merchant', 'camp', 'treasure', 'event'];

/** It plays its cards before it ends a turn, and now and then takes one back. */
function anyhow(dice) {
  return (run) => {
    if (dice.chance(0.05) && allows(run, { verb: 'undo' })) return { verb: 'undo' };
    const open = run.outline().options.flatMap(({ input, shut }) => (shut ? [] : input));
    const plays = open.filter(({ verb }) => verb === 'play');
    if (plays.length > 0 && dice.chance(0.9)) return dice.pick(plays);
    return open.length > 0 ? dice.pick(open) : undefined;
  };
}

/** It stands on the field, and its card is one of few. */
function addSummon({ field, grimoire }, { summons }, index) {
  const kind = nth(
    Object.keys(summons).filter((id) => `${id}+` in summons),
    index,
  );
  const { name, health } = summons[kind];
  const fighter = { uid: field.nextUid++, side: 'summon', kind, name, hp: health, maxHp: health };
  field.fighters.push({ ...field.fighters[0], ...fighter, statuses: {} });
  grimoire.fill(grimoire[0]).push(kind);
}

/** On the map before a stop of this kind, with relics that are still unused. */
function before(mode, index, unused, stop, change = () => {}) {
  const run = begun(mode, index, mixture(mode, index));
  return arranged(run, (state) => {
    const { board, chart } = state;
    Object.assign(chart.rows[0][0], stop);
    Object.assign(board, { dread: index % 5, mercy: index % 4 });
    board.relics = batch(wanted(unused, 'relic', run.tuning.pools.relics), 3, index);
    board.field.gold = index % 4 ? 300 : 10;
    Object.assign(board.field.fighters[0], { hp: index % 9 === 8 ? 12 : 250, maxHp: 300 });
    if (index % 2) addSummon(board, run.tuning, index);
    change(state);
  });
}

/** In a battle with a hero that is still unused, and a hand of such cards. */
function battle(mode, index, unused, dice) {
  const { groups, cards, pools } = begun(mode, 1).tuning;
  const hero = nth(wanted(unused, 'enemy boss', pools.heroes), index);
  const holding = Object.keys(groups).filter((id) => groups[id].heroes.includes(hero));
  const group = dice.pick(holding.length > 0 ? holding : Object.keys(groups));
  const run = before(mode, index, unused, { kind: 'battle', group });
  run.play({ verb: 'go', id: '0' });
  const plain = Object.keys(cards).filter((id) => !id.endsWith('+'));
  const hand = batch(wanted(unused, 'card ally token', plain), 8, index).map((id) =>
    `${id}+` in cards && dice.chance(0.3) ? `${id}+` : id,
  );
  return arranged(run, ({ board }) => {
    if (!board.battle) return;
    board.grimoire.push(...hand);
    board.battle.hand = hand;
    board.field.mana = 15;
  });
}

function* stretches(mode, unused) {
  const { events, pools } = begun(mode, 1).tuning;
  for (const index of range(ROUNDS)) {
    const dice = Dice.seeded(`march ${index}`);
    const run = battle(mode, index, unused(), dice);
    yield { name: `battle ${index}`, run, next: anyhow(dice), steps: 22 };

    const ids = batch(wanted(unused(), 'event', Object.keys(events)), 5, index);
    const met = before(mode, index, [], {}, ({ scenes }) =>
      scenes.push(...ids.map((id) => ({ is: 'event', id }))),
    );
    yield { name: `event ${index}`, run: met, next: anyhow(dice), steps: 7 };

    const stop = before(mode, index, [], { kind: nth(SCENES, index), group: null });
    const next = inTurn(written('go 0'), anyhow(dice));
    yield { name: `stop ${index}`, run: stop, next, steps: 5 };
  }
  const laden = arranged(battle(mode, 8, [], Dice.seeded('laden')), ({ board }) => {
    board.relics = [...pools.relics];
    board.field.fighters[0].hp = 1;
  });
  const waiting = (run) => (allows(run, { verb: 'end' }) ? { verb: 'end' } : undefined);
  yield { name: 'every relic, and no fight in him', run: laden, next: waiting, steps: 12 };

  const run = begun(mode, 1);
  const bot = inTurn(byBot(mode), onward(), byBot(mode));
  for (const part of range(60)) {
    const from = run.copy();
    const inputs = playOut({ run, next: bot, steps: 10 }).recording.inputs.slice(from.turn);
    yield { name: `part ${part} of the skilled bot's march`, run: from, next: written(...inputs) };
  }
}

function onward() {
  const next = written('onward');
  return (run) => (run.result().status === 'won' ? next(run) : undefined);
}

function* games(mode) {
  const twisted = begun(mode, 1, { character: 'leech', tier: 4, twists: 'sticky,pet' });
  const next = anyhow(Dice.seeded('march'));
  yield { name: 'twisted, with plays taken back', run: twisted, next, isWanted: true };
  for (const seed of range(20, 1)) {
    const next = inTurn(byBot(mode), onward(), anyhow(Dice.seeded('onward')));
    yield { name: `skilled ${seed}`, run: begun(mode, seed), next, steps: 900 };
  }
}

export const villainCampaign = {
  id: 'villain',
  settings: { mode: 'campaign' },
  variants: everyChoice,
  sweeps: (mode) => [[{}, 10, 300], ...everyChoice(mode).map((settings) => [settings, 0, 3])],
  games,
  stretches,
  traced: (mode) =>
    [{}, mixture(mode, 5), ...manyTwists(mode)].map((settings, seed) => ({
      seed,
      settings,
      next: byBot(mode),
    })),
  wrong: (run) => [
    'undo',
    'rest',
    ...run
      .outline()
      .options.flatMap(({ input, shut }) => (shut ? run.game.format.writeInput(input) : [])),
  ],
  signs: ({ input, events, before, state, tuning }) => [
    `${input.verb} at ${before.scenes[0]?.is} ${before.scenes[0]?.edit}`,
    input.verb === 'answer' && `${before.scenes[0].id} ${input.id}`,
    input.verb === 'choose' &&
      `${before.scenes[0].edit} ${before.scenes[1]?.is === 'merchant'} ${before.board.field.fighters.some(({ kind }) => kind === input.id)}`,
    before.board.battle && `${before.board.battle.rank}, then ${state.scenes.map(({ is }) => is)}`,
    `act ${state.act} ${state.ending?.status}`,
    ...events.flatMap(({ name, changes = [] }) => [
      ...state.board.relics.filter((id) => tuning.relics[id].name === name),
      ...changes.map(({ kind, status, cause }) => `change ${kind} ${status} ${cause}`),
    ]),
  ],
};
