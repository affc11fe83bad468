// How the page's script is cut into files. Left to itself the bundler makes a file for each set of
// importers, and small files pack badly.

import type { ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';
import { reachedFrom, WORKER } from './shared-workers.ts';

interface Chunk {
  readonly name: string;
  /** It takes these modules and all that they import, but for what an earlier chunk has taken. */
  readonly test: RegExp;
  /** What each of these needs of it is set apart, so that they need not load the whole. */
  readonly sharers?: readonly RegExp[];
}

const SCREEN = /games.\w+.web.screen\.tsx$/;

const PAGE: readonly Chunk[] = [
  // Every way out of the hall opens a run, so the code for that comes with it.
  {
    name: 'hall',
    test: /src.(web.index\.html|(ui.open-run|core.text.dialogue)\.ts)$/,
    sharers: [WORKER],
  },
  {
    name: 'playing',
    test: /src.(kit.(directions|prose)|core.storage.stories|ui.(log|turns.screen))\.tsx?$/,
    sharers: [WORKER],
  },
];

/** A game's rules are loaded before anything else of it, and those of its separate mode come next. */
const RULES: readonly Chunk[] = [
  {
    name: 'quest',
    test: /quest.(assembly|opening|text.secrets|rules.world.drawing|content.icons)\.ts$/,
    sharers: [WORKER],
  },
  { name: 'labyrinth', test: /labyrinth.index\.ts$/, sharers: [WORKER] },
  { name: 'puzzle', test: /labyrinth.puzzle\.ts$/, sharers: [WORKER, SCREEN] },
  { name: 'traphouse', test: /traphouse.index\.ts$/ },
  { name: 'descent', test: /traphouse.campaign\.ts$/, sharers: [SCREEN] },
  { name: 'villain', test: /villain.index\.ts$/ },
  { name: 'career', test: /villain.campaign\.ts$/, sharers: [SCREEN, /opening.modes\.tsx$/] },
  { name: 'wizert', test: /wizert.index\.ts$/ },
  { name: 'deep', test: /wizert.deep\.ts$/, sharers: [SCREEN] },
];

const loaders = new Map<string, string[]>();

function isLoadedBy(root: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importersOf = (each: string): string[] => graph.getModuleInfo(each)?.importers ?? [];
  if (!loaders.has(id)) loaders.set(id, [...reachedFrom([id], importersOf)]);
  return loaders.get(id)?.some((each) => root.test(each)) === true;
}

function groupsOf({ name, test, sharers = [] }: Chunk): Rolldown.CodeSplittingGroup[] {
  const parts = sharers.map((sharer, index) => ({
    debugName: name,
    name: (id: string, graph: Rolldown.ChunkingContext): string | null =>
      isLoadedBy(test, id, graph) && isLoadedBy(sharer, id, graph) ? name + index : null,
  }));
  return [...parts, { name, test }];
}

/** What is no one game's. Taken into a game's chunk, it would make the others load that game. */
const common: Rolldown.CodeSplittingGroup = {
  debugName: 'common',
  name: (id, graph) =>
    !id.includes('/src/games/') && RULES.some(({ test }) => isLoadedBy(test, id, graph))
      ? `common${Number(isLoadedBy(WORKER, id, graph))}`
      : null,
};

const GROUPS = [...PAGE.flatMap(groupsOf), common, ...RULES.flatMap(groupsOf)];

/** The hall's files are loaded already, so no later import need list them. */
export const toPreload: ResolveModulePreloadDependenciesFn = (_file, needed, { hostType }) =>
  needed.filter((file) => hostType === 'html' || !/\/(index|hall0|rolldown-runtime)-/.test(file));

export const PAGE_OUTPUT = {
  codeSplitting: {
    groups: GROUPS.map((group, index) => ({ ...group, priority: GROUPS.length - index })),
  },
};
