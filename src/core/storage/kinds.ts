export type Fields = Record<string, unknown>;

/** For a format that only added fields which may be left out. */
const asItIs = (document: Fields): Fields => document;

/**
 * Every kind of document. Entry n of its list turns its format n + 1 into the next. Only ever
 * append, and import no game code: a game migrates its own state.
 */
export const MIGRATIONS = {
  // 2: `stateVersion`, `world`, `undone` and `spentMs`.
  save: [asItIs],
  replay: [],
  // 2: each score's `table`.
  scores: [asItIs],
  settings: [],
  logbook: [],
  duel: [],
  drafts: [],
  versions: [],
  world: [],
  // 2: each score's `table`.
  export: [asItIs],
  archive: [],
  order: [],
  headers: [],
} satisfies Record<string, readonly ((document: Fields) => Fields)[]>;

export type Kind = keyof typeof MIGRATIONS;

export function newestFormat(kind: Kind): number {
  return MIGRATIONS[kind].length + 1;
}
