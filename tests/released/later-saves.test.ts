// The saves and replays of each mode that came after the first release.

import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { reviewRun } from '../../src/core/records/reviewing.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { gameFor } from '../../src/core/sim/modes.ts';
import { lengthen } from '../../src/core/sim/recording.ts';
import { readSave, resumeSave } from '../../src/core/storage/save.ts';
import { reloaded } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { everyFrozen } from './frozen.ts';
import { phasesAllowed, phasesOf } from './phases.ts';

const MOST_STEPS_REVIEWED = 10_000;
const CHECKS_PLAYED_ON = sample(10, 2);

const FILES = everyFrozen('saves');
const opened = [];

for (const { release, name, id, mode, games } of FILES) {
  describe(`${name} of ${release}`, async () => {
    const game = await gameFor(await manifestOf(id).load(), { mode });
    const open = ({ text, recording }) => resumeSave(game, readSave(text), [recording]);

    describe.each(games)('$name', ({ replay: text, saves, feats }) => {
      const replay = readReplay(text);
      const inputs = [...lengthen(replay.inputs)];

      it.each(saves)('the save for $why opens, and plays on into the replay', (save) => {
        const run = open(save);
        const { label, undone = [], spentMs = 0 } = JSON.parse(save.text);
        expect(run).toMatchObject({ undone, spentMs });
        expect([game.labelOf(run.start.options), run.result()]).toEqual([label, save.result]);
        opened.push({ name, run, phases: phasesOf(name, run) });

        const end = run.turn + CHECKS_PLAYED_ON * game.format.stepsPerCheck;
        for (const input of inputs.slice(run.turn, end))
          expect(run.play(game.format.readInput(input)).ok).toBe(true);
        const { checks } = run.recording;
        expect(String(checks)).toBe(String(replay.checks.slice(0, checks.length)));
        if (run.turn === replay.turn) expect(run.check()).toBe(replay.lastCheck);
      });

      // The quick sample plays on from every save, but plays only the quicker games from their seeds.
      const isSlow = replay.turn > 400 || replay.options.grade === 'fiendish';
      if (sample(false, isSlow)) return;
      it('the replay passes through each save, and earns its feats', async () => {
        const playback = new Playback(game, replay);
        for (const save of saves) {
          const resumed = resumeSave(game, readSave(save.text), []);
          while (playback.run.turn < resumed.turn) playback.next();
          expect(reloaded(playback.run).snapshot()).toEqual(resumed.snapshot());
        }
        const run = playback.finish();
        if (run.turn > MOST_STEPS_REVIEWED) return;
        const findings = await reviewRun(run, await game.loadReview());
        expect(findings.feats).toEqual(expect.arrayContaining(feats));
      });
    });
  });
}

describe('among the saves', () => {
  it.each([...new Set(FILES.map(({ name }) => name))])('%s has every phase', (name) => {
    const saves = opened.filter((each) => each.name === name);
    const saved = new Set(saves.flatMap(({ phases }) => phases));
    expect(phasesAllowed(name, saves[0].run).filter((phase) => !saved.has(phase))).toEqual([]);
  });

  it.each([
    ['twists', ({ start }) => start.options.twists],
    ['a kit', ({ start }) => start.options.kit],
    ['a tier', ({ start }) => start.options.tier > 0],
    ['an undo', ({ undone }) => undone.length > 0],
    ['a play taken back', ({ recording }) => recording.inputs.includes('undo')],
    ['a time', ({ spentMs }) => spentMs > 0],
  ])('one has %s', (_, has) => expect(opened.some(({ run }) => has(run))).toBe(true));
});
