import * as v from 'valibot';
import { MOMENT } from './document.ts';
import { Ledger } from './ledger.ts';
import type { Store } from './store.ts';

export const DRAFT = v.strictObject({ id: v.string(), text: v.string(), savedAt: MOMENT });

/** A text that the player is writing, such as a world. */
export type Draft = v.InferOutput<typeof DRAFT>;

export function draftLedger(store: Store): Ledger<Draft[]> {
  return new Ledger(store, 'drafts', v.array(DRAFT), []);
}

/** Earlier texts of drafts, each under its draft's id, oldest first. */
export function versionLedger(store: Store): Ledger<Draft[]> {
  return new Ledger(store, 'versions', v.array(DRAFT), []);
}
