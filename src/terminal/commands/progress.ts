import { GAMES, type Manifest, MODES, type Mode, manifestOf, titleOf } from '../../catalog.ts';
import { type Logbook, logbookOrBlank } from '../../core/records/logbook.ts';
import { type Span, say } from '../../core/text/words.ts';
import { bar } from '../../kit/bar.ts';
import { wrap } from '../../kit/layout.ts';
import { listed } from '../../kit/prose.ts';
import { shelvesOf } from '../../progress/collection.ts';
import { earnedIn, featsOf, type ListedFeat } from '../../progress/feats.ts';
import { allStatistics, figuresOf, type Statistics } from '../../progress/statistics.ts';
import { reviewBacklog } from '../backlog.ts';
import { homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { printJson } from '../text.ts';

interface Flags {
  readonly json?: boolean;
  readonly plain?: boolean;
}

const BAR = 20;
const INDENT = '    ';

function gamesAsked(id: string | undefined): readonly Manifest[] {
  return id === undefined ? GAMES : [manifestOf(id)];
}

function isAmong(games: readonly Manifest[], { manifest }: Mode): boolean {
  return games.some(({ id }) => id === manifest.id);
}

async function logbookFor(games: readonly Manifest[]): Promise<Logbook> {
  const profile = homeProfile();
  await reviewBacklog(profile, ({ game }) => games.some(({ id }) => id === game));
  return logbookOrBlank(profile.store);
}

/** What does not fit one row goes on indented, so that the names stand out. */
function featRows(
  { name, text, rank, unlocks }: ListedFeat,
  isEarned: boolean,
  columns: number,
): Span[][] {
  const prize = unlocks.length > 0 ? ` Unlocks ${listed(unlocks)}.` : '';
  const words = `${isEarned ? 'Earned' : 'To do'}: ${name} (${rank}). ${text}${prize}`;
  return wrap(words, columns - INDENT.length).map((row, index) => [
    say(index === 0 ? row : INDENT + row, isEarned ? 'good' : 'plain'),
  ]);
}

export async function feats(gameId: string | undefined, flags: Flags): Promise<void> {
  const games = gamesAsked(gameId);
  const logbook = await logbookFor(games);
  const printer = new Printer(flags.plain === true);
  const isBrief = printer.rich && !flags.json && gameId === undefined;
  for (const manifest of games) {
    const all = await featsOf(manifest);
    const earned = all.filter((feat) => earnedIn(logbook, feat));
    if (flags.json) {
      printJson(
        all.map((feat) => {
          const { id, game, name, text, rank, unlocks } = feat;
          return { id, game, name, text, earned: earned.includes(feat), rank, unlocks };
        }),
      );
      continue;
    }
    const toDo = all.filter((feat) => !earned.includes(feat));
    // The earned come last, where a long list leaves them in sight.
    const shown = isBrief ? toDo.slice(0, 1) : [...toDo, ...earned];
    printer.rows([
      [say(`${manifest.title}: ${earned.length} of ${all.length} feats`, 'title')],
      ...shown.flatMap((feat) => featRows(feat, earned.includes(feat), printer.columns)),
      [],
    ]);
  }
  if (isBrief) printer.prose([say("For all of a game's, run: catacade feats GAME", 'quiet')]);
}

/** With no game it gives only the counts, since all of it is hundreds of lines. */
export async function collection(gameId: string | undefined, flags: Flags): Promise<void> {
  const games = gamesAsked(gameId);
  const logbook = await logbookFor(games);
  const printer = new Printer(flags.plain === true);
  for (const mode of MODES.filter((each) => isAmong(games, each))) {
    const shelves = await shelvesOf(mode, logbook);
    const where = { game: mode.manifest.id, mode: mode.mode ?? null };
    if (flags.json) {
      const met = shelves.flatMap(({ things }) => things.filter(({ isMet }) => isMet));
      printJson(met.map(({ kind, id, name, text }) => ({ ...where, kind, id, name, text })));
    } else if (shelves.length > 0) {
      const lines = shelves.flatMap(({ heading, things }) => {
        const met = things.filter(({ isMet }) => isMet);
        const told =
          gameId === undefined ? [] : met.map(({ name, text }) => say(`${name}: ${text}`));
        return [say(`${heading}: ${met.length} of ${things.length} met`, 'key'), ...told];
      });
      printer.prose([say(titleOf(mode), 'title'), ...lines, say('')]);
    }
  }
  if (!flags.json && gameId === undefined)
    printer.prose([
      say('For the rules of what you have met, run: catacade collection GAME', 'quiet'),
    ]);
}

function printStatistics(printer: Printer, mode: Mode, statistics: Statistics): void {
  const { setting = '', steps = [] } = mode.manifest.ladder ?? {};
  const climbs = statistics.ladder.flatMap(({ name, steps: tallies }) => {
    const tried = tallies.flatMap(({ wins, runs }, index) =>
      runs > 0 ? `${wins} of ${runs} at ${setting} ${steps[index]}` : [],
    );
    return tried.length > 0 ? say(`${name}: won ${listed(tried)}.`) : [];
  });
  const figures = figuresOf(mode, statistics).map(([what, value]) => `${what}: ${value}.`);
  printer.prose([say(titleOf(mode), 'title'), say(figures.join(' ')), ...climbs]);
  const most = statistics.killers[0]?.deaths;
  if (most) {
    const row = ({ name, deaths }: Statistics['killers'][number]): Span[] => [
      ...(printer.rich ? [...bar(deaths, most, BAR, 'bad'), say(' ')] : []),
      say(`${name}: ${deaths}`),
    ];
    printer.rows([[say('Causes of death', 'key')], ...statistics.killers.map(row)]);
  }
  printer.gap();
}

export async function stats(gameId: string | undefined, flags: Flags): Promise<void> {
  const games = gamesAsked(gameId);
  const logbook = await logbookFor(games);
  const all = (await allStatistics(homeProfile().store, logbook)).filter(({ mode }) =>
    isAmong(games, mode),
  );
  const printer = new Printer(flags.plain === true);
  if (flags.json)
    printJson(
      all.map(({ mode, statistics }) => ({
        game: mode.manifest.id,
        mode: mode.mode ?? null,
        ...statistics,
      })),
    );
  else if (all.length === 0) printer.prose([say('Nothing to count yet. Finish a game first.')]);
  else for (const { mode, statistics } of all) printStatistics(printer, mode, statistics);
}
