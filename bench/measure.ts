import { createRequire } from 'node:module';
import { resolve } from 'node:path';

/** A ratio above 1 means that we are faster than the peer. */
export interface Comparison {
  readonly name: string;
  readonly ours: number;
  readonly peer: number;
  readonly ratio: number;
  readonly unit: string;
}

export interface Figure {
  readonly what: string;
  readonly figure: number;
  readonly target: string;
}

/** Does a batch of work, and gives how many pieces that was. It may be set up first, untimed. */
export type Work = () => () => number;

const WARM_UP_MS = 1500;
const ROUNDS = 21;

/** A peer has no types here, since the type checker runs without the peers installed. */
export function loadPeer<Shape>(name: string): Shape {
  return createRequire(resolve('bench/package.json'))(name);
}

/** The processor time of this process, on all its threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function msAPiece(work: Work): number {
  const batch = work();
  const began = cpuMs();
  const pieces = batch();
  return (cpuMs() - began) / pieces;
}

/** The median milliseconds a piece of each work. They take turns, so that a busy moment slows all. */
export function race(...works: Work[]): number[] {
  for (const work of works) {
    for (const began = cpuMs(); cpuMs() - began < WARM_UP_MS; ) msAPiece(work);
  }
  // The first batch of each turn is not counted, since it clears up the last one's garbage.
  const rounds = Array.from({ length: ROUNDS }, () =>
    works.map((work) => [work, work].map(msAPiece)[1]),
  );
  return works.map((_, index) => median(rounds.map((round) => round[index] ?? Number.NaN)));
}

export function compare(
  name: string,
  unit: 'ms' | 'a second',
  ourWork: Work,
  peerWork: Work,
): Comparison {
  const [ours = 0, peer = 0] = race(ourWork, peerWork);
  const shown = (ms: number): number => rounded(unit === 'ms' ? ms : 1000 / ms);
  return { name, ours: shown(ours), peer: shown(peer), ratio: rounded(peer / ours), unit };
}

export function median(samples: readonly number[]): number {
  return [...samples].sort((a, b) => a - b)[Math.floor(samples.length / 2)] ?? Number.NaN;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
