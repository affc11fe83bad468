import { signal } from '@preact/signals';
import * as v from 'valibot';
import { Ledger } from '../core/ledger.ts';
import { messageOf, Unreadable } from '../core/problems.ts';
import { NAME } from '../core/scores.ts';
import type { Store } from '../core/store.ts';
import { notify } from './notices.tsx';

const SHARE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const PREFERENCES = v.strictObject({
  effectsVolume: SHARE,
  musicVolume: SHARE,
  shake: SHARE,
  aimAssist: v.boolean(),
  renderer: v.picklist(['auto', 'canvas', 'webgl']),
  /** The name last given for a high score. */
  name: NAME,
  /** The controls that the player has used, and need not be shown again. */
  taught: v.array(v.string()),
});

export type Preferences = v.InferOutput<typeof PREFERENCES>;

const DEFAULTS: Preferences = {
  effectsVolume: 0.7,
  musicVolume: 0.5,
  shake: 0.7,
  aimAssist: true,
  renderer: 'auto',
  name: '',
  taught: [],
};

export const preferences = signal(DEFAULTS);

/** It holds only what the player has changed, so a new preference needs no migration. */
let ledger: Ledger<Partial<Preferences>> | undefined;
let writing = Promise.resolve();

export async function loadPreferences(store: Store): Promise<void> {
  ledger = new Ledger(store, 'settings', v.partial(PREFERENCES), {});
  try {
    preferences.value = { ...DEFAULTS, ...(await ledger.read()) };
  } catch (error) {
    // Storage that is blocked altogether is reported when there is a game to keep.
    if (error instanceof Unreadable) reportUnkept(error);
  }
}

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  writing = writing
    .then(async () => void (await ledger?.update((stored) => ({ ...stored, ...change }))))
    .catch(reportUnkept);
}

function reportUnkept(error: unknown): void {
  const cause = error instanceof Unreadable ? `their record ${error.message}` : messageOf(error);
  notify(`Settings will last only until this page closes (${cause}).`);
}
