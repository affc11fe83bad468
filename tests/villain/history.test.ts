import { expect, it } from 'vitest';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { bots } from '../../src/games/villain/bots/index.ts';
import { game } from '../../src/games/villain/index.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { begin, reloaded } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const career = (rules, seed, raids) => letBotPlay(begin(rules, seed), bots, 'skilled', { raids });

it('replays a later raid by itself, from a copy of the villain', () => {
  for (const seed of sample([1, 2, 3], [1])) {
    const run = career(game, seed, sample(3, 2));
    const raid = new Playback(game, readReplay(writeReplay(reloaded(run).lastEpisode()))).finish();
    expect(raid.turn).toBeLessThan(run.turn);
    expect(raid.isFinished).toBe(true);
    expect(raid.snapshot().state.summary).toEqual(run.snapshot().state.summary);
    expect(raid.snapshot().state.villain).toEqual(run.snapshot().state.villain);
  }
});

it('enters each raid in the history and the scores once, however often the game is opened', async () => {
  const profile = memoryProfile();
  let slot = SaveSlot.create(profile, begin(game, 1));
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
    const typed = new TypedPlay(slot);
    await typed.open(true);
    expect((await typed.send(line)).frame.ok, line).toBe(true);
    slot = await slot.reopen();
  }
  const { runs } = await listRuns(profile.store, ['villain']);
  expect(runs.map(({ label, finished }) => [label, finished]).sort()).toEqual([
    ['raid', true],
    ['raid', true],
    ['your villain', false],
  ]);
  expect(await scoreLedger(profile.store).read()).toHaveLength(2);
});

function withSecondEdition(changes) {
  const first = game.rules.editions.career[1];
  const career = { 1: first, 2: { ...first, ...changes(first) } };
  const editions = { ...game.rules.editions, career, copy: career };
  return { ...game, rules: { ...game.rules, editions } };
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

async function flee(profile, slot, raids, beforeEach = () => {}) {
  const typed = new TypedPlay(slot);
  for (let raid = 0; raid < raids; raid++) {
    beforeEach(raid);
    for (const line of ['battle', 'flee', 'yes']) await typed.send(line);
  }
  return scoreLedger(profile.store).read();
}

it('still scores the raids of a villain whose recording was lost', async () => {
  const profile = memoryProfile();
  const run = Object.assign(begin(game, 1), { recording: null });
  expect(await flee(profile, SaveSlot.create(profile, run), 2)).toHaveLength(2);
  const { runs } = await listRuns(profile.store, ['villain']);
  for (const { name } of runs) expect(await SaveSlot.open(profile, game, name)).toBeDefined();
});

it('enters a raid that could not be written at the time, once it can', async () => {
  const profile = memoryProfile();
  const breakFirst = (raid) => {
    profile.store.failure = raid === 0 ? new Error('no space left') : null;
  };
  expect(await flee(profile, SaveSlot.create(profile, begin(game, 1)), 2, breakFirst)).toHaveLength(
    2,
  );
});
