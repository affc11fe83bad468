import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import type { Manifest } from '../../catalog.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { inMode } from '../../core/sim/modes.ts';
import { numberOption } from '../../core/sim/options.ts';
import { counted } from '../../kit/prose.ts';
import { contentLines, reportOn } from '../bots/report.ts';
import { playedOnThreads, serveSeeds } from '../bots/threads.ts';
import { type Played, type Trial, trialOf } from '../bots/trial.ts';
import { seedsIn } from '../seeds.ts';
import { jsonLine, printable } from '../text.ts';

const MOST_JOBS = 64;

async function* playedHere(seeds: Iterable<string>, trial: Trial): AsyncGenerator<Played> {
  for (const seed of seeds) {
    yield trial.play(seed);
    // Lets Ctrl+C in.
    await setImmediate();
  }
}

export async function runBot(manifest: Manifest, flags: AskedOptions): Promise<void> {
  const { seeds: _seeds, seed: _seed, json, content, jobs: asked = 1, ...rest } = flags;
  const trial = await trialOf(manifest, rest);
  if (parentPort) return serveSeeds(trial, parentPort);
  const jobs = numberOption('jobs', asked, 1, MOST_JOBS);
  const seeds = seedsIn(flags);
  const games: Played[] = [];
  for await (const game of jobs > 1 ? playedOnThreads(seeds, jobs) : playedHere(seeds, trial)) {
    const { seed, ending, turns, score, depth } = game;
    games.push(game);
    process.stderr.write(
      `seed ${printable(seed)}: ${ending} after ${counted(turns, 'turn')}, score ${score}, depth ${depth}\n`,
    );
  }
  const report = reportOn(games, trial);
  const { depth, goal } = inMode(manifest, flags.mode);
  const deed = depth && !goal ? 'played' : `won ${report.wins} of`;
  const lines = [
    `The ${trial.strategy} bot ${deed} ${counted(report.games, 'game')}. Median score ${report.medianScore}, median depth ${report.medianDepth}.`,
    ...(content ? contentLines(report) : []),
  ];
  process.stdout.write(json ? jsonLine(report) : `${lines.join('\n')}\n`);
}
