import { Run } from '../../src/core/sim/run.ts';
import { readSave, resumeSave, writeSave } from '../../src/core/storage/save.ts';
import { Dialogue } from '../../src/core/text/dialogue.ts';

export const STAMP = { id: 'test', revision: 1, savedAt: 0 };

export function begin(game, seed = '1', settings = {}) {
  return Run.begin(game, String(seed), game.options(settings));
}

/** The run after a trip through the text of its save. */
export function reloaded(run) {
  return resumeSave(
    run.game,
    readSave(writeSave(run, STAMP)),
    run.recording ? [run.recording.chunkFrom(0)] : [],
  );
}

/** The run with its state rearranged. It is loaded as a save, so the state must be a possible one. */
export function arranged(run, change) {
  const save = readSave(writeSave(run, STAMP));
  change(save.state);
  return resumeSave(run.game, save, []);
}

/** Typed play, one frame a line. */
export function typist(run) {
  const dialogue = new Dialogue(run);
  const play = {
    frame: dialogue.open(false).frame,
    get run() {
      return dialogue.run;
    },
    send(line) {
      play.frame = dialogue.send(typeof line === 'string' ? line : JSON.stringify(line)).frame;
      return play.frame;
    },
  };
  return play;
}

export function range(count, from = 0) {
  return Array.from({ length: count }, (_, index) => from + index);
}
