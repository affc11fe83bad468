import { readingOf } from '../rules/world/read.ts';
import type { World } from '../rules/world/world.ts';
import { shippedWorld, WORLD_IDS } from '../shelf.ts';

/** The collection holds the default world, since that is what Quest's content lists unasked. */
export async function collectedWorld(): Promise<World | undefined> {
  const data = await shippedWorld(WORLD_IDS[0] ?? '');
  return data && readingOf(data).world;
}
