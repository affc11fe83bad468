import { gameOf } from '../../archive/bundle.ts';
import { entryOf } from '../../catalog.ts';
import { Unreadable } from '../../core/problems.ts';
import { Playback, readReplay, writeReplay } from '../../core/replay.ts';
import { say } from '../../core/words.ts';
import { counted } from '../../kit/prose.ts';
import { fileProblem, readText } from '../files.ts';
import { Printer } from '../printer.ts';
import { findListed, homePlace, storedRun } from '../seating.ts';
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

async function storedReplay(id: string): Promise<string> {
  const listed = await findListed(homePlace(), id).catch(() => undefined);
  if (!listed) throw new Unreadable('does not exist');
  const { sitting } = await storedRun(homePlace(), await gameOf(listed), id);
  const text = writeReplay(sitting.run);
  if (text === null) throw new Unreadable('has lost its recording');
  return text;
}

async function playBack(path: string, flags: ReplayFlags): Promise<void> {
  const recorded = readReplay(readText(path) ?? (await storedReplay(path)));
  const playback = new Playback(await gameOf(recorded), recorded);
  const entry = entryOf(recorded.game);
  const printer = new Printer(flags.plain === true);
  if (!flags.verify && !flags.json) narrate(playback, printer, entry.pace === 'turns');

  const run = playback.finish();
  const { seed } = run.start;
  const result = run.result();
  if (flags.json) {
    process.stdout.write(
      jsonLine({ game: entry.id, seed, turn: run.turn, ...result, check: run.check() }),
    );
    return;
  }
  const ending = `${result.status === 'playing' ? (run.isFinished ? 'ended' : 'still playing') : result.status} after ${counted(run.turn, 'step')}`;
  printer.prose([
    say(`Verified: ${entry.title}, seed ${seed}, ${ending}, score ${result.score}.`, 'good'),
  ]);
}

/** A real-time game has sixty inputs a second, so only its events are worth reading. */
function narrate(playback: Playback, printer: Printer, showInputs: boolean): void {
  const { words } = playback.run.game;
  const view = playback.run.view();
  printer.prose([...words.welcome(view), ...words.recap(view)]);
  for (let step = playback.next(); step; step = playback.next()) {
    if (showInputs) printer.prose([say(''), say(`> ${step.input}`, 'key')]);
    printer.prose(step.events.flatMap((event) => words.tell(event)));
  }
  printer.gap();
}
