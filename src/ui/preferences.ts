import { signal } from '@preact/signals';
import { causeOf, Unreadable } from '../core/base/problems.ts';
import { Queue } from '../core/base/queue.ts';
import type { Ledger } from '../core/storage/ledger.ts';
import { type Preferences, preferenceLedger } from '../core/storage/preferences.ts';
import type { Store } from '../core/storage/store.ts';
import { notify } from './notices.tsx';

const DEFAULTS: Preferences = {
  effectsVolume: 0.7,
  musicVolume: 0.5,
  textSize: 100,
  highContrast: false,
  reducedMotion: false,
  shake: 0.7,
  keys: {},
  quality: 'high',
  aimAssist: true,
  speed: 100,
  renderer: 'auto',
  unlockAll: false,
  name: '',
  taught: [],
  met: [],
  looks: {},
  seats: [],
};

export const preferences = signal(DEFAULTS);

let ledger: Ledger<Partial<Preferences>> | undefined;
const writes = new Queue();
let unwritten = 0;

export async function loadPreferences(store: Store): Promise<void> {
  ledger = preferenceLedger(store);
  try {
    preferences.value = { ...DEFAULTS, ...(await ledger.read()) };
  } catch (error) {
    // Storage that is blocked altogether is reported when there is a game to keep.
    if (!(error instanceof Unreadable)) return;
    if (!error.damaged) return reportUnkept(error);
    notify(`The record of settings ${error.message}. It has been left as it is.`);
    preferences.value = { ...DEFAULTS, ...(await ledger.salvage()).content };
  }
}

type Change = Partial<Preferences> | ((present: Preferences) => Partial<Preferences>);

/** A function is applied again to what is stored, so that a tab which is behind erases nothing. */
export function prefer(change: Change): void {
  const changed = <Before extends Partial<Preferences>>(before: Before): Before => ({
    ...before,
    ...(typeof change === 'function' ? change({ ...DEFAULTS, ...before }) : change),
  });
  preferences.value = changed(preferences.value);
  unwritten++;
  writes
    .add(async () => {
      const stored = await ledger?.update(changed);
      // After a failure the count stays up, as the page then holds changes that the store lacks.
      if (--unwritten === 0 && stored) preferences.value = { ...DEFAULTS, ...stored };
    })
    .catch(reportUnkept);
}

function reportUnkept(error: unknown): void {
  notify(`Settings will last only until this page closes (${causeOf(error, 'their record')}).`);
}
