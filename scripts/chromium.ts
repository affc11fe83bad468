import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to the path of its program.');
  return found;
}

/** How the tests and the benchmarks start the system's browser. */
export function launchOptions(): { executablePath: string; args: string[] } {
  return {
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  };
}
