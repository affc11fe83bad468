import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Manifest } from '../../catalog.ts';
import { Misuse, messageOf } from '../../core/base/problems.ts';
import { duelName, type Rival, readRival } from '../../core/records/rivals.ts';
import type { Standing } from '../../core/records/scoring.ts';
import type { Session } from '../../core/records/session.ts';
import { TypedPlay } from '../../core/records/typed-play.ts';
import type { AskedOptions, Game } from '../../core/sim/contract.ts';
import type { Run } from '../../core/sim/run.ts';
import { dayOf } from '../../core/sim/seed.ts';
import { idInName } from '../../core/storage/names.ts';
import { FIELDS, type Field, fieldsIn } from '../../core/text/protocol.ts';
import { type Reply, withClosing } from '../../core/text/reply.ts';
import { say } from '../../core/text/words.ts';
import { widthOf, wrapped } from '../../kit/layout.ts';
import { asArgument } from '../../kit/prose.ts';
import { dailyResult } from '../../kit/results.ts';
import { followLinks } from '../disk.ts';
import { previousPath, recordingPath } from '../file-store.ts';
import { Keyboard } from '../keyboard.ts';
import { openRun, type RunFlags } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { Recorder } from '../recorder.ts';
import { jsonLine, warn } from '../text.ts';

export interface PlayFlags extends RunFlags {
  readonly record?: string;
  readonly plain?: boolean;
  readonly fields?: string;
  /** Where the link that began it was from. A link back goes to the same place. */
  readonly site?: string;
}

const ALWAYS_OFFERED = ['help', 'look', 'quit'];

/** Plays one game until the player leaves. A menu passes on the keyboard that it has been reading. */
export async function playGame(
  manifest: Manifest,
  flags: PlayFlags,
  asked: AskedOptions,
  menuKeyboard?: Keyboard,
): Promise<void> {
  checkFiles(flags);
  const fields = fieldsFor(flags);
  const { from, resumed, notices, setAside } = await openRun(await manifest.load(), flags, asked);
  const printer = new Printer(flags.plain === true);
  const person = printer.rich ? 'terminal' : 'plain terminal';
  const audience = process.stdin.isTTY && !flags.json ? person : 'program';
  const play = new TypedPlay(from, { audience, fields });
  const { session } = play;
  for (const notice of notices) warn(notice);
  const recorder =
    flags.record === undefined ? undefined : startRecorder(flags.record, session.run);
  const manner = flags.json ? 'silent' : printer.rich ? 'editing' : 'plain';
  const keyboard = menuKeyboard ?? (await Keyboard.open(manner));

  try {
    let reply = await play.open(resumed);
    if (!flags.json) printHeading(printer, manifest, session.run);
    if (setAside !== undefined) {
      const command = `catacade ${manifest.id} --run ${setAside}`;
      printer.prose([say(`This is a new game. To go back to your last: ${command}`, 'notice')]);
    }
    if (audience !== 'program') reply = withOtherModes(reply, manifest, session.run);
    const rival = await rivalIn(session);
    // Said again here, since a banner and a board push the invitation off the screen.
    if (rival)
      reply = withClosing(reply, say(`The score to beat is ${rival.outcome.score}.`, 'key'));
    let judged: Run | undefined;
    while (true) {
      warnOnFailure(() => recorder?.follow(session.run, reply.began));
      if (fields) process.stdout.write(jsonLine(only(fields, reply.frame)));
      else printReply(printer, session.run.game, withDailyResult(reply, manifest, play.standing));
      if (!fields && session.run !== judged && session.run.isFinished) {
        judged = session.run;
        await tellVerdict(printer, manifest, session, flags.site);
      }
      if (reply.leaving) break;
      const commands = reply.frame.choices.map((choice) => choice.command);
      const line = await keyboard.ask([...commands, ...ALWAYS_OFFERED]);
      if (line === null) break;
      reply = await play.send(line);
    }
  } finally {
    keyboard.close();
  }
  // The last turn gets one more try, if its save failed.
  await session.save();
  if (flags.json) return;
  printer.gap();
  if (session.run.isFinished || !session.isWorthKeeping) return;
  const command = `catacade ${manifest.id}${wayBack(flags, session)}`;
  // As one row, since a break inside the command would spoil it for pasting.
  printer.rows([
    [
      session.isSaved
        ? say(`Your game is saved. To go on, run: ${command}`, 'good')
        : say('The latest turns of this game could not be saved.', 'bad'),
    ],
  ]);
}

async function rivalIn({ slot, counts, run }: Session): Promise<Rival | undefined> {
  return slot && counts
    ? readRival(slot.profile.store, duelName(run.game.id, run.start))
    : undefined;
}

