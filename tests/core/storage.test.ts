import { describe, expect, it, vi } from 'vitest';
import { deleteRuns } from '../../src/core/records/deleting.ts';
import { readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { findLatest, findRun } from '../../src/core/storage/find.ts';
import { readSave, resumeSave, writeSave } from '../../src/core/storage/save.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { game as traphouse } from '../../src/games/traphouse/index.ts';
import { IDLE } from '../../src/games/traphouse/rules/input.ts';
import { game as villain } from '../../src/games/villain/index.ts';
import { game as wizert } from '../../src/games/wizert/index.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { begin, range, STAMP } from '../support/runs.ts';
import { playNew, playOn, runsOf, tinyWorld } from '../support/sessions.ts';
import { carry, exported, importArchive, importText } from '../support/transfer.ts';
import { winningLines } from '../support/wizert.ts';

const latestSeed = async (profile) => (await findLatest(profile, villain)).slot.run.start.seed;
const seeds = async (profile) => (await runsOf(profile)).map(({ seed }) => seed);

describe("a game's own state version", () => {
  const halved = (state) => ({ ...state, hp: state.hp / 2 });
  const later = { ...wizert, format: { ...wizert.format, migrations: [halved] } };

  it('migrates an older state once, and is declined by the older game', () => {
    const run = resumeSave(later, readSave(writeSave(begin(wizert), STAMP)), []);
    expect(run.view().hp).toBe(50);
    const save = readSave(writeSave(run, STAMP));
    expect(resumeSave(later, save, []).view().hp).toBe(50);
    expect(() => resumeSave(wizert, save, [])).toThrow('newer Catacade');
    expect(() => resumeSave(later, { ...save, stateVersion: 1, state: null }, [])).toThrow(
      'is damaged',
    );
  });

  it('leaves its replays, and the saves of other games, at format 1', () => {
    const texts = [
      writeSave(begin(later), STAMP),
      writeReplay(begin(later)),
      writeSave(begin(villain), STAMP),
    ];
    expect(texts.map((text) => JSON.parse(text).format)).toEqual([2, 1, 1]);
    expect(() => readReplay(texts[1].replace('"format":1', '"format":2'))).toThrow('newer');
  });
});

describe('the order of play', () => {
  it('holds against a clock that runs backwards, in an export too', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    let time = 9_000_000;
    here.host.now = () => --time;
    const slots = [];
    for (const seed of ['a', 'b', 'c'])
      slots.push(await playNew(here, 'villain', ['start'], { seed }));
    await playOn(slots[1], ['shop']);
    await carry(here, there);
    for (const profile of [here, there]) {
      expect(await latestSeed(profile)).toBe('b');
      expect(await seeds(profile)).toEqual(['b', 'c', 'a']);
    }
  });

  it.each([undefined, '{', '{"format":1,"kind":"order","runs":[7]}'])(
    'is made again from the saves if the index is %s',
    async (text) => {
      const profile = memoryProfile();
      for (const seed of ['a', 'b']) await playNew(profile, 'villain', ['start'], { seed });
      for (const name of ['index/order', 'index/headers']) profile.store.documents.set(name, text);
      expect(await latestSeed(profile)).toBe('b');
      expect(await seeds(profile)).toEqual(['b', 'a']);
    },
  );

  it('lets a game start, and history be listed again, without reading the old saves', async () => {
    const profile = memoryProfile();
    const open = await playNew(profile, 'wizert', ['north']);
    const lines = winningLines('3');
    let last = null;
    for (const _ of range(10)) last = await playNew(profile, 'wizert', lines);
    const read = vi.spyOn(profile.store, 'read');
    const savesRead = () =>
      read.mock.calls
        .splice(0)
        .map(([name]) => name)
        .filter((name) => name.startsWith('runs/'));
    expect((await findLatest(profile, wizert)).slot.id).toBe(open.id);
    expect(savesRead()).toEqual([last.name, open.name]);
    await runsOf(profile);
    savesRead();
    await playOn(open, ['attack']);
    expect((await runsOf(profile))[0]).toMatchObject({ id: open.id, turn: 2 });
    expect(savesRead()).toEqual([open.name]);
  });
});

