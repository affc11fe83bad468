import { describe, expect, it } from 'vitest';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { findLatest, findRun } from '../../src/core/storage/find.ts';
import { readSave, resumeSave, writeSave } from '../../src/core/storage/save.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { game } from '../../src/games/wizert/index.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { begin, range, STAMP, typist } from '../support/runs.ts';
import { winningLines } from '../support/wizert.ts';

const LINES = winningLines(3);

async function sit(profile, lines, seed = 3) {
  const slot = SaveSlot.create(profile, begin(game, seed));
  const typed = new TypedPlay(slot);
  await typed.open(false);
  for (const line of lines) await typed.send(line);
  return typed;
}

const load = (text) => resumeSave(game, readSave(text), []);

describe('loading', () => {
  const text = writeSave(begin(game, 3), STAMP);
  const edited = (change) => {
    const save = JSON.parse(text);
    change(save);
    return JSON.stringify(save);
  };

  it('is unharmed by a byte-order mark and re-indenting', () => {
    const tidy = `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`;
    expect(load(tidy).snapshot()).toEqual(load(text).snapshot());
  });

  it('takes the state as it is stored, and does not generate it again', () => {
    expect(load(edited((save) => (save.state.hp = 41))).view().hp).toBe(41);
  });

  it.each([
    ['is empty', ''],
    ['cut short', text.slice(0, 200)],
    ['no format number', '[]'],
    ['needs a newer Catacade (it uses format 3)', edited((save) => (save.format = 3))],
    ['(it uses version 2 of the state)', edited((save) => (save.stateVersion = 2))],
    ['needs a newer Catacade (it uses edition 9)', edited((save) => (save.edition = 9))],
    ['not of wizert', edited((save) => (save.game = 'quest'))],
    ['is not a save', writeReplay(begin(game))],
    ['"state.place"', edited((save) => (save.state.place = 25))],
    ['"state.hp"', edited((save) => delete save.state.hp)],
    ['"state.gold"', edited((save) => (save.state.gold = 1))],
    ['never could', edited((save) => (save.state.rooms[0].enemyHp = 1))],
    ['ending does not fit', edited((save) => (save.state.hp = 0))],
    ['dice cannot roll', edited((save) => (save.dice = [0, 0, 0, 0]))],
  ])('refuses with "%s"', (message, bad) => {
    expect(() => load(bad)).toThrow(message);
  });
});

describe('keeping', () => {
  it('resumes the latest unfinished run, and a new run destroys none', async () => {
    const profile = memoryProfile();
    await sit(profile, ['north'], 3);
    await sit(profile, ['heal', 'north', 'south'], 4);
    await sit(profile, LINES, 3);
    expect(await profile.store.list('runs/wizert')).toHaveLength(3);
    expect((await findLatest(profile, game)).slot.run.start.seed).toBe('4');
  });

  it('lets the other writer win, and says so', async () => {
    const profile = memoryProfile();
    const stale = await sit(profile, ['north']);
    const { slot } = await findLatest(profile, game);
    const other = new TypedPlay(slot);
    await other.send('attack');

    const { frame } = await stale.send('heal');
    expect(frame).toMatchObject({ ok: false, turn: 2, view: other.run.view() });
    expect(frame.text[0]).toContain('another window');
    expect((await stale.send('attack')).frame).toMatchObject({ ok: true, turn: 3 });
  });

  it('warns once of a full disk, plays on, and catches up when there is room', async () => {
    const profile = memoryProfile();
    const typed = await sit(profile, [LINES[0]]);
    profile.store.failure = new Error('no space left');
    expect((await typed.send(LINES[1])).frame.text[0]).toContain('no space left');
    expect((await typed.send(LINES[2])).frame.text.join()).not.toContain('no space left');
    expect((await findLatest(profile, game)).slot.run.turn).toBe(1);

    profile.store.failure = null;
    expect((await typed.send(LINES[3])).frame.text[0]).toBe('Saving works again.');
    expect(writeReplay((await findLatest(profile, game)).slot.run)).toBe(writeReplay(typed.run));
  });

  it('goes on from the copy before a damaged save, which it leaves alone', async () => {
    const profile = memoryProfile();
    const {
      slot: { name },
    } = (await sit(profile, LINES.slice(0, 3))).session;
    profile.store.documents.set(name, '{');
    const { slot, notices } = await findLatest(profile, game);
    expect(notices).toEqual([expect.stringContaining('is damaged')]);
    expect(slot.run.turn).toBe(2);

    await new TypedPlay(slot).send(LINES[2]);
    expect(profile.store.documents.get(name)).toBe('{');
    const byId = await findRun(profile, game, name.split('/').at(-1));
    expect([byId.slot.run.turn, byId.notices]).toEqual([3, []]);
  });

  it('does not go back to an older copy of a save from a newer release', async () => {
    const profile = memoryProfile();
    const {
      slot: { name },
    } = (await sit(profile, ['north'])).session;
    profile.store.documents.set(name, '{"format":3}');
    expect(await findLatest(profile, game)).toEqual({
      slot: undefined,
      notices: [expect.stringContaining('newer Catacade')],
    });
  });

  it.each([
    ['lost', () => []],
    ['missing a piece', (chunks) => chunks.toSpliced(1, 1)],
    ['changed', (chunks) => chunks.map((chunk) => chunk.replace('attack', 'heal'))],
    ['forged', () => ['{"from":0,"inputs":["north*99999999999"],"checks":[]}']],
  ])('keeps the save when its recording is %s', async (_, damage) => {
    const profile = memoryProfile();
    const {
      slot: { name },
      run,
    } = (await sit(profile, LINES.slice(0, 3))).session;
    profile.store.chunks.set(name, damage(profile.store.chunks.get(name)));
    const { slot } = await findLatest(profile, game);
    expect(slot.run.snapshot()).toEqual(run.snapshot());
    expect(slot.run.recording).toBeNull();
  });

  it('stores no more for a late turn than for an early one', async () => {
    const profile = memoryProfile();
    const pacing = range(500).flatMap(() => ['south', 'north']);
    const {
      slot: { name },
      run,
    } = (await sit(profile, ['north', 'attack', 'attack', ...pacing])).session;
    expect(run.turn).toBe(1003);
    expect(profile.store.chunks.get(name).at(-1).length).toBeLessThan(60);
  });
});

describe('a replay', () => {
  const play = typist(begin(game, 3));
  for (const line of LINES) play.send(line);
  const verify = (change) => {
    const replay = readReplay(writeReplay(play.run));
    change(replay);
    return new Playback(game, replay).finish().result();
  };

  it('gives the result of playing it', () => {
    expect(verify(() => {})).toEqual({ status: 'won', score: play.frame.score, depth: 1 });
  });

  it.each([
    ['step 0: the game is not', (replay) => (replay.seed = '4')],
    ['step 1: the rules refuse "west"', (replay) => (replay.inputs[0] = 'west')],
    ['step 2: the game is not', (replay) => (replay.inputs[1] = 'heal')],
    ['step 2: "dance" is no input', (replay) => (replay.inputs[1] = 'dance')],
    ['step 3: the game is not', (replay) => replay.checks[3]++],
    ['step 4: the rules refuse', (replay) => (replay.inputs[1] = 'attack*999999999999')],
    ['its inputs end there', (replay) => replay.inputs.pop()],
    ['does not end as it was recorded', (replay) => replay.result.score++],
  ])('is rejected when edited: %s', (message, change) => {
    expect(() => verify(change)).toThrow(message);
  });
});
