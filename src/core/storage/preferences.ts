import * as v from 'valibot';
import { NAME } from '../records/scores.ts';
import { Ledger } from './ledger.ts';
import type { Store } from './store.ts';

const SHARE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const SHORT_TEXT = v.pipe(v.string(), v.maxLength(40));

export const TEXT_SIZES = [100, 115, 130, 150] as const;
export const SPEEDS = [100, 85, 70, 50] as const;

const FIELDS = {
  effectsVolume: SHARE,
  musicVolume: SHARE,
  /** In percent. */
  textSize: v.picklist(TEXT_SIZES),
  highContrast: v.boolean(),
  reducedMotion: v.boolean(),
  shake: SHARE,
  /** The keys that have been moved, by game and action, as in "labyrinth hint". */
  keys: v.record(SHORT_TEXT, v.strictObject({ code: SHORT_TEXT, name: SHORT_TEXT })),
  quality: v.picklist(['high', 'medium', 'low']),
  aimAssist: v.boolean(),
  /** Of a real-time game, in percent. */
  speed: v.picklist(SPEEDS),
  renderer: v.picklist(['auto', 'canvas', 'webgl']),
  /** The name last given for a high score. */
  name: NAME,
  /** The controls that the player has used, and need not be shown again. */
  taught: v.array(SHORT_TEXT),
};

export type Preferences = v.InferOutput<v.ObjectSchema<typeof FIELDS, undefined>>;

/** Only what the player has changed is stored, and a later release's are kept, so none needs a migration. */
export const CHANGED_PREFERENCES = v.partial(v.looseObject(FIELDS));

export function preferenceLedger(store: Store): Ledger<Partial<Preferences>> {
  return new Ledger(store, 'settings', CHANGED_PREFERENCES, {});
}
