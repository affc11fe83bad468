// A challenge link with the sender's name, their result and, if there is room, the play that proves it.

import { safeParse } from 'valibot';
import { clippedName, DOCUMENT_BYTES } from '../base/limits.ts';
import { sortedJson } from '../base/plain.ts';
import { CUT_SHORT, Misuse } from '../base/problems.ts';
import { type AskedOptions, type Game, optionsFor } from '../sim/contract.ts';
import { newestEdition, setupFor } from '../sim/editions.ts';
import { playRecorded } from '../sim/play-recorded.ts';
import { lengthen, shorten } from '../sim/recording.ts';
import { Run, type Start } from '../sim/run.ts';
import { checkedSeed } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import { linkOfText, textOfLink } from '../storage/link.ts';
import { challengeOf, type Fields, LONGEST_LINK } from './challenge.ts';
import type { Breathe } from './reviewing.ts';
import { OUTCOME, type Outcome, outcomeOf, type Rival } from './rivals.ts';
import type { Score } from './scores.ts';
import { tableEdition, tableIdOf } from './tables.ts';

/** Over two hours of a real-time game. It bounds the time that a forged link can take. */
const MOST_PROVED_STEPS = 500_000;

/** Firefox opens no longer address. */
const LONGEST_ADDRESS = 1_000_000;

export interface Duel {
  readonly game: Game;
  readonly start: Start<Types>;
  readonly rival: Rival;
  /** It came with play that does not end as it says. */
  readonly isBelied: boolean;
}

function writeOutcome({ status, score, depth, turns, speed, practice }: Outcome): string {
  return [status, score, depth, turns, speed, Number(practice)].join('.');
}

function readOutcome(text: unknown): Outcome {
  const [status, ...numbers] = String(text).split('.');
  const [score, depth, turns, speed, practice] = numbers.map(Number);
  const read = safeParse(OUTCOME, { status, score, depth, turns, speed, practice: practice === 1 });
  if (read.success && writeOutcome(read.output) === text) return read.output;
  throw new Misuse(CUT_SHORT);
}

/** False before its end, and where the link begins another game, as for a villain's own raid. */
export async function makesDuel<T extends Types>(run: Run<T>): Promise<boolean> {
  const { game, start } = run;
  if (!run.isFinished || game.isKept?.(start.options) === false) return false;
  const asked = await game.challenge?.(start.options);
  return !asked || sortedJson(await optionsFor(game, asked)) === sortedJson(start.options);
}

/** The result leads the inputs, so that even what play cannot show, such as the speed, is bound to them. */
export async function proofOf<T extends Types>(run: Run<T>): Promise<string | undefined> {
  if (!run.recording || run.turn > MOST_PROVED_STEPS) return undefined;
  const lines = [writeOutcome(outcomeOf(run)), ...shorten(run.recording.inputs)];
  return linkOfText(lines.join('\n'), DOCUMENT_BYTES);
}

/** The query of a link to a duel with this run. */
export function duelOf<T extends Types>(
  run: Run<T>,
  name: string,
  proof?: string,
): Promise<Fields> {
  const beat = writeOutcome(outcomeOf(run));
  return challengeOf(run, { ...(name && { from: name }), beat, ...(proof && { proof }) });
}

export interface Links {
  /** Short enough for a chat. */
  readonly link: string;
  readonly isProved: boolean;
  /** With the proof, where that is too long for `link`. */
  readonly long?: string;
}

export async function duelLinks<T extends Types>(
  run: Run<T>,
  name: string,
  proof: string | undefined,
  linkOf: (query: Fields) => string,
): Promise<Links> {
  const long = proof && linkOf(await duelOf(run, name, proof));
  if (long && long.length <= LONGEST_LINK) return { link: long, isProved: true };
  const link = linkOf(await duelOf(run, name));
  return { link, isProved: false, ...(long && long.length <= LONGEST_ADDRESS && { long }) };
}

/** A link's fields, less those that tell of its sender. */
export function settingsIn({
  from: _from,
  beat: _beat,
  proof: _proof,
  ...asked
}: AskedOptions): AskedOptions {
  return asked;
}

async function endsAs(
  run: Run,
  inputs: readonly string[],
  claimed: Outcome,
  breathe: Breathe,
): Promise<boolean> {
  for (const text of lengthen(inputs)) {
    if (run.turn >= Math.min(claimed.turns, MOST_PROVED_STEPS)) return false;
    if (!playRecorded(run, text, { edition: run.edition, renewals: [] })) return false;
    const pause = breathe();
    if (pause) await pause;
  }
  const played = { ...claimed, ...run.result(), turns: run.turn };
  return run.isFinished && writeOutcome(played) === writeOutcome(claimed);
}

interface Reading {
  readonly now: number;
  readonly breathe?: Breathe;
  /** Called before the game is begun, which may be slow. */
  makeReady?(start: Start<Types>): Promise<void> | undefined;
}

/** Reads a link's fields, and plays its proof through the rules. A bad link throws a `Problem`. */
export async function readDuel(
  given: Game,
  { from = '', beat, proof, seed, ...asked }: AskedOptions,
  { now, breathe = (): undefined => undefined, makeReady }: Reading,
): Promise<Duel> {
  const outcome = readOutcome(beat);
  const { game, options, edition = newestEdition(game, options) } = await setupFor(given, asked);
  const start = { edition, seed: checkedSeed(seed), options, practice: true };
  const name = clippedName(String(from).trim());
  const rival = { name, outcome, inputs: null, at: now };
  if (typeof proof !== 'string') return { game, start, rival, isBelied: false };
  const [told, ...inputs] = (await textOfLink(proof, DOCUMENT_BYTES)).split('\n');
  await makeReady?.(start);
  const isTrue = told === beat && (await endsAs(Run.from(game, start), inputs, outcome, breathe));
  return { game, start, rival: isTrue ? { ...rival, inputs } : rival, isBelied: !isTrue };
}

/** The player's first result from the same beginning, before they could know its secrets. */
export function ownOutcome({ game, start }: Duel, scores: readonly Score[]): Outcome | undefined {
  const table = sortedJson(tableIdOf(game, start.options));
  const edition = tableEdition(game, start.edition);
  const [own] = scores
    .filter((score) => score.game === game.id && score.seed === start.seed && !score.givenUp)
    .filter((score) => score.edition === edition && sortedJson(score.table) === table)
    .sort((a, b) => a.at - b.at);
  return own && { ...own, practice: false };
}
