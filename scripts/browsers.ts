import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A browser of the system's own. The environment variable can name its path instead. */
export function findProgram(
  variable: string,
  names: readonly string[],
  folders: readonly string[] = (process.env.PATH ?? '').split(delimiter),
): string {
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found)
    throw new Error(`Install ${names[0]}, or set ${variable} to the path of its program.`);
  return found;
}

/** The shell draws no window of its own, which is over a third of the work of a short test. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** How the tests and the benchmarks start the system's browser. */
export function launchOptions(): { executablePath: string; args: string[] } {
  return {
    executablePath: findProgram('CHROMIUM', CHROMIUMS),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  };
}
