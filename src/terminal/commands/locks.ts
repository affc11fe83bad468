import { GAMES, type Manifest } from '../../catalog.ts';
import { isAllUnlocked } from '../../core/records/locks.ts';
import { wordOption } from '../../core/sim/options.ts';
import type { Store } from '../../core/storage/store.ts';
import { type Span, say } from '../../core/text/words.ts';
import { shutIn } from '../../progress/locks.ts';
import { homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { changeSettings } from '../settings.ts';

async function shutLines(store: Store, manifest: Manifest): Promise<Span[]> {
  const shut = await shutIn(store, manifest);
  if (shut.length === 0) return [];
  return [
    say(`${manifest.title} (${Object.keys(manifest.separateModes ?? {})})`, 'title'),
    ...shut.map(({ name, how }) => say(`${name} is locked. ${how}`)),
    say(''),
  ];
}

async function report(store: Store): Promise<Span[]> {
  if (await isAllUnlocked(store))
    return [say('Everything is open. To earn it by play instead, run: catacade locks on', 'good')];
  const lines = (await Promise.all(GAMES.map((manifest) => shutLines(store, manifest)))).flat();
  return lines.length === 0
    ? [say('You have unlocked everything.', 'good')]
    : [...lines, say('To open everything, run: catacade locks off', 'key')];
}

/** Lists what is locked, once the locks have been turned on or off if that is asked. */
export async function locks(
  word: string | undefined,
  flags: { readonly plain?: boolean },
): Promise<void> {
  const { store } = homeProfile();
  if (word !== undefined)
    await changeSettings(store, {
      unlockAll: wordOption('setting', word, ['on', 'off']) === 'off',
    });
  new Printer(flags.plain === true).prose(await report(store));
}