describe('a world', () => {
  const world = tinyWorld('Out', ' It smells of tar.');

  it('arrives with a save that only the importing release can read', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    const { name } = await playNew(here, 'quest', ['west'], { world });
    const text = await here.store.read(name);
    await here.store.write(name, {
      text: text.replace('"format":2', '"format":99'),
      replaces: text,
    });
    const { runs, unread } = JSON.parse((await exported(here)).text);
    expect([runs.length, unread.length]).toEqual([0, 2]);
    const report = await importText(
      there,
      (await exported(here)).text.replace('\\"format\\":99', '\\"format\\":2'),
    );
    expect(report).toEqual(['1 run: new.']);
  });
  const copies = (texts) => [...texts].join().split('smells of tar').length - 1;

  it('is stored once, exported once, and goes with its last run', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    for (const seed of ['a', 'b', 'c']) await playNew(here, 'quest', ['west'], { seed, world });
    const { text } = await exported(here);
    await importText(there, text);
    expect(
      [here.store.documents.values(), [text], there.store.documents.values()].map(copies),
    ).toEqual([1, 1, 1]);
    for (const left of [1, 1, 0]) {
      await deleteRuns(there, (await runsOf(there)).slice(0, 1));
      expect(copies(there.store.documents.values())).toBe(left);
    }
  });

  it('that is damaged is named, and is mended by playing it again', async () => {
    const profile = memoryProfile();
    const { id, run } = await playNew(profile, 'quest', ['west'], { world });
    const [name] = await profile.store.list('worlds');
    profile.store.documents.set(name, profile.store.documents.get(name).replace('tar', 'tea'));
    expect((await findRun(profile, run.game, id)).notices).toEqual([
      expect.stringContaining(`needs ${name}`),
    ]);
    await playNew(profile, 'quest', ['west'], { world });
    expect((await findRun(profile, run.game, id)).slot.run.turn).toBe(1);
  });
});

describe('an export', () => {
  async function played() {
    const profile = memoryProfile();
    for (const seed of range(8))
      await playNew(profile, 'wizert', winningLines(`é${seed}`), { seed: `é${seed}` });
    for (const _ of range(2))
      await playNew(profile, 'quest', ['west'], { world: tinyWorld('Öut') });
    return profile;
  }
  const contents = async (profile) => {
    const { runs, scores } = JSON.parse((await exported(profile)).text);
    return [runs.map(({ save, recording }) => [{ ...save, revision: 0 }, recording]), scores];
  };

  it('is one document of format 1 for as long as it fits, and an archive after that', async () => {
    const profile = await played();
    const { text } = await exported(profile);
    expect(JSON.parse(text)).toMatchObject({ format: 1, kind: 'export' });
    expect(text).not.toContain('"table"');
    const size = Buffer.byteLength(text);
    expect((await exported(profile, size + 20)).isArchive).toBe(false);
    for (const most of [size - 1, 10_000]) {
      const archive = await exported(profile, most);
      expect(archive).toMatchObject({
        isArchive: true,
        report: ['It holds 10 runs, 8 scores and 0 drafts.', expect.any(String)],
      });
      const elsewhere = memoryProfile();
      expect(await importArchive(elsewhere, archive.text)).toEqual(['10 runs: new.']);
      expect(await contents(elsewhere)).toEqual(await contents(profile));
    }
  });

  it('as an archive is refused, with nothing changed, if any line is lost or cut', async () => {
    const lines = (await exported(await played(), 10_000)).text.trimEnd().split('\n');
    const elsewhere = memoryProfile();
    for (const [index, line] of lines.entries()) {
      for (const damaged of [
        lines.toSpliced(index, 1),
        lines.slice(0, index),
        lines.with(index, line.slice(0, -2)),
      ]) {
        await expect(importArchive(elsewhere, damaged.join('\n'))).rejects.toMatchObject({
          name: 'Unreadable',
        });
      }
    }
    expect(elsewhere.store.documents.size).toBe(0);
  });

  it('carries a recording that is too long for one line', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    const slot = SaveSlot.create(here, begin(traphouse));
    for (const tick of range(100_090)) slot.run.play({ ...IDLE, aim: Math.floor(tick / 1000) });
    await slot.save();
    const { text } = await exported(here, 20_000);
    expect(text.match(/^{"piece"/gm)).toHaveLength(2);
    await importArchive(there, text);
    expect(writeReplay((await findRun(there, traphouse, slot.id)).slot.run)).toBe(
      writeReplay(slot.run),
    );
  });
});
