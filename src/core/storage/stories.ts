// A story is a world that the player has opened, and is known by its content.

import type { Header } from './headers.ts';
import { listRuns } from './listing.ts';
import { STORIES } from './names.ts';
import { readSave, withWorld } from './save.ts';
import type { Store } from './store.ts';
import { parseWorld, worldOf, writeWorld } from './worlds.ts';

export interface Story {
  readonly world: object;
  /** Its games, the last played first. */
  readonly runs: readonly Header[];
}

export function storyName(world: object): string {
  return `${STORIES}/${writeWorld(world).hash}`;
}

export async function keepStory(store: Store, world: object): Promise<void> {
  const { text } = writeWorld(world);
  const replaces = await store.read(storyName(world));
  if (replaces !== text) await store.write(storyName(world), { text, replaces });
}

/** The latest game of a story, if that was left part way. A loss is, since it can be undone. */
export function bookmarkIn(runs: readonly Header[]): Header | undefined {
  const latest = runs.find(({ turn }) => turn > 0);
  return latest?.result.status === 'won' ? undefined : latest;
}

export async function runsOfStory(store: Store, gameId: string, world: object): Promise<Header[]> {
  const { runs } = await listRuns(store, [gameId]);
  return runs.filter((run) => run.world === writeWorld(world).hash);
}

async function worldOfRun(store: Store, { name }: Header): Promise<object | undefined> {
  return worldOf((await withWorld(store, readSave((await store.read(name)) ?? ''))).options);
}

/** Those that were kept or played, by their hash: the last played first, after any not yet begun. */
export async function storiesIn(store: Store, gameId: string): Promise<Map<string, Story>> {
  const { runs } = await listRuns(store, [gameId]);
  const kept = new Map<string, object>();
  for (const name of await store.list(STORIES)) {
    const world = parseWorld((await store.read(name)) ?? '');
    if (world) kept.set(writeWorld(world).hash, world);
  }
  const played = new Set(runs.flatMap(({ world }) => world ?? []));
  const stories = new Map<string, Story>();
  for (const hash of [...[...kept.keys()].filter((each) => !played.has(each)), ...played]) {
    const own = runs.filter(({ world }) => world === hash);
    // A save whose world is lost is reported when it is opened from History.
    const world =
      kept.get(hash) ?? (own[0] && (await worldOfRun(store, own[0]).catch(() => undefined)));
    if (world) stories.set(hash, { world, runs: own });
  }
  return stories;
}
