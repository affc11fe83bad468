import { entryOf, GAME_IDS } from '../../catalog.ts';
import { streakOn } from '../../core/daily.ts';
import { idInName } from '../../core/keeper.ts';
import { type Listed, listRuns } from '../../core/listing.ts';
import { Problem, quote } from '../../core/problems.ts';
import { scoreLedger, tablesOf } from '../../core/scores.ts';
import { deleteRun } from '../../core/settle.ts';
import { type Span, say } from '../../core/words.ts';
import { counted } from '../../kit/prose.ts';
import { endingWords, resultWords, scoreWords } from '../../kit/results.ts';
import { fileProblem } from '../files.ts';
import { Printer } from '../printer.ts';
import { homePlace } from '../seating.ts';
import { jsonLine, warn } from '../text.ts';

export interface RecordFlags {
  readonly json?: boolean;
  readonly plain?: boolean;
  readonly delete?: string;
}

const SCORES_SHOWN = 10;

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function gamesAsked(id: string | undefined): readonly string[] {
  return id === undefined ? GAME_IDS : [entryOf(id).id];
}

export async function findListed(id: string): Promise<Listed | undefined> {
  const { runs } = await listRuns(homePlace().store, GAME_IDS);
  return runs.find(({ name }) => idInName(name) === id);
}

function runLine(run: Listed): Span {
  const entry = entryOf(run.game);
  const result = resultWords(
    entry,
    { ...run.result, turns: run.turn, speed: run.speed },
    run.finished,
  );
  const kind = `${run.label}${run.practice ? ', practice' : ''}`;
  return say(
    `${dateOf(run.savedAt)} ${entry.id} (${kind}), seed ${run.seed}: ${result}. Id ${idInName(run.name)}`,
    run.finished ? 'plain' : 'key',
  );
}

function runRecord(run: Listed): object {
  const { name, game, label, seed, edition, practice, finished, result, turn, speed, savedAt } =
    run;
  const id = idInName(name);
  return { id, game, label, seed, edition, practice, finished, ...result, turn, speed, savedAt };
}

async function remove(id: string, printer: Printer): Promise<void> {
  const run = await findListed(id);
  if (!run) throw new Problem(`There is no run ${quote(id)}. See "catacade history".`);
  await deleteRun(homePlace(), run);
  printer.prose([say('Deleted:', 'good'), runLine(run)]);
}

export async function history(gameId: string | undefined, flags: RecordFlags): Promise<void> {
  const printer = new Printer(flags.plain === true);
  if (flags.delete !== undefined) return remove(flags.delete, printer);
  const { runs, faults } = await listRuns(homePlace().store, gamesAsked(gameId));
  for (const fault of faults) warn(fault);
  if (flags.json) process.stdout.write(runs.map((run) => jsonLine(runRecord(run))).join(''));
  else if (runs.length === 0) printer.prose([say('No games yet. Try "catacade play".')]);
  else {
    const advice = 'To go on with one: catacade GAME --run ID. To watch it: catacade replay ID.';
    printer.prose([...runs.map(runLine), ...(printer.rich ? [say(advice, 'quiet')] : [])]);
  }
}

export async function scores(gameId: string | undefined, flags: RecordFlags): Promise<void> {
  const { store, host } = homePlace();
  const ledger = scoreLedger(store);
  const all = await ledger.read().catch((error: unknown) => {
    throw fileProblem(
      store.describe(ledger.name),
      error,
      'It has been left as it is. Move it away to begin new tables.',
    );
  });
  const tables = tablesOf(all, gamesAsked(gameId));
  if (flags.json) {
    process.stdout.write(tables.flatMap((table) => table.scores.map(jsonLine)).join(''));
    return;
  }
  const lines = tables.flatMap(({ game, label, scores }) => {
    const entry = entryOf(game);
    const rows = scores.slice(0, SCORES_SHOWN).map((score, index) => {
      const who = score.name.trim() && `${score.name}, `;
      const how = `${endingWords(entry, score, true)}. ${who}${dateOf(score.at)}, seed ${score.seed}`;
      return say(`${index + 1}. ${scoreWords(score)}. ${how}`);
    });
    return [say(`${entry.title} (${label})`, 'title'), ...rows, say('')];
  });
  new Printer(flags.plain === true).prose([
    ...(lines.length > 0 ? lines : [say('No scores yet. Finish a game to set one.')]),
    say(`Daily streak: ${counted(streakOn(host.today(), all), 'day')}`, 'key'),
  ]);
}
