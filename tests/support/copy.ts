import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What a clone would hold if the working tree were committed now: nothing installed or built. */
export function freshCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'catacade-copy-'));
  const listing = execFileSync('git', ['ls-files', '-co', '--exclude-standard'], {
    encoding: 'utf8',
  });
  for (const file of listing.trim().split('\n').filter(existsSync))
    cpSync(file, join(folder, file));
  return folder;
}
