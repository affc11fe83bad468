import * as v from 'valibot';
import { leftAlone } from '../base/problems.ts';
import { IndexFile } from './index-file.ts';
import { gameInName, RUNS } from './names.ts';
import { readSave, SAVE } from './save.ts';
import type { Store } from './store.ts';
import { worldOf, writeWorld } from './worlds.ts';

/** It keeps these fields of a save, and drops the rest. */
const HEADER = v.object({
  ...v.omit(SAVE, ['state', 'options', 'dice', 'renewals', 'undone']).entries,
  name: v.string(),
  /** Of its options, if they have one. */
  mode: v.fallback(v.optional(v.string()), undefined),
  /** The store's stamp when it was read. */
  stamp: v.string(),
});

/** A stored run, without the parts that only its game can read. */
export type Header = v.InferOutput<typeof HEADER>;

const HEADERS_FILE = new IndexFile('headers', v.strictObject({ headers: v.array(HEADER) }), {
  headers: [],
});

export interface Headers {
  /** By the name of the save. */
  readonly headers: Map<string, Header>;
  /** A sentence for each save that cannot be read, by its name. */
  readonly faults: Map<string, string>;
}

export async function readHeader(store: Store, name: string, stamp = ''): Promise<Header> {
  const save = readSave((await store.read(name)) ?? '');
  const held = worldOf(save.options);
  // A save of format 1 holds its world, and is known by that world's hash all the same.
  const world = held ? { world: writeWorld(held).hash } : {};
  const { mode } = Object(save.options);
  return v.parse(HEADER, { ...save, ...world, game: gameInName(name), name, mode, stamp });
}

/** Reads only the saves that have changed since it was last asked. */
export async function readHeaders(store: Store): Promise<Headers> {
  const page = await HEADERS_FILE.open(store);
  const known = new Map(page.content.headers.map((header) => [header.name, header]));
  const headers = new Map<string, Header>();
  const faults = new Map<string, string>();
  let hasNews = false;
  for (const [name, stamp] of await store.stamps(RUNS)) {
    let header = known.get(name);
    try {
      if (header?.stamp !== stamp) {
        header = await readHeader(store, name, stamp);
        hasNews = true;
      }
      headers.set(name, header);
    } catch (error) {
      faults.set(name, leftAlone(store.describe(name), error));
    }
  }
  if (hasNews || headers.size !== known.size)
    await page.replace({ headers: [...headers.values()] });
  return { headers, faults };
}
