import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, GAMES } from '../../src/catalog.ts';
import { beginRun } from '../../src/core/records/begin.ts';
import { deleteRuns } from '../../src/core/records/deleting.ts';
import { playsBehindScores } from '../../src/core/records/endings.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { Scorer } from '../../src/core/records/scoring.ts';
import { Session } from '../../src/core/records/session.ts';
import { tablesOf } from '../../src/core/records/tables.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { lengthen } from '../../src/core/sim/recording.ts';
import { findRun } from '../../src/core/storage/find.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { game as traphouse } from '../../src/games/traphouse/index.ts';
import { IDLE } from '../../src/games/traphouse/rules/input.ts';
import { game as wizert } from '../../src/games/wizert/index.ts';
import { contentsOf, memoryProfile } from '../support/memory-store.ts';
import { begin, range } from '../support/runs.ts';
import { playNew, playOn, runsOf, tinyWorld } from '../support/sessions.ts';
import { carry } from '../support/transfer.ts';
import { losingLines, winningLines } from '../support/wizert.ts';

const scoresOf = ({ store }) => scoreLedger(store).read();
const tables = async (profile) =>
  tablesOf(await scoresOf(profile), GAME_IDS).map(({ title, scores }) => [title, scores.length]);

describe('litter', () => {
  it.each(GAMES)('$id leaves nothing when it is only opened', async ({ id }) => {
    const profile = memoryProfile();
    await playNew(profile, id, ['help']);
    expect(profile.store.documents.size).toBe(0);
  });

  it.each([
    ['run', IDLE, 0],
    ['run', { ...IDLE, aim: 900 }, 0],
    ['range', { ...IDLE, moveX: 100 }, 0],
    ['run', { ...IDLE, moveX: 100 }, 1],
  ])('Traphouse in mode %s, holding %j, leaves %i runs', async (mode, input, count) => {
    const profile = memoryProfile();
    const session = new Session(SaveSlot.create(profile, begin(traphouse, 1, { mode })));
    for (const _ of range(200)) session.play(input);
    await session.save();
    expect(await runsOf(profile)).toHaveLength(count);
  });
});

describe('a score opens the play that made it', () => {
  async function playBehindBest(profile, game) {
    const [score] = await scoresOf(profile);
    const { slot } = await findRun(
      profile,
      game,
      (await playsBehindScores(profile.store, []))(score).run,
    );
    const run = new Playback(game, readReplay(writeReplay(slot.run))).finish();
    expect({ ...run.result(), turns: run.turn }).toEqual({
      status: score.status,
      score: score.score,
      depth: score.depth,
      turns: score.turns,
    });
    return score;
  }

  it('after a retry on Easy that comes before the death has been saved', async () => {
    const replay = readReplay(
      readFileSync('tests/released/format-1/replays/traphouse-easy.json', 'utf8'),
    );
    const profile = memoryProfile();
    const slot = SaveSlot.create(profile, new Playback(traphouse, replay).run);
    const session = new Session(slot, [new Scorer(() => {})]);
    for (const text of lengthen(replay.inputs)) session.play(traphouse.format.readInput(text));
    await session.save();
    expect((await playBehindBest(profile, traphouse)).turns).toBeLessThan(replay.turn);
    expect(await runsOf(profile)).toMatchObject([{ turn: replay.turn }]);
  });

  it('after an undo, here and in an export, until its run is deleted', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    const lines = ['west', 'take coin', 'east', 'ring bell', ...Array(4).fill('undo'), 'ring bell'];
    const slot = await playNew(here, 'quest', lines, { world: tinyWorld('Out') });
    const { game } = slot.run;
    const best = await playBehindBest(here, game);
    expect(best.score).toBeGreaterThan(slot.run.result().score);
    expect(await carry(here, there)).toBe('1 run: new.');
    await playBehindBest(there, game);

    await deleteRuns(there, await runsOf(there));
    expect([...contentsOf(there).keys()]).toEqual(['scores', 'logbook']);
    expect((await playsBehindScores(there.store, []))(best)).toBeUndefined();
  });
});

it('offers no play for a score whose ending the first release undid', async () => {
  const profile = memoryProfile();
  await playNew(profile, 'quest', ['ring bell', 'undo', 'west', 'east'], {
    world: tinyWorld('Out'),
  });
  for (const name of await profile.store.list('endings')) await profile.store.remove(name);
  expect(
    (await playsBehindScores(profile.store, []))((await scoresOf(profile))[0]),
  ).toBeUndefined();
});

it('ranks an ending once, though its run then went two ways', async () => {
  const here = memoryProfile();
  const there = { ...memoryProfile(), host: here.host };
  const slot = await playNew(here, 'quest', ['ring bell'], { world: tinyWorld('Out') });
  await carry(here, there);
  await playOn(slot, ['undo', 'west']);
  await playOn((await findRun(there, slot.run.game, slot.id)).slot, ['undo', 'look at bell']);
  expect(await carry(there, here)).toContain('both are kept');
  expect(await scoresOf(here)).toHaveLength(1);
});

it('leaves a raid deleted, also when the villain is carried elsewhere', async () => {
  const [here, there] = [memoryProfile(), memoryProfile()];
  const slot = await playNew(here, 'villain', ['start', 'battle', 'flee', 'yes']);
  await deleteRuns(
    here,
    (await runsOf(here)).filter(({ label }) => label === 'raid'),
  );
  await carry(here, there);
  for (const profile of [here, there]) {
    await playOn((await findRun(profile, slot.run.game, slot.id)).slot, ['lair']);
    expect(await runsOf(profile)).toMatchObject([{ label: 'your villain' }]);
    expect(await scoresOf(profile)).toHaveLength(1);
  }
});

