import type { Preferences } from '../core/storage/preferences.ts';
import { prefer, preferences } from './preferences.ts';

interface Key {
  /** Its place on the keyboard. */
  readonly code: string;
  readonly name: string;
}

interface Action extends Key {
  readonly label: string;
  /** For the initial of a word: it goes by the letter typed, wherever the layout has put that. */
  readonly isInitial?: true;
}

/** A game's keys that the player can move. */
export interface Keymap<Name extends string = string> {
  readonly game: string;
  readonly actions: Readonly<Record<Name, Action>>;
  /** The keys that stay where they are, in a sentence. */
  readonly fixed: string;
}

export function placed(label: string, letter: string): Action {
  return { label, code: `Key${letter}`, name: letter };
}

export function initial(label: string, letter: string): Action {
  return { ...placed(label, letter), isInitial: true };
}

type Moved = Preferences['keys'];

/** An action that is newer than the player's choices may find its key taken. It gets the one that was left free. */
function movedKey<Name extends string>(
  { game, actions }: Keymap<Name>,
  action: Name,
  moved: Moved,
): Key | undefined {
  const chosenFor = (name: Name): Key | undefined => moved[`${game} ${name}`];
  const holderOf = (usual: Name): Name | undefined =>
    (Object.keys(actions) as Name[]).find((name) => chosenFor(name)?.code === actions[usual].code);
  const left = new Set([action]);
  // A set is walked to its end as it grows, and a circle of swaps adds nothing twice.
  for (const name of left) left.add(holderOf(name) ?? name);
  return chosenFor(action) ?? (left.size > 1 ? actions[[...left].pop() ?? action] : undefined);
}

export function keyOf<Name extends string>(
  keymap: Keymap<Name>,
  action: Name,
  moved = preferences.value.keys,
): Key {
  const { code, name } = movedKey(keymap, action, moved) ?? keymap.actions[action];
  return { code, name };
}

/** Gives a way to name the keys of some actions, as in "W A S D". */
export function keyNames<Name extends string>(
  keymap: Keymap<Name>,
): (...actions: Name[]) => string {
  return (...actions) => actions.map((action) => keyOf(keymap, action).name).join(' ');
}

function isSamePlace(code: string, event: KeyboardEvent): boolean {
  return code === event.code || (code.startsWith('Shift') && event.key === 'Shift');
}

/** A key that the player has placed comes before one that is only usual. */
export function actionOf<Name extends string>(
  keymap: Keymap<Name>,
  event: KeyboardEvent,
  moved = preferences.value.keys,
): Name | undefined {
  const names = Object.keys(keymap.actions) as Name[];
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : undefined;
  const isUsualFor = (action: Name): boolean => {
    const { code, name, isInitial } = keymap.actions[action];
    return (
      !movedKey(keymap, action, moved) &&
      (isInitial && letter ? letter === name : isSamePlace(code, event))
    );
  };
  return (
    names.find((action) => isSamePlace(movedKey(keymap, action, moved)?.code ?? 'none', event)) ??
    names.find(isUsualFor)
  );
}

/** These work the menus, the numbered choices and the browser itself. */
export function isReserved({ code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTaken = /^(|Tab|Enter|NumpadEnter|Digit\d|F\d+|CapsLock)$/.test(code) || key === '?';
  return isTaken || ctrlKey || metaKey || altKey;
}

/** An action that had the key takes this one's old key, so that none is left without. */
export function bind(keymap: Keymap, action: string, event: KeyboardEvent): void {
  const { code, key } = event;
  const name =
    key.trim().length === 1 ? key.toUpperCase() : code.replace(/^(Key|Arrow)|(?<=Shift).*/, '');
  prefer(({ keys }) => {
    const rival = actionOf(keymap, event, keys);
    const swapped =
      rival === undefined ? {} : { [`${keymap.game} ${rival}`]: keyOf(keymap, action, keys) };
    return { keys: { ...keys, ...swapped, [`${keymap.game} ${action}`]: { code, name } } };
  });
}

export function resetKeys({ game }: Keymap): void {
  prefer(({ keys }) => ({
    keys: Object.fromEntries(Object.entries(keys).filter(([name]) => !name.startsWith(`${game} `))),
  }));
}
