// Checks a corpus. That in corpus/ is the first release's. None is ever recorded again.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { tuningFor } from '../../src/core/sim/editions.ts';
import { lengthen } from '../../src/core/sim/recording.ts';
import { Run } from '../../src/core/sim/run.ts';
import { readSave, resumeSave } from '../../src/core/storage/save.ts';
import { sample } from '../support/samples.ts';
import { notingOdds } from './odds.ts';
import { sweepOf } from './sweep.ts';
import { traceOf } from './trace.ts';

/** Fields of a table that have another name now. Tables are never stored, so that breaks nothing. */
const RENAMED = { stages: 'guises' };

/** Every released value and order must stand. A table may gain fields, and no list but its twists may grow. */
function expectPinned(now, released, path) {
  if (typeof released !== 'object' || released === null) {
    if (now !== released) expect(now, path).toBe(released);
    return;
  }
  const values = new Map(
    Object.entries(released).map(([name, value]) => [RENAMED[name] ?? name, value]),
  );
  const names = [...values.keys()];
  const isClosed = Array.isArray(now) && !path.endsWith('.twists');
  const kept = Object.keys(now ?? {}).filter((name) => isClosed || values.has(name));
  if (String(kept) !== String(names)) expect(kept, path).toEqual(names);
  for (const [name, value] of values) expectPinned(now[name], value, `${path}.${name}`);
}

const SWEEPS_FILE = readFileSync('tests/released/corpus/sweeps.json.br');
const SWEEPS = JSON.parse(String(brotliDecompressSync(SWEEPS_FILE)));
const SWEEPS_DIGEST = '6a01a693699792fe6b0f5b416ac73c26ec8acdcaebf51e9330d384ee0167b7b0';

/**
 * Makes the tests of one Game's corpus. `corrected` names each field of the view that the release had
 * wrong, with the reason. `watch` is given each case's run before it is played.
 */
export function itPlaysAsRecorded(game, corpus, { corrected = {}, watch = () => {} }) {
  const { tables, kinds, cases, blocks } = corpus;
  const opened = (save) => resumeSave(game, readSave(JSON.stringify(save)), []);
  const shares = new Set();

  it.each(tables)('the table of $name has the values that were released', (released) => {
    const tuning = tuningFor(game, released.edition ?? 1, released.options);
    expectPinned(JSON.parse(JSON.stringify(tuning)), released.table, 'table');
  });

  describe.each(cases)('$name', ({ settings, replay, begins, inputs, trace, ends }) => {
    it('shows what it showed at every step, and ends as its save did', () => {
      // A case is a whole game from its seed, or goes on from a save.
      const run = replay
        ? new Playback(game, readReplay(JSON.stringify(replay))).run
        : opened(begins);
      if (settings) expect(game.options(settings)).toEqual(run.start.options);
      watch(run);
      const now = notingOdds(shares, () => traceOf(run, lengthen(inputs), new Set(kinds)));
      const pinned = Object.keys(trace).filter((field) => !Object.hasOwn(corrected, field));
      expect(pinned.filter((field) => now[field] !== trace[field])).toEqual([]);
      if (replay) {
        expect(run.recording.checks).toEqual(replay.checks);
        expect(run.check()).toBe(replay.lastCheck);
      }
      expect(game.labelOf(run.start.options)).toBe(ends.label);
      expect(run.isFinished).toBe(ends.finished);
      expect(JSON.parse(JSON.stringify(run.snapshot()))).toEqual(opened(ends).snapshot());
    });
  });

  it('asked the dice for the same odds throughout', () => {
    expect([...shares].sort()).toEqual(corpus.shares);
  });

  it.each(blocks.filter(isSampled))(
    '$count seeds of $settings from $first begin as they did',
    ({ settings, edition = 1, first, count, fields }) => {
      const begin = (seed) => Run.begin(game, seed, game.options(settings), edition);
      const now = sweepOf(begin, first, count);
      expect(Object.keys(fields).filter((field) => now[field] !== fields[field])).toEqual([]);
    },
  );
}

export function isSampled({ isLarge }) {
  return sample(true, !isLarge);
}

/** Plays one game's corpus of the first release. `digest` is the SHA-256 of its file. */
export async function checkCorpus(id, digest, corrected = {}) {
  const file = readFileSync(`tests/released/corpus/${id}.json.br`);
  const corpus = JSON.parse(String(brotliDecompressSync(file)));
  const game = await manifestOf(id).load();

  it('the corpus is as it was recorded', () => {
    expect(createHash('sha256').update(file).digest('hex')).toBe(digest);
    expect(createHash('sha256').update(SWEEPS_FILE).digest('hex')).toBe(SWEEPS_DIGEST);
  });

  itPlaysAsRecorded(game, { ...corpus, ...SWEEPS[id] }, { corrected });
  return { game, cases: corpus.cases };
}
