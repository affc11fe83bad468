// Each thread runs this same command again, and plays whichever seeds it is handed.

import { once } from 'node:events';
import { type MessagePort, Worker } from 'node:worker_threads';
import { Misuse, messageOf, Problem } from '../../core/base/problems.ts';
import type { Played, Trial } from './trial.ts';

/** An error loses its class on the way between threads. */
interface Failure {
  readonly sort: 'misuse' | 'problem' | 'bug';
  readonly message: string;
  readonly remedy: string | undefined;
}

type Answer = Played | Failure;

/** Games differ in length, so each thread is kept busy with seeds beyond the one that is awaited. */
const SEEDS_AHEAD = 16;

function failureOf(error: unknown): Failure {
  const remedy = error instanceof Problem ? error.remedy : undefined;
  const sort = error instanceof Misuse ? 'misuse' : error instanceof Problem ? 'problem' : 'bug';
  return { sort, message: messageOf(error), remedy };
}

function errorOf({ sort, message, remedy }: Failure): Error {
  if (sort === 'bug') return new Error(message);
  return Object.assign(sort === 'misuse' ? new Misuse(message) : new Problem(message), { remedy });
}

export function serveSeeds(trial: Trial, port: MessagePort): void {
  port.on('message', (seed: string) => {
    try {
      port.postMessage(trial.play(seed));
    } catch (error) {
      port.postMessage(failureOf(error));
    }
  });
}

/** Threads are started as they are needed, and each takes the next seed when it is free. */
class Crew {
  private readonly all: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly waiting: ((worker: Worker) => void)[] = [];
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  async play(seed: string): Promise<Answer> {
    const worker = this.idle.pop() ?? (await this.hire());
    worker.postMessage(seed);
    const [answer] = await once(worker, 'message').catch((error: unknown) => [failureOf(error)]);
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
    return answer;
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.all.map((worker) => worker.terminate()));
  }

  private hire(): Worker | Promise<Worker> {
    if (this.all.length === this.most) return new Promise((resolve) => this.waiting.push(resolve));
    const [, program = '', ...argv] = process.argv;
    const worker = new Worker(program, { argv });
    this.all.push(worker);
    return worker;
  }
}

/** The games come in the order of their seeds, however many threads play them. */
export async function* playedOnThreads(
  seeds: Iterable<string>,
  jobs: number,
): AsyncGenerator<Played> {
  const crew = new Crew(jobs);
  const begun: Promise<Answer>[] = [];
  async function* allBut(count: number): AsyncGenerator<Played> {
    for (const pending of begun.splice(0, begun.length - count)) {
      const answer = await pending;
      if ('sort' in answer) throw errorOf(answer);
      yield answer;
    }
  }
  try {
    for (const seed of seeds) {
      begun.push(crew.play(seed));
      yield* allBut(jobs * SEEDS_AHEAD);
    }
    yield* allBut(0);
  } finally {
    await crew.dismiss();
  }
}
