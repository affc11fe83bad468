// A run's `world` option is large, and many runs have the same one, so a store holds it once.

import * as v from 'valibot';
import { fingerprint } from '../base/hash.ts';
import { Unreadable } from '../base/problems.ts';
import { readDocument, writeDocument } from './document.ts';
import { WORLDS } from './names.ts';
import type { Store } from './store.ts';

const HASH_PARTS = 3;

export const WORLD_HASH = v.pipe(v.string(), v.regex(/^[\da-z]{21}$/));

const WORLD = v.strictObject({
  world: v.custom<object>((data) => typeof data === 'object' && data !== null),
});

export function worldOf(options: unknown): object | undefined {
  const world = (options as { world?: unknown } | null | undefined)?.world;
  return (typeof world === 'object' && world) || undefined;
}

export function worldName(hash: string): string {
  return `${WORLDS}/${hash}`;
}

interface Written {
  readonly hash: string;
  readonly text: string;
}

const written = new WeakMap<object, Written>();

/** A world's document, and the hash of its content. Score tables depend on that hash. */
export function writeWorld(world: object): Written {
  const known = written.get(world) ?? {
    hash: fingerprint(JSON.stringify(world), HASH_PARTS),
    text: writeDocument('world', { world }),
  };
  written.set(world, known);
  return known;
}

/** Most runs in a row are of the same few worlds, which are then read and checked once. */
const lately = new Map<string, object>();
const WORLDS_REMEMBERED = 4;

export function parseWorld(text: string): object | undefined {
  try {
    const world = lately.get(text) ?? readDocument(text, 'world', WORLD).world;
    if (lately.size > WORLDS_REMEMBERED) lately.clear();
    lately.set(text, world);
    return world;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function soundWorld(text: string | undefined, hash: string): object | undefined {
  const world = text === undefined ? undefined : parseWorld(text);
  return world && writeWorld(world).hash === hash ? world : undefined;
}

export async function readWorld(store: Pick<Store, 'read'>, hash: string): Promise<object> {
  const world = soundWorld(await store.read(worldName(hash)), hash);
  if (world) return world;
  // No earlier copy of the save would mend it.
  throw new Unreadable(`needs ${worldName(hash)}, which is missing or damaged`, 'foreign');
}

/** Stores a world, or mends its damaged copy. False if the save has to hold the world itself. */
export async function keepWorld(store: Store, world: object): Promise<boolean> {
  const { hash, text } = writeWorld(world);
  const replaces = await store.read(worldName(hash));
  if (replaces === text) return true;
  const stored = soundWorld(replaces, hash);
  return stored
    ? writeWorld(stored).text === text
    : store.write(worldName(hash), { text, replaces });
}
