import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { GAMES, type Manifest } from '../../catalog.ts';
import { Misuse } from '../../core/base/problems.ts';
import { writeReplay } from '../../core/replay/replay.ts';
import { letBotPlay, STRATEGIES } from '../../core/sim/bot.ts';
import type { AskedOptions, Result } from '../../core/sim/contract.ts';
import { setupFor } from '../../core/sim/editions.ts';
import { wordOption } from '../../core/sim/options.ts';
import { Run } from '../../core/sim/run.ts';
import { counted } from '../../kit/prose.ts';
import { fileProblem, writeText } from '../files.ts';
import { seedsIn } from '../seeds.ts';
import { jsonLine, printable } from '../text.ts';

function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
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
  for (const [name, value] of Object.entries(flags)) {
    const owners = GAMES.filter(({ botFlags }) => botFlags?.some((flag) => flag.name === name));
    if (owners.length > 0 && !owners.includes(manifest)) {
      throw new Misuse(`--${name} is for ${owners.map(({ id }) => id).join(' and ')} alone.`);
    }
    (owners.length > 0 ? orders : asked)[name] = value;
  }
  return { orders, asked };
}

export async function runBot(manifest: Manifest, flags: AskedOptions): Promise<void> {
  const { seeds: _seeds, seed: _seed, json, record, strategy: named = 'skilled', ...rest } = flags;
  if (!manifest.loadBots)
    throw new Misuse(`${manifest.title} has no bots. Its "hint" is worked out by a solver.`);
  const strategy = wordOption('strategy', named, STRATEGIES);
  const [game, bots] = await Promise.all([manifest.load(), manifest.loadBots()]);
  const { orders, asked } = partOrders(manifest, rest);
  const { options, edition } = await setupFor(game, asked);
  const results: Result[] = [];
  for (const seed of seedsIn(flags)) {
    const run = letBotPlay(Run.begin(game, seed, options, edition), bots, strategy, orders);
    const { status, score, depth } = run.result();
    results.push({ status, score, depth });
    if (typeof record === 'string') keepReplay(record, run);
    const isOver = bots.isDone?.(run.view(), orders) === true;
    const ending = status !== 'playing' ? status : isOver ? 'ended' : 'stopped';
    process.stderr.write(
      `seed ${printable(seed)}: ${ending} after ${counted(run.turn, 'turn')}, score ${score}, depth ${depth}\n`,
    );
    // Lets Ctrl+C in.
    await setImmediate();
  }
  const report = {
    games: results.length,
    wins: results.filter(({ status }) => status === 'won').length,
    medianScore: median(results.map(({ score }) => score)),
    medianDepth: median(results.map(({ depth }) => depth)),
    leastDepth: results.reduce(
      (least, { depth }) => Math.min(least, depth),
      Number.POSITIVE_INFINITY,
    ),
    mostDepth: results.reduce((most, { depth }) => Math.max(most, depth), 0),
  };
  const deed = manifest.depth ? 'played' : `won ${report.wins} of`;
  const words = `The ${strategy} bot ${deed} ${counted(report.games, 'game')}. Median score ${report.medianScore}, median depth ${report.medianDepth}.\n`;
  process.stdout.write(json ? jsonLine(report) : words);
}
