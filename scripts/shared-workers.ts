// Left to itself the bundler builds each worker apart, with its own copy of the rules that it needs.
// Here a game's worker is one more entry of the page's build, and loads the page's own chunks.

import { dirname, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const ADDRESS = "new URL('./worker.ts', import.meta.url)";
export const WORKER = /\/src\/games\/.*\/worker\.ts$/;
/** What may touch the page as it loads, which would stop a worker. */
const OF_THE_PAGE = /\/(src\/(ui|web|games\/\w+\/web)|node_modules\/@?preact)\//;

export function reachedFrom(ids: Iterable<string>, linksOf: (id: string) => string[]): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) for (const next of linksOf(id)) reached.add(next);
  return reached;
}

export function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    enforce: 'pre',
    transform(code, id): string | null {
      const worker = join(dirname(id), 'worker.ts').replaceAll('\\', '/');
      if (!WORKER.test(worker) || !code.includes(ADDRESS)) return null;
      const chunk = this.emitFile({ type: 'chunk', id: worker });
      return code.replace(ADDRESS, `import.meta.ROLLUP_FILE_URL_${chunk}`);
    },
    generateBundle(_options, bundle): void {
      const chunkAt = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
      const workers = Object.keys(bundle).filter((file) =>
        WORKER.test(chunkAt(file).facadeModuleId ?? ''),
      );
      const stray = [...reachedFrom(workers, (file) => chunkAt(file).imports)]
        .flatMap((file) => chunkAt(file).moduleIds)
        .find((id) => OF_THE_PAGE.test(id) && !WORKER.test(id));
      if (stray)
        this.error(
          `A worker would load ${stray}. Give what they share a chunk in scripts/page-chunks.ts.`,
        );
    },
  };
}
