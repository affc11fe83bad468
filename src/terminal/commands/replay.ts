import { GAMES } from '../../catalog.ts';
import { tooNew } from '../../core/document.ts';
import { quote, Unreadable } from '../../core/problems.ts';
import { Playback, readReplay } from '../../core/replay.ts';
import { say } from '../../core/words.ts';
import { counted } from '../../kit/prose.ts';
import { fileProblem, readText } from '../files.ts';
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
    throw fileProblem(path, error, 'Give a replay as --record wrote it.');
  }
}

async function playBack(path: string, flags: ReplayFlags): Promise<void> {
  const text = readText(path);
  if (text === undefined) throw new Unreadable('does not exist');
  const recorded = readReplay(text);
  const entry = GAMES.find(({ id }) => id === recorded.game);
  if (!entry) throw tooNew(`the game ${quote(recorded.game)}`);
  const playback = new Playback(await entry.load(), recorded);
  const printer = new Printer(flags.plain === true);
  if (!flags.verify && !flags.json) narrate(playback, printer, entry.pace === 'turns');

  const run = playback.finish();
  const { seed } = run.start;
  const result = run.result();
  if (flags.json) {
    process.stdout.write(jsonLine({ game: entry.id, seed, turn: run.turn, ...result }));
    return;
  }
  const ending = `${result.status === 'playing' ? 'still playing' : result.status} after ${counted(run.turn, 'step')}`;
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
