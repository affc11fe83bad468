import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Comparison, median, rounded } from './measure.ts';

const WARM_UPS = 3;
const ROUNDS = 31;

/** Milliseconds until the process prints `prompt`, or else until it exits. */
export async function timeToStart(
  words: string[],
  prompt?: string,
  folder?: string,
): Promise<number> {
  const home = folder ?? mkdtempSync(join(tmpdir(), 'catacade-bench-'));
  // Some NODE_* variables, such as one that adds certificates, cost more than the whole start.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_'));
  const env = { ...Object.fromEntries(inherited), CATACADE_HOME: home };
  const began = performance.now();
  const child = spawn(process.execPath, words, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  let prompted: number | undefined;
  child.stdout.on('data', (chunk: Buffer) => {
    if (prompt === undefined || !chunk.includes(prompt)) return;
    prompted ??= performance.now();
    child.stdin.end();
  });
  await once(child, 'exit');
  const ended = prompt === undefined ? performance.now() : prompted;
  if (!folder) rmSync(home, { recursive: true });
  if (ended === undefined) throw new Error('The game ended without a prompt.');
  return ended - began;
}

/** The two take turns, so that a busy moment slows both alike. */
export async function start(): Promise<Comparison> {
  const ourTimes: number[] = [];
  const peerTimes: number[] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    ourTimes.push(await timeToStart(['dist/cli/catacade.cjs', 'wizert'], 'Press...'));
    peerTimes.push(await timeToStart(['-e', '0']));
  }
  const ours = median(ourTimes.slice(WARM_UPS));
  const peer = median(peerTimes.slice(WARM_UPS));
  return {
    name: 'start',
    ours: rounded(ours),
    peer: rounded(peer),
    ratio: rounded(peer / ours),
    unit: 'ms',
  };
}
