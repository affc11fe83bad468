import { signal } from '@preact/signals';
import { causeOf, Unreadable } from '../core/base/problems.ts';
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
  name: '',
  taught: [],
};

export const preferences = signal(DEFAULTS);

let ledger: Ledger<Partial<Preferences>> | undefined;
let writing = Promise.resolve();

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

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  writing = writing
    .then(async () => void (await ledger?.update((stored) => ({ ...stored, ...change }))))
    .catch(reportUnkept);
}

function reportUnkept(error: unknown): void {
  notify(`Settings will last only until this page closes (${causeOf(error, 'their record')}).`);
}
