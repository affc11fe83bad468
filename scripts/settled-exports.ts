import type { Plugin } from 'vite';

/** Used as a prototype, an object is laid out for quick reading. */
const SETTLING = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value });
Object.create(__vite_ssr_exports__).settled;`;

/**
 * The test runner reads each import through a getter, which can double the time of a test that plays
 * many games. No export of the source ever changes, so each becomes a plain value once its module has run.
 */
export function settledExports(): Plugin {
  return {
    name: 'settled-exports',
    enforce: 'post',
    transform: (code, id) =>
      /(?<!node_modules.*)\/src\/.*\.ts$/.test(id) ? { code: code + SETTLING, map: null } : null,
  };
}
