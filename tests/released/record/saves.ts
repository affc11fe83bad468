// Records games from their seeds, and a save whenever one comes to a phase that has none yet.

import { reviewRun } from '../../../src/core/records/reviewing.ts';
import { writeReplay } from '../../../src/core/replay/replay.ts';
import { Run } from '../../../src/core/sim/run.ts';
import { writeSave } from '../../../src/core/storage/save.ts';
import { reloaded, STAMP } from '../../support/runs.ts';
import { phasesAllowed, phasesOf } from '../phases.ts';
import { playOut } from './plays.ts';

/** How far a replay goes on after its last save. */
const CHECKS_AFTER = 10;

function saveOf(run, why) {
  reloaded(run);
  return {
    why,
    text: writeSave(run, STAMP),
    recording: run.recording.chunkFrom(0),
    result: run.result(),
  };
}

function cutAfter({ game, start, recording }, turn) {
  const run = Run.from(game, start);
  const end = turn + CHECKS_AFTER * game.format.stepsPerCheck;
  for (const text of recording.inputs.slice(0, end)) run.play(game.format.readInput(text));
  return run;
}

/** A game that `isWanted` for its own sake also has a save at each of its ends. */
async function gameOf(mode, play, unsaved) {
  const { run, name, isWanted } = play;
  const saves = isWanted ? [saveOf(run, 'the start')] : [];
  let undone = 0;
  const look = () => {
    const news = phasesOf(mode.name, run).filter((phase) => unsaved.delete(phase));
    if (run.undone.length > undone) news.push('after an undo');
    undone = run.undone.length;
    if (news.length > 0) saves.push(saveOf(run, news.join(', ')));
  };
  playOut(play, look);
  if (saves.length === 0) return [];
  if (isWanted) saves.push(saveOf(run, 'the end'));
  const kept = isWanted ? run : cutAfter(run, JSON.parse(saves.at(-1).text).turn);
  const { feats } = await reviewRun(kept, await run.game.loadReview());
  return [{ name, replay: writeReplay(kept), feats, saves }];
}

export async function savesOf(mode) {
  const games = [];
  let unsaved = null;
  for (const play of mode.games(mode)) {
    unsaved ??= new Set(phasesAllowed(mode.name, play.run));
    if (unsaved.size === 0 && !play.isWanted) break;
    games.push(...(await gameOf(mode, play, unsaved)));
  }
  if (unsaved.size > 0) throw new Error(`${mode.name} has no save of: ${[...unsaved].join(', ')}.`);
  return { id: mode.id, mode: mode.settings.mode, games };
}