/** If the run that has ended was a duel. */
async function tellVerdict(
  printer: Printer,
  manifest: Manifest,
  session: Session,
  site?: string,
): Promise<void> {
  const rival = await rivalIn(session);
  if (rival && session.slot)
    await (await import('../duels.ts')).printVerdict(printer, manifest, session.slot, rival, site);
}

function fieldsFor({ json, fields }: PlayFlags): readonly Field[] | undefined {
  if (fields === undefined) return json ? FIELDS : undefined;
  if (!json) throw new Misuse('--fields is for --json. Give both.');
  return fieldsIn(fields);
}

function only(fields: readonly Field[], frame: Reply['frame']): object {
  return fields === FIELDS ? frame : Object.fromEntries(fields.map((name) => [name, frame[name]]));
}

/** The flags that resume this run, if the bare command would not. */
function wayBack({ save }: PlayFlags, { run, slot }: Session): string {
  if (save !== undefined) return ` --save ${asArgument(save)}`;
  return run.game.resumesUnasked?.(run.start.options) === false
    ? ` --run ${idInName(slot?.name ?? '')}`
    : '';
}

/** The bare command resumes the last game, so nothing else would tell a person of these. */
function withOtherModes(reply: Reply, { id, separateModes = {} }: Manifest, { game }: Run): Reply {
  return Object.entries(game.separateModes ? separateModes : {})
    .map(([mode, { heading }]) =>
      say(`For ${heading}, run: catacade ${id} --mode ${mode}`, 'quiet'),
    )
    .reduce(withClosing, reply);
}

function withDailyResult(reply: Reply, manifest: Manifest, standing: Standing | null): Reply {
  if (!standing || !dayOf(standing.entry.seed)) return reply;
  return ['', 'A result to share:', ...dailyResult(manifest, standing.entry, standing.scores)]
    .map((text) => say(text, 'key'))
    .reduce(withClosing, reply);
}

function realPath(path: string): string {
  try {
    const target = followLinks(path);
    return join(realpathSync.native(dirname(target)), basename(target));
  } catch {
    return resolve(path);
  }
}

function checkFiles({ save, record }: PlayFlags): void {
  if (save === '' || record === '')
    throw new Misuse('--save and --record need the name of a file.');
  if (save === undefined || record === undefined) return;
  const real = realPath(save);
  if ([real, previousPath(real), recordingPath(real)].includes(realPath(record))) {
    throw new Misuse('--save and --record name the same file. Give each its own.');
  }
}

function startRecorder(path: string, run: Run): Recorder {
  const recorder = new Recorder(path, run);
  if (!run.recording) {
    warn("This run's recording is missing or damaged, so it has no replay. The save is unharmed.");
  }
  // On exit, so that the replay is written however the program ends.
  process.on('exit', () => warnOnFailure(() => recorder.write()));
  return recorder;
}

/** A replay that cannot be written is no reason to stop the game. */
function warnOnFailure(action: () => void): void {
  try {
    action();
  } catch (error) {
    warn(messageOf(error));
    process.exitCode = 1;
  }
}

function printHeading(printer: Printer, manifest: Manifest, { game, start }: Run): void {
  const banner = game.drawing?.banner ?? [];
  const widest = Math.max(...banner.map(widthOf));
  if (printer.rich && widest <= printer.columns) printer.rows(banner);
  printer.prose([
    say(`${manifest.title}, seed ${start.seed}. Type "help" or "quit" at any time.`, 'quiet'),
  ]);
}

function printReply(printer: Printer, { drawing }: Game, reply: Reply): void {
  const { frame, lines, leaving, question } = reply;
  printer.gap();
  const picture = printer.plain ? [] : (drawing?.picture?.(frame, printer.columns) ?? []);
  // A rich panel holds the chart, and a chart that is drawn needs no caption.
  const omitted = printer.rich ? ['caption', 'chart'] : picture.length > 0 ? ['caption'] : [];
  const prose = wrapped(
    lines.filter(({ tone }) => !omitted.includes(tone)),
    printer.columns,
  );
  // The words come last, since a tall picture pushes whatever is above it off the screen.
  printer.rows([...picture, ...prose]);
  if (leaving || question) return;
  if (printer.rich && drawing) {
    printer.gap();
    printer.rows(
      drawing.panel(
        frame.view,
        printer.columns,
        printer.height - picture.length - prose.length - 2,
      ),
    );
  } else {
    printer.prose(frame.text.slice(lines.length).map((text) => say(text)));
  }
}
