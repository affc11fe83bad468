import { spawn } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Manifest } from '../../catalog.ts';
import { Misuse, quote } from '../../core/base/problems.ts';
import { dailyAsked } from '../../core/records/daily.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { setupFor } from '../../core/sim/editions.ts';
import { checkedSeed } from '../../core/sim/seed.ts';
import { host } from '../../host.ts';
import { greet } from '../greeting.ts';
import { addressesFor } from '../network.ts';
import { DEFAULT_PORT } from '../port.ts';
import { Printer } from '../printer.ts';
import { serve } from '../server.ts';
import type { PlayFlags } from './game.ts';

export interface WebFlags {
  readonly port?: string;
  readonly host?: string;
  readonly lan?: boolean;
  readonly plain?: boolean;
  readonly open: boolean;
}

function portFrom(text = String(DEFAULT_PORT)): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Misuse(
    `--port cannot be ${quote(text)}. Give a number from 0 (any free port) to 65535.`,
  );
}

export async function serveArcade(flags: WebFlags, route: string): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const wanted = portFrom(flags.port);
  const addresses = addressesFor(flags, networkInterfaces);
  const port = await serve(site, addresses, wanted);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  await greet(new Printer(flags.plain === true), addresses, port, route);
  if (flags.open) openBrowser(`http://${addresses.own}:${port}/${route}`);
}

/** Opens the arcade at a game that has no terminal screen, with the settings in the address. */
export async function serveGame(
  manifest: Manifest,
  flags: WebFlags & PlayFlags,
  asked: AskedOptions,
): Promise<void> {
  if (flags.save !== undefined || flags.record !== undefined || flags.plain) {
    throw new Misuse(
      `${manifest.title} plays in the browser. --save, --record and --plain need --json.`,
    );
  }
  const game = await manifest.load();
  await setupFor(game, asked);
  const daily = flags.daily ? await dailyAsked(game, asked, host.today()) : undefined;
  const query = new URLSearchParams((daily?.asked ?? asked) as Record<string, string>);
  if (daily) query.set('seed', daily.seed);
  if (flags.seed !== undefined) query.set('seed', checkedSeed(flags.seed));
  if (flags.new) query.set('new', '');
  await serveArcade(flags, `#/${manifest.id}${query.size > 0 ? `?${query}` : ''}`);
}

function opener(): [command: string, ...words: string[]] | null {
  if (process.platform === 'darwin') return ['open'];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? ['xdg-open'] : null;
}

/** The address has been printed, so a machine with no browser needs no complaint. */
function openBrowser(url: string): void {
  const [command, ...words] = opener() ?? [];
  if (!command) return;
  spawn(command, [...words, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
