import * as v from 'valibot';
import { NAME, wholeNumber } from './document.ts';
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
  /** Opens all that play would otherwise unlock. */
  unlockAll: v.boolean(),
  /** The name last given for a high score. */
  name: NAME,
  /** The controls that the player has used, and need not be shown again. */
  taught: v.array(SHORT_TEXT),
  /** Content that the player has come across, by game and id, as in "traphouse harpoon". */
  met: v.array(SHORT_TEXT),
  /** The look that was chosen for each cabinet, by game. Without one it has the finest that is earned. */
  looks: v.record(SHORT_TEXT, SHORT_TEXT),
  /** Who played each hunter of the latest party: the keys, a bot, or the gamepad at an index. */
  seats: v.array(v.union([v.picklist(['keys', 'bot']), wholeNumber(0, 99)])),
};

export type Preferences = v.InferOutput<v.ObjectSchema<typeof FIELDS, undefined>>;

/** Only what the player has changed is stored, and a later release's are kept, so none needs a migration. */
export const CHANGED_PREFERENCES = v.partial(v.looseObject(FIELDS));

export function preferenceLedger(store: Store): Ledger<Partial<Preferences>> {
  return new Ledger(store, 'settings', CHANGED_PREFERENCES, {});
}

/** Ours stay, and theirs fill the gaps, down to single keys. */
export function mergePreferences(
  ours: Partial<Preferences>,
  theirs: Partial<Preferences>,
): Partial<Preferences> {
  const useOf = (action: string, code: string): string => `${action.split(' ')[0]} ${code}`;
  const taken = new Set(
    Object.entries(ours.keys ?? {}).map(([action, { code }]) => useOf(action, code)),
  );
  // One key cannot do two things in a game.
  const free = Object.entries(theirs.keys ?? {}).filter(
    ([action, { code }]) => !taken.has(useOf(action, code)),
  );
  // Ours also come first, so that their order holds and no change is seen where none is.
  return {
    ...ours,
    ...theirs,
    ...ours,
    ...(theirs.keys && { keys: { ...ours.keys, ...Object.fromEntries(free), ...ours.keys } }),
    ...(theirs.taught && { taught: [...new Set([...(ours.taught ?? []), ...theirs.taught])] }),
    ...(theirs.looks && { looks: { ...ours.looks, ...theirs.looks, ...ours.looks } }),
    ...(theirs.met && { met: [...new Set([...(ours.met ?? []), ...theirs.met])] }),
  };
}
