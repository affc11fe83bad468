import { expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/bot.ts';
import { Keeper } from '../../src/core/keeper.ts';
import { listRuns } from '../../src/core/listing.ts';
import { Playback, readReplay, writeReplay } from '../../src/core/replay.ts';
import { scoreLedger } from '../../src/core/scores.ts';
import { Sitting } from '../../src/core/sitting.ts';
import { bots } from '../../src/games/villain/bots/index.ts';
import { game } from '../../src/games/villain/index.ts';
import { memoryPlace } from '../support/memory-store.ts';
import { begin, reloaded } from '../support/runs.ts';

const career = (rules, seed, raids) => letBotPlay(begin(rules, seed), bots, 'skilled', { raids });

it('replays a later raid by itself, from a copy of the villain', () => {
  for (const seed of [1, 2, 3]) {
    const run = career(game, seed, 3);
    const raid = new Playback(game, readReplay(writeReplay(reloaded(run).lastEpisode()))).finish();
    expect(raid.turn).toBeLessThan(run.turn);
    expect(raid.isFinished).toBe(true);
    expect(raid.snapshot().state.summary).toEqual(run.snapshot().state.summary);
    expect(raid.snapshot().state.villain).toEqual(run.snapshot().state.villain);
  }
});

it('enters each raid in the history and the scores once, however often the game is opened', async () => {
  const place = memoryPlace();
  let keeper = Keeper.create(place, begin(game, 1));
  for (const line of [
    'start',
    'battle',
    'flee',
    'yes',
    'lair',
    'battle',
    'flee',
    'yes',
    'lair',
    'shop',
  ]) {
    const sitting = new Sitting(keeper.run, keeper);
    await sitting.open(true);
    expect((await sitting.send(line)).frame.ok, line).toBe(true);
    keeper = await keeper.reopen();
  }
  const { runs } = await listRuns(place.store, ['villain']);
  expect(runs.map(({ label, finished }) => [label, finished]).sort()).toEqual([
    ['raid', true],
    ['raid', true],
    ['your villain', false],
  ]);
  expect(await scoreLedger(place.store).read()).toHaveLength(2);
});

function withSecondEdition(changes) {
  const [first] = Object.values(game.rules.editions);
  return {
    ...game,
    rules: { ...game.rules, editions: { 1: first, 2: { ...first, ...changes(first) } } },
  };
}

function underLater(later, run) {
  return reloaded(Object.assign(reloaded(run), { game: later }));
}

it('ends a raid under its own edition, and begins the next under the newest', () => {
  const later = withSecondEdition(({ base }) => ({ base: { ...base, health: 999 } }));
  const begun = begin(game, 1);
  begun.play({ verb: 'raid' });
  const run = underLater(later, begun);
  expect(run.view().stats.health).toBeLessThan(999);
  letBotPlay(run, bots, 'naive');
  expect(run.edition).toBe(1);
  run.play({ verb: 'raid' });
  expect(reloaded(run).view().stats.health).toBe(999);
  expect(new Playback(later, readReplay(writeReplay(run))).finish().check()).toBe(run.check());
});

it('keeps a villain under the older edition if the newer could not load it', () => {
  const run = underLater(
    withSecondEdition(() => ({ mostSpells: 0 })),
    career(game, 1, 1),
  );
  run.play({ verb: 'raid' });
  expect(reloaded(run).edition).toBe(1);
});

async function flee(place, keeper, raids, beforeEach = () => {}) {
  const sitting = new Sitting(keeper.run, keeper);
  for (let raid = 0; raid < raids; raid++) {
    beforeEach(raid);
    for (const line of ['battle', 'flee', 'yes']) await sitting.send(line);
  }
  return scoreLedger(place.store).read();
}

it('still scores the raids of a villain whose recording was lost', async () => {
  const place = memoryPlace();
  const run = Object.assign(begin(game, 1), { recording: null });
  expect(await flee(place, Keeper.create(place, run), 2)).toHaveLength(2);
  const { runs } = await listRuns(place.store, ['villain']);
  for (const { name } of runs) expect(await Keeper.open(place, game, name)).toBeDefined();
});

it('enters a raid that could not be written at the time, once it can', async () => {
  const place = memoryPlace();
  const breakFirst = (raid) => {
    place.store.failure = raid === 0 ? new Error('no space left') : null;
  };
  expect(await flee(place, Keeper.create(place, begin(game, 1)), 2, breakFirst)).toHaveLength(2);
});