describe('a daily', () => {
  const seed = 'daily-2027-03-01';
  const daily = async (profile) =>
    (await beginRun(profile, wizert, { edition: 1, seed, options: { mode: 'classic' } })).slot;

  it('that was played in two places counts once, as the earlier, whichever way it is carried', async () => {
    const here = memoryProfile();
    const there = { ...memoryProfile(), host: here.host };
    await playOn(await daily(here), losingLines(seed));
    await playOn(await daily(there), winningLines(seed));
    await carry(here, there);
    await carry(there, here);
    for (const profile of [here, there]) {
      expect(await runsOf(profile)).toHaveLength(2);
      expect(tablesOf(await scoresOf(profile), GAME_IDS)).toMatchObject([
        { scores: [{ status: 'lost' }] },
      ]);
    }
  });

  it('keeps the earlier score when the run of the later has been deleted', async () => {
    const here = memoryProfile();
    const there = { ...memoryProfile(), host: here.host };
    await playOn(await daily(here), losingLines(seed));
    await playOn(await daily(there), winningLines(seed));
    await deleteRuns(there, await runsOf(there));
    await carry(there, here);
    expect(tablesOf(await scoresOf(here), GAME_IDS)).toMatchObject([
      { scores: [{ status: 'lost' }] },
    ]);
  });

  it('goes on as the first try from the copy before a damaged save', async () => {
    const profile = memoryProfile();
    const lines = winningLines(seed);
    const { name, id } = await playOn(await daily(profile), lines.slice(0, 2));
    profile.store.documents.set(name, '{');
    await playOn((await findRun(profile, wizert, id)).slot, lines.slice(1));
    expect(await scoresOf(profile)).toMatchObject([{ run: id, status: 'won' }]);
  });

  it('that was opened in two windows is one try', async () => {
    const profile = memoryProfile();
    const [first, second] = [await daily(profile), await daily(profile)];
    const lines = winningLines(seed);
    await playOn(first, lines.slice(0, 2));
    expect((await new TypedPlay(second).send(lines[0])).frame).toMatchObject({
      ok: false,
      turn: 2,
    });
    expect(await runsOf(profile)).toHaveLength(1);
  });
});

describe('score tables', () => {
  const asReleased = ({ store }) => {
    const { content, ...rest } = JSON.parse(store.documents.get('scores'));
    const bare = content.map(({ table: _table, ...score }) => score);
    store.documents.set('scores', JSON.stringify({ ...rest, format: 1, content: bare }));
  };
  const [original, remix] = [tinyWorld('Out'), tinyWorld('Out', ' It is red.')];

  it("go by a world's content and not its title, in an export too", async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    for (const world of [original, remix, original])
      await playNew(here, 'quest', ['ring bell'], { world });
    await carry(here, there);
    for (const profile of [here, there])
      expect(await tables(profile)).toEqual([
        ['Out', 2],
        ['Out, version 2', 1],
      ]);
  });

  it('go by the options and not the label', async () => {
    const profile = memoryProfile();
    await playNew(profile, 'wizert', winningLines('3'));
    const renamed = { ...wizert, labelOf: () => 'the old dungeon' };
    await playOn(SaveSlot.create(profile, begin(renamed, 3)), losingLines('3'));
    expect(await tables(profile)).toEqual([['classic', 2]]);
  });

  it('of format 1 take new scores, even if their runs are gone', async () => {
    const profile = memoryProfile();
    await playNew(profile, 'wizert', winningLines('3'));
    await deleteRuns(profile, await runsOf(profile));
    asReleased(profile);
    await playNew(profile, 'wizert', losingLines('3'));
    expect(await tables(profile)).toEqual([['classic', 2]]);
  });

  it('are shared by editions that score alike', async () => {
    const profile = memoryProfile();
    for (const edition of [1, 2])
      await playNew(profile, 'quest', ['ring bell'], { world: original, edition });
    expect(await tables(profile)).toEqual([['Out', 2]]);
  });

  it('of format 1 stay with their own world when a namesake is played', async () => {
    const profile = memoryProfile();
    await playNew(profile, 'quest', ['ring bell'], { world: original });
    asReleased(profile);
    for (const world of [remix, original])
      await playNew(profile, 'quest', ['ring bell'], { world });
    expect(await tables(profile)).toEqual([
      ['Out', 2],
      ['Out, version 2', 1],
    ]);
  });
});

it('tells a subscriber of an ending only once it is saved, and again if it fails', async () => {
  const profile = memoryProfile();
  const heard = [];
  const subscriber = {
    async onEnding({ run }) {
      if (heard.push(run.result().status) === 1) throw new Error('not now');
      return ['noted'];
    },
    trouble: ({ message }) => message,
  };
  const session = new Session(SaveSlot.create(profile, begin(wizert, 3)), [subscriber]);
  const whole = await playNew(memoryProfile(), 'wizert', winningLines('3'));
  for (const text of whole.run.recording.inputs) session.play(wizert.format.readInput(text));
  profile.store.failure = new Error('no space left');
  await session.save();
  expect(heard).toEqual([]);
  profile.store.failure = null;
  expect((await session.save()).notices).toEqual(['Saving works again.', 'not now']);
  expect((await session.save()).notices).toEqual(['noted']);
  await session.save();
  expect(heard).toEqual(['won', 'won']);
});
