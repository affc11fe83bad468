import { GAME_IDS, manifestOf, REAL_TIME_IDS } from '../../catalog.ts';
import { Misuse } from '../../core/base/problems.ts';
import { streakOn } from '../../core/records/daily.ts';
import { deleteRuns, runsToSweep } from '../../core/records/deleting.ts';
import { playsBehindScores } from '../../core/records/endings.ts';
import { scoreLedger } from '../../core/records/scores.ts';
import { tablesOf } from '../../core/records/tables.ts';
import { numberOption } from '../../core/sim/options.ts';
import { type Header, readHeader } from '../../core/storage/headers.ts';
import { firstTriesUnderWay, listRuns } from '../../core/storage/listing.ts';
import { idInName, isFork } from '../../core/storage/names.ts';
import { type Span, say } from '../../core/text/words.ts';
import { wrap } from '../../kit/layout.ts';
import { counted } from '../../kit/prose.ts';
import { listedWords, SCORES_SHOWN, scoredWords, scoreWords } from '../../kit/results.ts';
import { reviewBacklog } from '../backlog.ts';
import { fileProblem } from '../files.ts';
import { findRunName, homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { printJson, warn } from '../text.ts';

export interface RecordFlags {
  readonly json?: boolean;
  readonly plain?: boolean;
  readonly delete?: string;
  readonly deleteAll?: boolean;
  readonly olderThan?: string;
  readonly unfinished?: boolean;
  readonly yes?: boolean;
}

const ID_COLUMNS = 19;

/** By the player's own clock, as `2027-01-31 18:05`. */
function timeOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

function gamesAsked(id: string | undefined): readonly string[] {
  return id === undefined ? GAME_IDS : [manifestOf(id).id];
}

/** On a screen, what is too long for one row goes on under the date, so that the ids stand out. */
function runRows(run: Header, columns: number): Span[][] {
  const manifest = manifestOf(run.game);
  const id = idInName(run.name);
  const result = listedWords(manifest, run);
  const kind = [run.label, run.practice && 'practice', isFork(id) && 'imported copy'].filter(
    Boolean,
  );
  const words = `${timeOf(run.savedAt)} ${manifest.id} (${kind.join(', ')}), seed ${run.seed}: ${result}`;
  const head = `${id.padEnd(ID_COLUMNS - 1)} `;
  return wrap(words, Math.max(20, columns - head.length)).map((row, index) => [
    say(index === 0 ? head : ' '.repeat(head.length), 'key'),
    say(row, run.finished ? 'plain' : 'notice'),
  ]);
}

function runRecord(run: Header): object {
  const { name, game, label, seed, edition, practice, finished, result, turn, speed, savedAt } =
    run;
  const id = idInName(name);
  return { id, game, label, seed, edition, practice, finished, ...result, turn, speed, savedAt };
}

async function deleteAll(runs: readonly Header[]): Promise<void> {
  // What a run has earned must outlast it.
  await reviewBacklog(homeProfile(), ({ name }) => runs.some((run) => run.name === name));
  await deleteRuns(homeProfile(), runs).catch((error: unknown) => {
    throw fileProblem('The data folder', error, 'Check that you may change it, and try again.');
  });
}

async function sweep(
  gameId: string | undefined,
  flags: RecordFlags,
  printer: Printer,
): Promise<void> {
  const { store, host } = homeProfile();
  const olderThanDays = numberOption('number of days', flags.olderThan ?? 0, 0);
  const { runs } = await listRuns(store, gamesAsked(gameId));
  const doomed = runsToSweep(
    runs,
    { olderThanDays, unfinishedToo: flags.unfinished === true },
    host.now(),
  );
  const what = counted(doomed.length, flags.unfinished ? 'run' : 'finished run');
  if (doomed.length > 0 && !flags.yes)
    throw new Misuse(`That is ${what}. To delete them for good, add --yes.`);
  await deleteAll(doomed);
  printer.prose([say(`Deleted ${what}. High scores stay.`, 'good')]);
}

async function remove(id: string, isSure: boolean, printer: Printer): Promise<void> {
  const profile = homeProfile();
  const name = await findRunName(profile, id);
  const run = await readHeader(profile.store, name).catch((error: unknown) => {
    throw fileProblem(profile.store.describe(name), error, 'It has been left as it is.');
  });
  if (!run.finished && run.turn > 0 && !isSure) {
    const what = `${manifestOf(run.game).title} (${run.label}), after ${counted(run.turn, 'turn')}`;
    throw new Misuse(`That game is unfinished: ${what}. To delete it for good, add --yes.`);
  }
  await deleteAll([run]);
  printer.rows([[say('Deleted:', 'good')], ...runRows(run, printer.columns)]);
}

export async function history(gameId: string | undefined, flags: RecordFlags): Promise<void> {
  const printer = new Printer(flags.plain === true);
  if (flags.delete !== undefined) return remove(flags.delete, flags.yes === true, printer);
  if (flags.deleteAll) return sweep(gameId, flags, printer);
  if (flags.olderThan !== undefined || flags.unfinished)
    throw new Misuse('--older-than and --unfinished go with --delete-all.');
  const { runs, faults } = await listRuns(homeProfile().store, gamesAsked(gameId));
  for (const fault of faults) warn(fault);
  if (flags.json) printJson(runs.map(runRecord));
  else if (runs.length === 0) printer.prose([say('No games yet. Try "catacade play".')]);
  else {
    printer.rows(runs.flatMap((run) => runRows(run, printer.columns)));
    const advice =
      'Go on with "catacade GAME --run ID", or watch with "catacade replay ID". Any four letters that only one id holds will do.';
    if (printer.rich) printer.prose([say(advice, 'quiet')]);
  }
}

export async function scores(gameId: string | undefined, flags: RecordFlags): Promise<void> {
  const { store, host } = homeProfile();
  const ledger = scoreLedger(store);
  const all = await ledger.read().catch((error: unknown) => {
    throw fileProblem(
      store.describe(ledger.name),
      error,
      'It has been left as it is. The next score will go on from the copy before it.',
    );
  });
  const tables = tablesOf(all, gamesAsked(gameId));
  if (flags.json) {
    const playBehind = await playsBehindScores(store, REAL_TIME_IDS);
    const records = tables
      .flatMap((table) => table.scores)
      .map((score) => ({ ...score, replay: playBehind(score)?.run ?? null }));
    printJson(records);
    return;
  }
  const lines = tables.flatMap(({ game, title, scores }) => {
    const manifest = manifestOf(game);
    const rows = scores.slice(0, SCORES_SHOWN).map((score, index) => {
      const who = score.name.trim() && `${score.name}, `;
      const how = `${scoredWords(manifest, score)}. ${who}${timeOf(score.at).slice(0, 10)}, seed ${score.seed}`;
      return say(`${index + 1}. ${scoreWords(score)}. ${how}`);
    });
    return [say(`${manifest.title} (${title})`, 'title'), ...rows, say('')];
  });
  const underWay = (await firstTriesUnderWay(store)).map(({ seed }) => seed);
  new Printer(flags.plain === true).prose([
    ...(lines.length > 0 ? lines : [say('No scores yet. Finish a game to set one.')]),
    say(`Daily streak: ${counted(streakOn(host.today(), all, underWay), 'day')}`, 'key'),
  ]);
}
