// Checks the corpus in corpus/, which the first release recorded. It is never recorded again.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { lengthen } from '../../src/core/sim/recording.ts';
import { Run } from '../../src/core/sim/run.ts';
import { readSave, resumeSave } from '../../src/core/storage/save.ts';
import { traceOf } from './trace.ts';

/** Fields of a table that have another name now. Tables are never stored, so that breaks nothing. */
const RENAMED = { stages: 'guises' };

/** Every released value and order must stand. A table may gain fields, and a list may not. */
function expectPinned(now, released, path) {
  if (typeof released !== 'object' || released === null) {
    if (now !== released) expect(now, path).toBe(released);
    return;
  }
  const values = new Map(
    Object.entries(released).map(([name, value]) => [RENAMED[name] ?? name, value]),
  );
  const names = [...values.keys()];
  const kept = Object.keys(now ?? {}).filter((name) => Array.isArray(now) || values.has(name));
  if (String(kept) !== String(names)) expect(kept, path).toEqual(names);
  for (const [name, value] of values) expectPinned(now[name], value, `${path}.${name}`);
}

/** Plays one game's corpus. `digest` is the SHA-256 of its file. */
export async function checkCorpus(id, digest) {
  const file = readFileSync(`tests/released/corpus/${id}.json.br`);
  const { tables, kinds, cases } = JSON.parse(String(brotliDecompressSync(file)));
  const game = await manifestOf(id).load();
  const opened = (save) => resumeSave(game, readSave(JSON.stringify(save)), []);

  it('the corpus is as it was recorded', () => {
    expect(createHash('sha256').update(file).digest('hex')).toBe(digest);
  });

  it.each(tables)('the table of $name has the values that were released', ({ options, table }) => {
    const { tuning } = Run.from(game, { edition: 1, seed: '1', options, practice: false });
    expectPinned(JSON.parse(JSON.stringify(tuning)), table, 'table');
  });

  describe.each(cases)('$name', ({ settings, replay, begins, inputs, trace, ends }) => {
    it('shows what it showed at every step, and ends as its save did', () => {
      // A case is a whole game from its seed, or goes on from a save.
      const run = replay
        ? new Playback(game, readReplay(JSON.stringify(replay))).run
        : opened(begins);
      if (settings) expect(game.options(settings)).toEqual(run.start.options);
      const now = traceOf(run, lengthen(inputs), new Set(kinds));
      expect(Object.keys(trace).filter((field) => now[field] !== trace[field])).toEqual([]);
      if (replay) {
        expect(run.recording.checks).toEqual(replay.checks);
        expect(run.check()).toBe(replay.lastCheck);
      }
      expect(game.labelOf(run.start.options)).toBe(ends.label);
      expect(run.isFinished).toBe(ends.finished);
      expect(JSON.parse(JSON.stringify(run.snapshot()))).toEqual(opened(ends).snapshot());
    });
  });

  return { game, cases };
}
