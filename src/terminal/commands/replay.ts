import { gameOf } from '../../archive/stored-run.ts';
import { manifestOf } from '../../catalog.ts';
import { Unreadable } from '../../core/base/problems.ts';
import { Playback, readReplay, writeReplay } from '../../core/replay/replay.ts';
import type { Run } from '../../core/sim/run.ts';
import { ENDINGS, gameInName, idInName, isEnding } from '../../core/storage/names.ts';
import { SaveSlot } from '../../core/storage/save-slot.ts';
import { say } from '../../core/text/words.ts';
import { counted } from '../../kit/prose.ts';
import { fileProblem, readText } from '../files.ts';
import { findRunName, homeProfile, storedRun } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { jsonLine } from '../text.ts';

interface ReplayFlags {
  readonly verify?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

export async function replay(path: string, flags: ReplayFlags): Promise<void> {
  try {
    await playBack(path, flags);
  } catch (error) {
    throw fileProblem(
      path,
      error,
      'Give a replay as --record wrote it, or an id from "catacade history".',
    );
  }
}

/** Of a run in the history, or of the play behind a score. */
async function storedRunOf(id: string): Promise<Run> {
  const profile = homeProfile();
  const ending =
    isEnding(id) && (await profile.store.list(ENDINGS)).find((name) => idInName(name) === id);
  const slot =
    ending && (await SaveSlot.open(profile, await gameOf({ game: gameInName(ending) }), ending));
  if (slot) return slot.run;
  const name = await findRunName(profile, id).catch(() => undefined);
  if (!name) throw new Unreadable('does not exist');
  return (await storedRun(profile, await gameOf({ game: gameInName(name) }), id)).from.run;
}

async function storedReplay(id: string): Promise<string> {
  const text = writeReplay(await storedRunOf(id));
  if (text === null) throw new Unreadable('has lost its recording');
  return text;
}

async function playBack(path: string, flags: ReplayFlags): Promise<void> {
  const recorded = readReplay(readText(path) ?? (await storedReplay(path)));
  const playback = new Playback(await gameOf(recorded), recorded);
  const manifest = manifestOf(recorded.game);
  const printer = new Printer(flags.plain === true);
  if (!flags.verify && !flags.json) narrate(playback, printer, manifest.pace === 'turns');

  const run = playback.finish();
  const { seed } = run.start;
  const result = run.result();
  if (flags.json) {
    process.stdout.write(
      jsonLine({
        game: manifest.id,
        seed,
        turn: run.turn,
        ...result,
        check: run.check(),
        hash: run.hash(),
      }),
    );
    return;
  }
  const ending = `${result.status === 'playing' ? (run.isFinished ? 'ended' : 'still playing') : result.status} after ${counted(run.turn, 'step')}`;
  printer.prose([
    say(`Verified: ${manifest.title}, seed ${seed}, ${ending}, score ${result.score}.`, 'good'),
  ]);
}

/** A real-time game has sixty inputs a second, so only its events are worth reading. */
function narrate(playback: Playback, printer: Printer, showInputs: boolean): void {
  const { words } = playback.run.game;
  const view = playback.run.view();
  printer.prose([...words.welcome(view), ...words.recap(view)]);
  for (let step = playback.next(); step; step = playback.next()) {
    if (showInputs) printer.prose([say(''), say(`> ${step.input}`, 'key')]);
    printer.prose(step.events.flatMap((event) => words.tell(event, playback.run.start.options)));
  }
  printer.gap();
}
