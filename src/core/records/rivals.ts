// A rival is kept by how the game begins, so any run from that beginning is measured against them.

import * as v from 'valibot';
import { fingerprint } from '../base/hash.ts';
import { sortedJson } from '../base/plain.ts';
import type { Run, Start } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { MOMENT, NAME, readDocument, wholeNumber, writeDocument } from '../storage/document.ts';
import { DUELS } from '../storage/names.ts';
import { START_FIELDS } from '../storage/start.ts';
import type { Store } from '../storage/store.ts';

export const OUTCOME = v.strictObject({
  ...START_FIELDS.result.entries,
  turns: wholeNumber(),
  speed: START_FIELDS.speed,
  practice: v.boolean(),
});

/** How one side of a duel did. */
export type Outcome = v.InferOutput<typeof OUTCOME>;

export function outcomeOf<T extends Types>(run: Run<T>): Outcome {
  return { ...run.result(), turns: run.turn, speed: run.speed, practice: run.start.practice };
}

/** Above 0 if the first did better: by score, then by winning, then by the quicker win. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  const [aWon, bWon] = [Number(a.status === 'won'), Number(b.status === 'won')];
  return a.score - b.score || aWon - bWon || aWon * (b.turns - a.turns);
}

const RIVAL = v.strictObject({
  name: NAME,
  outcome: OUTCOME,
  /** Their play, as in a replay, if it was found to end as they said. Otherwise they only claim it. */
  inputs: v.nullable(v.array(v.string())),
  /** When the link was opened. */
  at: MOMENT,
});

export type Rival = v.InferOutput<typeof RIVAL>;

type Beginning = Omit<Start<Types>, 'practice'>;

export function duelName(gameId: string, { edition, seed, options }: Beginning): string {
  return `${DUELS}/${fingerprint(sortedJson([gameId, edition, seed, options]))}`;
}

export function parseRival(text: string | undefined): Rival | undefined {
  try {
    return readDocument(text ?? '', 'duel', RIVAL);
  } catch {
    return undefined;
  }
}

/** One that cannot be read must not stop the game. */
export async function readRival(store: Store, name: string): Promise<Rival | undefined> {
  return parseRival(await store.read(name).catch(() => undefined));
}

/** The latest link to be opened stands. */
export async function keepRival(store: Store, name: string, rival: Rival): Promise<void> {
  const replaces = await store.read(name);
  if (rival.at >= (parseRival(replaces)?.at ?? 0))
    await store.write(name, { text: writeDocument('duel', rival), replaces });
}
