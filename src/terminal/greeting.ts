// What the terminal says once the arcade is being served.

import { GAMES } from '../catalog.ts';
import { type Span, say } from '../core/text/words.ts';
import { widthOf, wrapped } from '../kit/layout.ts';
import { reachOf } from '../kit/reach.ts';
import type { Addresses } from './network.ts';
import type { Printer } from './printer.ts';
import type { QrCode } from './qr-code.ts';

const GAP = '  ';
/** Narrower than this, the words go under the code and not beside it. */
const NARROWEST_WORDS = 30;
const MOST_OTHERS = 2;
/** No terminal has room for the code of a longer address. */
const LONGEST_CODED = 300;

function notesOf({ listening, shown, own, others }: Addresses, port: number): Span[] {
  const program = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'catacade';
  const urlOf = (address: string): string => `http://${address}:${port}/`;
  const spares = others.slice(0, MOST_OTHERS).map(urlOf);
  const isShared = reachOf(shown) !== 'computer' || listening !== shown;
  const notes = [
    isShared && say('Anyone on this network can open it.', 'notice'),
    [shown, ...others].some((address) => reachOf(address) === 'anywhere') &&
      say('It has a public address, so the whole internet may too.', 'notice'),
    (isShared || shown !== '127.0.0.1') && say('Saves belong to each device and address.'),
    own !== shown && say(`On this computer, yours are at ${urlOf(own)}`),
    spares.length > 0 && say(`If a device cannot open it, try ${spares.join(' or ')}`),
    say(`To play in the terminal instead, run "${program} play" or "${program} ${GAMES[0]?.id}".`),
    say('Press Ctrl+C to close it. Your games stay saved in the browser.', 'quiet'),
  ];
  return notes.filter((note) => note !== false);
}

/** The code of the first address that has room. */
async function codeFor(
  urls: readonly string[],
  columns: number,
  rows: number,
): Promise<QrCode | undefined> {
  const { qrCodeOf } = await import('./qr-code.ts');
  return urls
    .filter((url) => url.length <= LONGEST_CODED)
    .map(qrCodeOf)
    .find((code) => code.width <= columns && code.rows.length <= rows);
}

export async function greet(
  printer: Printer,
  addresses: Addresses,
  port: number,
  route: string,
): Promise<void> {
  const { columns, height } = printer;
  const hall = `http://${addresses.shown}:${port}/`;
  const heading = say(`The arcade is open at ${hall}${route}`, 'title');
  const notes = notesOf(addresses, port);
  // With no colour of its own, a code would be a negative on either a dark or a light terminal.
  const isCoded = printer.rich && !process.env.NO_COLOR && reachOf(addresses.shown) !== 'computer';
  // A long address is left whole, for the terminal to fold. The cursor takes a row too.
  const rowsLeft = wrapped([heading], columns).reduce(
    (left, row) => left - Math.ceil(widthOf(row) / columns),
    height - 1,
  );
  const code = isCoded ? await codeFor([hall + route, hall], columns, rowsLeft) : undefined;
  if (!code) return printer.prose([heading, ...notes]);
  printer.prose([heading]);
  const room = columns - code.width - GAP.length;
  const beside = room < NARROWEST_WORDS ? [] : wrapped(notes, room);
  for (let row = 0; row < Math.max(code.rows.length, beside.length); row++) {
    process.stdout.write(code.rows[row] ?? ' '.repeat(code.width));
    const words = beside[row];
    printer.rows([words ? [say(GAP), ...words] : []]);
  }
  if (beside.length === 0) printer.prose(notes);
}
