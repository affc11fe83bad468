import { join } from 'node:path';
import { GAMES, type Manifest } from '../../catalog.ts';
import { Misuse } from '../../core/base/problems.ts';
import { writeReplay } from '../../core/replay/replay.ts';
import { letBotPlay, STRATEGIES } from '../../core/sim/bot.ts';
import type { AskedOptions, Result } from '../../core/sim/contract.ts';
import { newestEdition, setupFor, tuningFor } from '../../core/sim/editions.ts';
import { inMode } from '../../core/sim/modes.ts';
import { wordOption } from '../../core/sim/options.ts';
import { Run } from '../../core/sim/run.ts';
import type { Listing } from '../../core/text/content.ts';
import { fileProblem, writeText } from '../files.ts';
import { type Met, notesInto } from './tally.ts';

/** How one seed went. It is plain data, which one thread can hand to another. */
export interface Played extends Result, Met {
  readonly seed: string;
  readonly turns: number;
  readonly ending: string;
}

/** A bot and a game's settings, ready for any seed. */
export interface Trial {
  readonly strategy: string;
  readonly listings: readonly Listing[];
  /** The kinds of content that are counted. */
  readonly kinds: readonly string[];
  play(seed: string): Played;
}

function keepReplay(folder: string, run: Run): void {
  const path = join(folder, `${run.game.id}-${encodeURIComponent(run.start.seed)}.json`);
  try {
    writeText(path, writeReplay(run) ?? '', false);
  } catch (error) {
    throw fileProblem(path, error, 'Give --record another folder.');
  }
}

/** Parts the flags that are for the bot from those that are for the game. */
function partOrders(
  manifest: Manifest,
  flags: AskedOptions,
): Record<'orders' | 'asked', AskedOptions> {
  const orders: Record<string, unknown> = {};
  const asked: Record<string, unknown> = {};
  const { botFlags: ofMode = [] } = inMode(manifest, flags.mode);
  for (const [name, value] of Object.entries(flags)) {
    const owners = GAMES.filter(({ botFlags }) => botFlags?.some((flag) => flag.name === name));
    if (owners.length > 0 && !owners.includes(manifest)) {
      throw new Misuse(`--${name} is for ${owners.map(({ id }) => id).join(' and ')} alone.`);
    }
    if (owners.length > 0 && !ofMode.some((flag) => flag.name === name))
      throw new Misuse(`--${name} is not for --mode ${String(flags.mode).trim()}. Leave it out.`);
    (owners.length > 0 ? orders : asked)[name] = value;
  }
  return { orders, asked };
}

export async function trialOf(manifest: Manifest, flags: AskedOptions): Promise<Trial> {
  const { record, strategy: named = 'skilled', ...rest } = flags;
  const { loadBots, loadContent } = inMode(manifest, flags.mode);
  if (!loadBots)
    throw new Misuse(`${manifest.title} has no bots. Its "hint" is worked out by a solver.`);
  const strategy = wordOption('strategy', named, STRATEGIES);
  const [given, bots, content] = await Promise.all([manifest.load(), loadBots(), loadContent()]);
  const { orders, asked } = partOrders(manifest, rest);
  const { game, options, edition } = await setupFor(given, asked);
  const tuning = tuningFor(game, edition ?? newestEdition(game, options), options);
  const listings = content.list(tuning, options);
  const play = (seed: string): Played => {
    const met: Met = { offered: new Set(), taken: new Set(), killers: [] };
    const run = Run.begin(game, seed, options, edition);
    const notes = notesInto(met, listings);
    letBotPlay(run, bots, strategy, orders, (step) => bots.census.note(step, notes));
    if (typeof record === 'string') keepReplay(record, run);
    const { status, score, depth } = run.result();
    const isOver = bots.isDone?.(run.view(), orders) === true;
    const ending = status !== 'playing' ? status : isOver ? 'ended' : 'stopped';
    return { seed, status, score, depth, turns: run.turn, ending, ...met };
  };
  return { strategy, listings, kinds: bots.census.kinds, play };
}
