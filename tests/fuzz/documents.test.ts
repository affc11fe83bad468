import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { Unreadable } from '../../src/core/base/problems.ts';
import { enterScore, scoreOf } from '../../src/core/records/scoring.ts';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { inMode } from '../../src/core/sim/modes.ts';
import { readSave, resumeSave, writeSave } from '../../src/core/storage/save.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { range, reloaded, STAMP } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { exported, importText } from '../support/transfer.ts';
import { holds, mutate, unlessRefused, VARIANTS, wander } from './fuzzing.ts';

describe.each(VARIANTS)('$id, $mode', async ({ id, mode, game, fresh }) => {
  const bots = await inMode(manifestOf(id), mode).loadBots?.();
  const stride = id === 'traphouse' ? 450 : 5;
  const runs = range(sample(12, 6)).map((seed) =>
    bots && seed % 2 === 0
      ? letBotPlay(fresh(seed), { ...bots, mostTurns: seed * stride }, 'skilled')
      : wander(fresh(seed), seed, 6 * seed),
  );
  const saves = runs.map((run) => writeSave(run, STAMP));

  it('a changed save is refused, or else plays on and can be saved again', async () => {
    let [loaded, refused] = [0, 0];
    await holds(600, fc.constantFrom(...saves.keys()), fc.nat(), async (index, seed) => {
      const save = JSON.parse(saves[index]);
      mutate(seed % 5 === 0 ? save : save.state, seed);
      const run = await unlessRefused(() => resumeSave(game, readSave(JSON.stringify(save)), []));
      refused += Number(!run);
      if (!run) return;
      loaded++;
      expect(reloaded(wander(run, seed, 12)).turn).toBe(run.turn);
    });
    expect(Math.min(loaded, refused)).toBeGreaterThan(sample(40, 2));
  });

  it('a changed recording never costs the save', async () => {
    await holds(40, fc.constantFrom(...saves.keys()), fc.nat(), async (index, seed) => {
      const chunk = JSON.stringify(mutate(JSON.parse(runs[index].recording.chunkFrom(0)), seed));
      const { turn, recording } = resumeSave(game, readSave(saves[index]), [chunk]);
      expect(turn).toBe(runs[index].turn);
      expect(recording?.inputs ?? runs[index].recording.inputs).toEqual(
        runs[index].recording.inputs,
      );
    });
  });

  it('a changed replay is refused, or else ends as it says', async () => {
    await holds(60, fc.constantFrom(1, 2, 3, 5), fc.nat(), async (index, seed) => {
      const replay = mutate(JSON.parse(writeReplay(runs[index])), seed);
      const run = await unlessRefused(() =>
        new Playback(game, readReplay(JSON.stringify(replay))).finish(),
      );
      if (run) expect(run.result()).toEqual(runs[index].result());
    });
  });

  it('a document that is cut short anywhere is refused', async () => {
    await holds(30, fc.nat(), async (cut) => {
      const [save, replay] = [saves[3], writeReplay(runs[3])];
      expect(() => readSave(save.slice(0, cut % (save.length - 1)))).toThrow(Unreadable);
      expect(() => readReplay(replay.slice(0, cut % (replay.length - 1)))).toThrow(Unreadable);
    });
  });
});

it('a changed export is merged, or else refused with nothing changed', async () => {
  const source = memoryProfile();
  for (const { id, fresh } of VARIANTS.filter(({ id }) => id !== 'quest').slice(0, 7)) {
    const slot = SaveSlot.create(source, wander(fresh(1), id, 20));
    await slot.save();
    await enterScore(source.store, scoreOf({ run: slot.run, id: slot.id, at: 1 }));
  }
  const { text } = await exported(source);
  await holds(150, fc.nat(), async (seed) => {
    const profile = memoryProfile();
    await importText(profile, text);
    const before = new Map(profile.store.documents);
    const report = await unlessRefused(() =>
      importText(profile, JSON.stringify(mutate(JSON.parse(text), seed))),
    );
    if (!report) expect(profile.store.documents).toEqual(before);
    for (const [name, stored] of before) {
      if (name.startsWith('runs/')) expect(profile.store.documents.get(name)).toBe(stored);
    }
    expect(JSON.parse((await exported(profile)).text).unread).toEqual([]);
  });
});
