// The import rules of docs/architecture.md.
const GAME = '^src/games/([^/]+)/';
const SCREEN_PACKAGES = 'node_modules/(preact|@preact|pixi\\.js|zzfx|idb)/';

/** A rule that code in `from` may import, of this project, only what is in `allowed`. */
const only = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: '^src/', pathNot: allowed },
});

const never = (name, from, to) => ({ name, severity: 'error', from, to });

/** Each layer of the core, with those that it may import. */
const LAYERS = {
  base: [],
  sim: ['base'],
  text: ['base', 'sim'],
  storage: ['base', 'sim'],
  replay: ['base', 'sim', 'storage'],
  records: ['base', 'sim', 'text', 'storage'],
};

module.exports = {
  forbidden: [
    never('no-cycles', {}, { circular: true }),
    never('no-unresolved', {}, { couldNotResolve: true }),
    never('nothing-outside-src', {}, { path: '^(\\.\\./|scripts/|tests/|bench/)' }),
    only('core-stands-alone', '^src/core/', '^src/core/'),
    ...Object.entries(LAYERS).map(([layer, below]) =>
      never(
        'core-keeps-its-layers',
        // The contract names the types of a game's words, as it does of all its parts.
        { path: `^src/core/${layer}/`, pathNot: '^src/core/sim/contract\\.ts$' },
        { path: '^src/core/', pathNot: `^src/core/(${[layer, ...below].join('|')})/` },
      ),
    ),
    never(
      'core-keeps-its-layers',
      { path: '^src/core/sim/contract\\.ts$' },
      { path: '^src/core/', pathNot: '^src/core/(base/|sim/|text/(frame|words)\\.ts$)' },
    ),
    only('kit-sees-core', '^src/kit/', '^src/(core|kit)/'),
    only('ui-knows-no-game', '^src/ui/', ['^src/(core|kit|ui)/', '^src/host\\.ts$']),
    only('games-keep-apart', GAME, [
      '^src/(core|kit|ui)/',
      '^src/games/$1/',
      '^src/(host|manifest)\\.ts$',
    ]),
    only('rules-know-no-screen', `${GAME}(rules|content)/`, [
      '^src/(core|kit)/',
      '^src/games/$1/(rules|content)/',
    ]),
    never(
      'only-web-sees-ui',
      { path: GAME, pathNot: `${GAME}(web/|manifest\\.ts$)` },
      { path: ['^src/ui/', '^src/games/[^/]+/web/'] },
    ),
    never(
      'index-loads-no-bots',
      { path: `${GAME}index\\.ts$` },
      { path: '^src/games/[^/]+/bots/' },
    ),
    never(
      'games-come-from-the-catalog',
      { pathNot: ['^src/games/', '^src/catalog\\.ts$'] },
      { path: GAME },
    ),
    never(
      'catalog-sees-only-manifests',
      { path: '^src/(catalog|games/index)\\.ts$' },
      { path: GAME, pathNot: '/manifest\\.ts$' },
    ),
    never(
      'manifest-loads-on-demand',
      { path: `${GAME}manifest\\.ts$` },
      { path: GAME, pathNot: '/web/art/cabinet\\.ts$', dynamic: false },
    ),
    never(
      'terminal-has-no-page',
      { path: '^src/(terminal/|progress/|index\\.ts)' },
      { path: '^src/(web|ui)/' },
    ),
    never(
      'progress-is-for-front-ends',
      { pathNot: '^src/(progress|terminal|web)/' },
      { path: '^src/progress/' },
    ),
    never('front-ends-keep-apart', { pathNot: '^src/terminal/' }, { path: '^src/terminal/' }),
    never('arcade-is-not-imported', { pathNot: '^src/web/' }, { path: '^src/(web/|index\\.ts)' }),
    never('node-only-in-terminal', { pathNot: '^src/terminal/' }, { dependencyTypes: ['core'] }),
    never(
      'screen-packages-only-in-pages',
      { pathNot: ['^src/(ui|web)/', `${GAME}web/`] },
      { path: SCREEN_PACKAGES },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
