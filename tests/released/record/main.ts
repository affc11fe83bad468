// `npm run freeze -- VERSION` records what this build writes and plays, in tests/released/VERSION/.

import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { settledExports } from '../../../scripts/settled-exports.ts';
import { yamlAsData } from '../../../scripts/yaml-as-data.ts';
import { folderOf, VERSION } from '../frozen.ts';

const [release = '', ...more] = process.argv.slice(2);
if (!VERSION.test(release) || more.length > 0) {
  console.error('Give the version alone, as in: npm run freeze -- 1.0.0');
  process.exit(2);
}
if (existsSync(folderOf(release))) {
  console.error(`${folderOf(release)} exists, and a release is never recorded again.`);
  process.exit(1);
}

// Only Vite can load Quest's worlds.
const vite = await createServer({
  configFile: false,
  plugins: [yamlAsData(), settledExports()],
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
// A failure must leave no half of a release behind.
const draft = mkdtempSync(join(tmpdir(), 'catacade-freeze-'));
try {
  const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
  const { record } = await runner.import('/tests/released/record/release.ts');
  await record(join(draft, release));
  cpSync(join(draft, release), folderOf(release), { recursive: true });
  console.log(`Wrote ${folderOf(release)}.`);
} finally {
  rmSync(draft, { recursive: true });
  await vite.close();
}
