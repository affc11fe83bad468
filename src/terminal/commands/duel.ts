import { type Manifest, manifestOf } from '../../catalog.ts';
import { CUT_SHORT, ofLink, Problem } from '../../core/base/problems.ts';
import { ownOutcome, readDuel, settingsIn } from '../../core/records/duel.ts';
import { asSent } from '../../core/records/link-ends.ts';
import { duelName, keepRival } from '../../core/records/rivals.ts';
import { scoresOrNone } from '../../core/records/scores.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { gameInName } from '../../core/storage/names.ts';
import { say } from '../../core/text/words.ts';
import { BELIED } from '../../kit/duels.ts';
import { duelLines, keepName, linkLines } from '../duels.ts';
import { fileProblem } from '../files.ts';
import { findRunName, homeProfile, storedRun } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { playGame } from './game.ts';

interface Flags {
  readonly name?: string;
  readonly again?: boolean;
  readonly plain?: boolean;
}

/** Only once the run or the link has been read, since a refusal changes nothing. */
async function keepAnyName({ name }: Flags): Promise<void> {
  if (name !== undefined) await keepName(homeProfile().store, name);
}

async function offer(id: string, flags: Flags, printer: Printer): Promise<void> {
  const profile = homeProfile();
  const manifest = manifestOf(gameInName(await findRunName(profile, id)));
  const { from } = await storedRun(profile, await manifest.load(), id);
  await keepAnyName(flags);
  printer.rows(await linkLines(from));
}

/** Keeps the rival of a link, and tells of them. Gives whether the player has a result already. */
async function accept(
  manifest: Manifest,
  fields: AskedOptions,
  printer: Printer,
): Promise<boolean> {
  const { store, host } = homeProfile();
  const read = await readDuel(await manifest.load(), fields, { now: host.now() }).catch(
    (error: unknown) => {
      throw ofLink(error);
    },
  );
  const name = duelName(manifest.id, read.start);
  await keepRival(store, name, read.rival).catch((error: unknown) => {
    throw fileProblem(store.describe(name), error, 'Check that you may change the data folder.');
  });
  const own = ownOutcome(read, await scoresOrNone(store));
  printer.prose([
    ...duelLines(manifest, read, own),
    ...(read.isBelied ? [say(BELIED, 'bad')] : []),
  ]);
  return own !== undefined;
}

/** Takes up a challenge link, or makes one from a run in the history. */
export async function duel(given: string, flags: Flags): Promise<void> {
  const printer = new Printer(flags.plain === true);
  if (!/[#/]/.test(given)) return offer(given.trim(), flags, printer);

  // Mail breaks a long link into lines.
  const [site = '', hash = ''] = /^([^#]*)(.*)/.exec(given.replace(/\s/g, ''))?.slice(1) ?? [];
  const { gameId, fields, seal } = asSent(hash);
  const { seed, ...asked } = fields;
  if (seal === 'broken' || seed === undefined) throw ofLink(new Problem(CUT_SHORT));
  const manifest = manifestOf(gameId);
  const isDecided = 'beat' in fields && (await accept(manifest, fields, printer));
  await keepAnyName(flags);
  if (isDecided && !flags.again) printer.prose([say('To play it again, add --again.', 'quiet')]);
  else if (manifest.pace !== 'turns')
    printer.prose([say(`${manifest.title} plays in the browser. Open the link there.`)]);
  else
    await playGame(
      manifest,
      { seed, plain: flags.plain, site, isInvited: true },
      settingsIn(asked),
    );
}
