import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A browser of the system's own. The environment variable can name its path instead. */
export function findProgram(variable: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found)
    throw new Error(`Install ${names[0]}, or set ${variable} to the path of its program.`);
  return found;
}

/** How the tests and the benchmarks start the system's browser. */
export function launchOptions(): { executablePath: string; args: string[] } {
  return {
    executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  };
}
