import { type Preferences, preferenceLedger } from '../core/storage/preferences.ts';
import type { Store } from '../core/storage/store.ts';
import { fileProblem } from './files.ts';
import { warn } from './text.ts';

export async function changeSettings(store: Store, change: Partial<Preferences>): Promise<void> {
  const ledger = preferenceLedger(store);
  await ledger
    .update((settings) => ({ ...settings, ...change }), warn)
    .catch((error: unknown) => {
      throw fileProblem(store.describe(ledger.name), error, 'It has been left as it is.');
    });
}
