import { gameOf } from '../../archive/stored-run.ts';
import { manifestOf } from '../../catalog.ts';
import { Misuse, Unreadable } from '../../core/base/problems.ts';
import { marksOf } from '../../core/records/reviewing.ts';
import { Playback, readReplay, writeReplay } from '../../core/replay/replay.ts';
import { mayTakeOver, takeOver } from '../../core/replay/take-over.ts';
import { numberOption } from '../../core/sim/options.ts';
import type { Run } from '../../core/sim/run.ts';
import { ENDINGS, gameInName, idInName, isEnding } from '../../core/storage/names.ts';
import { SaveSlot } from '../../core/storage/save-slot.ts';
import { say } from '../../core/text/words.ts';
import { capitalised, counted } from '../../kit/prose.ts';
import { momentWords } from '../../kit/results.ts';
import { fileProblem, readText } from '../files.ts';
import { findRunName, homeProfile, storedRun } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { jsonLine, printJson } from '../text.ts';
import { playGame } from './game.ts';

interface ReplayFlags {
  readonly verify?: boolean;
  readonly moments?: boolean;
  readonly from?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

export async function replay(path: string, flags: ReplayFlags): Promise<void> {
  const run = await playBack(path, flags).catch((error: unknown) => {
    throw fileProblem(
      path,
      error,
      'Give a replay as --record wrote it, or an id from "catacade history".',
    );
  });
  if (flags.from !== undefined) return playOn(run, flags);
  if (flags.moments) return listMoments(run, flags);
  report(run, flags);
}

async function playOn(run: Run, { from, plain }: ReplayFlags): Promise<void> {
  const manifest = manifestOf(run.game.id);
  if (manifest.pace !== 'turns') throw new Misuse('Only a turn game can be taken over.');
  if (!mayTakeOver(run)) throw new Misuse('That is a first try at a daily. Finish it first.');
  const { id } = await takeOver(homeProfile(), run, numberOption('turn', from, 0, run.turn));
  await playGame(manifest, { run: id, plain }, {});
}

async function listMoments(run: Run, { json, plain }: ReplayFlags): Promise<void> {
  const manifest = manifestOf(run.game.id);
  const marks = await marksOf(run);
  if (json) return printJson(marks);
  const lines = marks.map(({ kind, turn, label, isFatal }) =>
    say(
      `${capitalised(momentWords(manifest, turn))}, ${isFatal ? 'fatal ' : ''}${kind}: ${label}`,
      kind === 'blow' ? 'bad' : 'plain',
    ),
  );
  new Printer(plain === true).prose(
    lines.length > 0 ? lines : [say('It had no fights and no blows.')],
  );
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

/** Gives the run as it ended. */
async function playBack(path: string, flags: ReplayFlags): Promise<Run> {
  const recorded = readReplay(readText(path) ?? (await storedReplay(path)));
  const playback = new Playback(await gameOf(recorded), recorded);
  const manifest = manifestOf(recorded.game);
  if (!flags.verify && !flags.json && !flags.moments && flags.from === undefined)
    narrate(playback, new Printer(flags.plain === true), manifest.pace === 'turns');
  return playback.finish();
}

function report(run: Run, flags: ReplayFlags): void {
  const manifest = manifestOf(run.game.id);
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
  new Printer(flags.plain === true).prose([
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
