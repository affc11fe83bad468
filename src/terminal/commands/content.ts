import type { Manifest } from '../../catalog.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { newestEdition, setupFor, tuningFor } from '../../core/sim/editions.ts';
import { inMode } from '../../core/sim/modes.ts';
import { say } from '../../core/text/words.ts';
import { readGiven } from '../files.ts';
import { Printer } from '../printer.ts';
import { printJson } from '../text.ts';

export async function listContent(manifest: Manifest, flags: AskedOptions): Promise<void> {
  const { json, plain, ...asked } = flags;
  const [given, content] = await Promise.all([
    manifest.load(),
    inMode(manifest, asked.mode).loadContent(),
  ]);
  const {
    game,
    options,
    edition = newestEdition(game, options),
  } = await setupFor(given, asked, readGiven);
  const listed = content.list(tuningFor(game, edition, options), options);
  if (json) {
    printJson(listed.map(({ kind, id, name, text }) => ({ kind, id, name, text })));
    return;
  }
  const kinds = [...new Set(listed.map(({ kind }) => kind))];
  const lines = kinds.flatMap((kind) => {
    const ofKind = listed.filter((each) => each.kind === kind);
    return [
      say(''),
      say(`${kind} (${ofKind.length})`, 'title'),
      ...ofKind.map(({ name, text }) => say(`${name}: ${text}`)),
    ];
  });
  const heading = `${manifest.title} (${game.labelOf(options)}), edition ${edition}`;
  new Printer(plain === true).prose([say(heading, 'key'), ...lines]);
}
