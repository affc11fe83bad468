// What the releases after the first left on players' disks.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { AUTHORING, GAME_IDS, loadMode, manifestOf } from '../../src/catalog.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { keepPlace, runOf } from '../../src/games/quest/web/player/bookmark.ts';
import { FileStore } from '../../src/terminal/file-store.ts';
import { jsonLines, sandbox } from '../support/command.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { importText } from '../support/transfer.ts';
import { DIGESTS, digestsOf, folderOf, frozen, RELEASES } from './frozen.ts';
import { holdingsOf } from './holdings.ts';

it('no release has gone missing', () => {
  expect(RELEASES).toContain('1.0.0');
});

/** Each key that a schema has, as `events.*.off`, and each that some data has in its place. */
function keysIn(schema, data = undefined, path = '') {
  if (schema.anyOf) return schema.anyOf.flatMap((each) => keysIn(each, data, path));
  const has = (name) => data === undefined || Object.hasOwn(Object(data), name);
  const own = Object.entries(schema.properties ?? {})
    .filter(([name]) => has(name))
    .flatMap(([name, inner]) => {
      // The four ways have the same keys, and so have the two stairs.
      const key = `${path}.${name.replace(/^(south|east|west)$/, 'north').replace(/^down$/, 'up')}`;
      return [key, ...keysIn(inner, data?.[name], key)];
    });
  const rows = schema.additionalProperties;
  if (!rows) return own;
  const values = data === undefined ? [undefined] : Object.values(Object(data));
  return [...own, ...values.flatMap((each) => keysIn(rows, each, `${path}.*`))];
}

describe.each(RELEASES)('%s', (release) => {
  it('has its files as they were released', () => {
    const folder = folderOf(release);
    expect(digestsOf(folder)).toBe(readFileSync(join(folder, DIGESTS), 'utf8'));
  });

  it.each(frozen(release, 'feats'))('keeps the feats of $id $mode', async ({ id, mode, feats }) => {
    const review = await (await loadMode({ manifest: manifestOf(id), mode })).loadReview();
    expect(review.feats.map((feat) => feat.id)).toEqual(expect.arrayContaining(feats));
  });

  describe('a published story', () => {
    const { source, page, schema, walkthrough, result, bookmark } = frozen(release, 'story');
    const worldOf = async (text) =>
      (await optionsFor(await manifestOf('quest').load(), { world: text })).world;

    it('uses every key of the world format, and none has gone', async () => {
      const used = new Set(keysIn(schema, await worldOf(source)));
      const now = keysIn((await AUTHORING.load()).WORLD_SCHEMA);
      expect(keysIn(schema).filter((key) => !used.has(key) || !now.includes(key))).toEqual([]);
    });

    it('plays in the real command', () => {
      const box = sandbox();
      writeFileSync(box.path('story.html'), page);
      const frames = box.frames(['quest', '--world', 'story.html'], walkthrough);
      expect(frames.at(-1)).toMatchObject({ status: result.status, score: result.score });
    });

    it('gives the studio its text', async () => {
      const { isPublished, worldTextIn } = await AUTHORING.load();
      expect(isPublished(page)).toBe(true);
      expect(await worldTextIn(page)).toBe(source);
    });

    it('opens at its bookmark, and keeps that in the same form', async () => {
      const { name, text, turn, check } = bookmark;
      const setItem = vi.fn();
      vi.stubGlobal('localStorage', { getItem: (key) => (key === name ? text : null), setItem });
      onTestFinished(() => vi.unstubAllGlobals());
      const run = runOf(await worldOf(source));
      expect([run.turn, run.check()]).toEqual([turn, check]);
      keepPlace(run);
      expect(setItem.mock.calls).toEqual([[name, text]]);
    });
  });

  describe('a data folder', () => {
    const { files, history, holdings, export: exported } = frozen(release, 'data-folder');
    const { versions: _notExported, ...carried } = holdings;
    const archive = resolve(folderOf(release), 'archive.gz');

    function unpacked() {
      const box = sandbox();
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(box.home, name)), { recursive: true });
        writeFileSync(join(box.home, name), text);
      }
      return box;
    }

    it('has a document of every kind', () => {
      const documents = Object.keys(files).filter((name) => name.endsWith('.json'));
      expect(new Set(documents.map((name) => name.match(/^index\/\w+|^\w+/)[0]))).toEqual(
        new Set([
          ...['runs', 'endings', 'worlds', 'stories', 'duels', 'index/order', 'index/headers'],
          ...['scores', 'logbook', 'settings', 'drafts', 'versions'],
        ]),
      );
    });

    it('holds what it held', async () => {
      expect(await holdingsOf(new FileStore(unpacked().home))).toMatchObject(holdings);
    });

    it('has indexes that spare the reading of any save', async () => {
      const store = new FileStore(unpacked().home);
      const { headers } = JSON.parse(files['index/headers.json']);
      store.stamps = async () => new Map(headers.map(({ name, stamp }) => [name, stamp]));
      const read = vi.spyOn(store, 'read');
      const { runs } = await listRuns(store, GAME_IDS);
      expect(runs.map(({ name }) => name)).toEqual(holdings.runs.map(({ name }) => name));
      expect(read.mock.calls.flat().filter((name) => name.startsWith('runs/'))).toEqual([]);
    });

    it('is listed by the real command, which goes on with it', () => {
      const box = unpacked();
      expect(jsonLines(box.run(['history', '--json']).stdout)).toMatchObject(jsonLines(history));
      expect(box.run(['wizert'])).toMatchObject({
        stdout: expect.stringMatching(/Resuming/),
        stderr: '',
      });
    });

    it('imports whole from its export, which is of format 2 or later', async () => {
      expect(JSON.parse(exported).format).toBeGreaterThan(1);
      const profile = memoryProfile();
      await importText(profile, exported);
      expect(await holdingsOf(profile.store)).toMatchObject(carried);
    });

    it('imports whole from its archive, which has a recording in pieces', async () => {
      expect(String(gunzipSync(readFileSync(archive)))).toContain('\n{"piece":');
      const box = sandbox();
      expect(box.run(['import', archive]).status).toBe(0);
      expect(await holdingsOf(new FileStore(box.home))).toMatchObject(carried);
    });
  });
});
