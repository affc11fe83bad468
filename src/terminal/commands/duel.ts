import { manifestOf } from '../../catalog.ts';
import { CUT_SHORT, Misuse, Problem } from '../../core/base/problems.ts';
import { type Duel, ownOutcome, readDuel } from '../../core/records/duel.ts';
import { asSent } from '../../core/records/link-ends.ts';
import { duelName, keepRival } from '../../core/records/rivals.ts';
import { scoresOrNone } from '../../core/records/scores.ts';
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

async function offer(id: string, printer: Printer): Promise<void> {
  const profile = homeProfile();
  const manifest = manifestOf(gameInName(await findRunName(profile, id)));
  const { run } = (await storedRun(profile, await manifest.load(), id)).from;
  printer.rows(await linkLines(profile.store, run));
}

/** Takes up a duel's link, or makes one from a run in the history. */
export async function duel(given: string, flags: Flags): Promise<void> {
  const { store, host } = homeProfile();
  const printer = new Printer(flags.plain === true);
  if (flags.name !== undefined) await keepName(store, flags.name);
  if (!/[#/]/.test(given)) return offer(given.trim(), printer);

  const [site = '', hash = ''] = given.replace(/\s/g, '').split(/(?=#)/);
  const { gameId, fields, seal } = asSent(hash);
  if (seal !== 'whole' && !fields.seed)
    throw new Problem(`That link cannot be played. ${CUT_SHORT}`);
  const manifest = manifestOf(gameId);
  const { from: _from, beat, proof: _proof, seed, ...asked } = fields;
  let read: Duel | undefined;
  try {
    if (seal === 'broken') throw new Misuse(CUT_SHORT);
    if (beat !== undefined)
      read = await readDuel(await manifest.load(), fields, { now: host.now() });
  } catch (error) {
    throw error instanceof Problem
      ? new Problem(`That link cannot be played. ${error.message}`)
      : error;
  }
  if (read) {
    const name = duelName(gameId, read.start);
    await keepRival(store, name, read.rival).catch((error: unknown) => {
      throw fileProblem(store.describe(name), error, 'Check that you may change the data folder.');
    });
    const own = ownOutcome(read, await scoresOrNone(store));
    printer.prose([
      ...duelLines(manifest, read, own),
      ...(read.isBelied ? [say(BELIED, 'bad')] : []),
    ]);
    if (own && !flags.again) return printer.prose([say('To play it again, add --again.', 'quiet')]);
  }
  if (manifest.pace !== 'turns')
    return printer.prose([say(`${manifest.title} plays in the browser. Open the link there.`)]);
  await playGame(manifest, { seed, plain: flags.plain, site, isInvited: true }, asked);
}
