import { deleteRuns } from '../../../../core/records/deleting.ts';
import type { Profile, Store } from '../../../../core/storage/store.ts';
import { type Story, storiesIn, storyName } from '../../../../core/storage/stories.ts';
import { writeWorld } from '../../../../core/storage/worlds.ts';
import { readingOf } from '../../rules/world/read.ts';
import { shippedWorld, WORLD_IDS } from '../../shelf.ts';

export interface Volume extends Story {
  readonly hash: string;
  readonly ships: boolean;
  /** Another on the shelf has the same title. */
  readonly hasNamesake: boolean;
}

/** The stories that ship, and then the player's own, with the versions of each side by side. */
export async function volumesIn(store: Store): Promise<Volume[]> {
  const worlds = await Promise.all(WORLD_IDS.flatMap((id) => shippedWorld(id) ?? []));
  const shipped = new Map(worlds.map((world) => [writeWorld(world).hash, { world, runs: [] }]));
  // With no storage there is nothing to go on with, and the stories still play.
  const stored = await storiesIn(store, 'quest').catch(() => []);
  const byTitle = new Map<string, Omit<Volume, 'hasNamesake'>[]>();
  for (const [hash, story] of new Map<string, Story>([...shipped, ...stored])) {
    const { world, mistakes } = readingOf(story.world);
    const volume = { ...story, hash, ships: shipped.has(hash) };
    if (mistakes.length === 0)
      byTitle.set(world.title, [...(byTitle.get(world.title) ?? []), volume]);
  }
  return [...byTitle.values()].flatMap((versions) =>
    versions.map((volume) => ({ ...volume, hasNamesake: versions.length > 1 })),
  );
}

export async function removeVolume(profile: Profile, { world, runs }: Volume): Promise<void> {
  await deleteRuns(profile, runs);
  await profile.store.remove(storyName(world));
}
