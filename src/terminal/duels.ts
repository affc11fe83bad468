import type { Manifest } from '../catalog.ts';
import { isLongerThan, NAME_CHARACTERS } from '../core/base/limits.ts';
import { Misuse } from '../core/base/problems.ts';
import { challengeOf, type Fields } from '../core/records/challenge.ts';
import { type Duel, duelLinks, makesDuel, proofOf } from '../core/records/duel.ts';
import { addressOf, withFirmEnd } from '../core/records/link-ends.ts';
import { type Outcome, outcomeOf, type Rival } from '../core/records/rivals.ts';
import { modeOf } from '../core/sim/editions.ts';
import { inMode } from '../core/sim/modes.ts';
import { idInName } from '../core/storage/names.ts';
import { preferenceLedger } from '../core/storage/preferences.ts';
import type { SaveSlot } from '../core/storage/save-slot.ts';
import type { Store } from '../core/storage/store.ts';
import { type Span, say } from '../core/text/words.ts';
import { outcomeWords, rivalName, trustWords, verdictWords } from '../kit/duels.ts';
import { DEFAULT_PORT } from './port.ts';
import type { Printer } from './printer.ts';
import { changeSettings } from './settings.ts';

const OWN_SITE = `http://127.0.0.1:${DEFAULT_PORT}/`;

export async function keepName(store: Store, typed: string): Promise<void> {
  const name = typed.trim();
  if (isLongerThan(name, NAME_CHARACTERS))
    throw new Misuse(`The name is too long. Use at most ${NAME_CHARACTERS} characters.`);
  await changeSettings(store, { name });
}

export function duelLines(
  manifest: Manifest,
  { game, start, rival }: Pick<Duel, 'game' | 'start' | 'rival'>,
  own: Outcome | undefined,
): Span[] {
  const terms = inMode(manifest, modeOf(game, start.options));
  const [trust, why] = trustWords(rival);
  const theirs = say(
    `${rivalName(rival)}: ${outcomeWords(terms, rival.outcome)}. ${trust}. ${why}`,
  );
  if (!own)
    return [
      say(
        `A duel at ${manifest.title} (${game.labelOf(start.options)}). The result to beat:`,
        'title',
      ),
      theirs,
    ];
  return [say(verdictWords(own, rival), 'title'), say(`You: ${outcomeWords(terms, own)}.`), theirs];
}

/** The link is a row of its own, since a break inside it would spoil it for pasting. */
export async function linkLines(
  { profile: { store }, run, name: saved }: SaveSlot,
  site = '',
): Promise<Span[][]> {
  const linkOf = (query: Fields): string =>
    withFirmEnd(`${/^https?:/.test(site) ? site : OWN_SITE}${addressOf(run.game.id, query)}`);
  const { name = '' } = (await preferenceLedger(store).salvage()).content;
  const isDuel = await makesDuel(run);
  const link = isDuel
    ? (await duelLinks(run, name, await proofOf(run), linkOf)).link
    : linkOf(await challengeOf(run));
  return [
    [say('Send this link. It opens in the arcade, or with: catacade duel "LINK"', 'key')],
    [say(link)],
    ...(isDuel && !name
      ? [[say(`To sign it, run: catacade duel ${idInName(saved)} --name NAME`, 'quiet')]]
      : []),
  ];
}

/** How a duel came out, and the link back. */
export async function printVerdict(
  printer: Printer,
  manifest: Manifest,
  slot: SaveSlot,
  rival: Rival,
  site?: string,
): Promise<void> {
  const { run } = slot;
  printer.gap();
  printer.prose(duelLines(manifest, { game: run.game, start: run.start, rival }, outcomeOf(run)));
  printer.rows(await linkLines(slot, site));
}
