import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

/** Notes which packages really end up in a build, so that their licences can go with it. */
export class BundledPackages {
  private readonly folders = new Set<string>();

  plugin(): Plugin {
    return {
      name: 'bundled-packages',
      generateBundle: (_options, bundle): void => {
        for (const file of Object.values(bundle)) {
          const sources = file.type === 'chunk' ? file.moduleIds : file.originalFileNames;
          for (const source of sources) this.note(source);
        }
      },
    };
  }

  licences(): string {
    const notices = [...this.folders].sort().map((folder) => {
      const { name, version, license } = JSON.parse(
        readFileSync(join(folder, 'package.json'), 'utf8'),
      );
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      const text = file
        ? readFileSync(join(folder, file), 'utf8').trim()
        : `Licensed under ${license}.`;
      return `== ${name} ${version} (${license}) ==\n\n${text}\n`;
    });
    return [readFileSync('LICENSE', 'utf8'), ...notices].join('\n');
  }

  note(source: string): void {
    const [, folder] = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/')) ?? [];
    if (folder) this.folders.add(folder.slice(folder.indexOf('node_modules/')));
  }
}
