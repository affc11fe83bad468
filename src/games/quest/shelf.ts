/** The worlds that ship, by the name of their folder. A folder that is deleted is simply not here. */
const FILES = import.meta.glob<object>('../../../worlds/*/world.yaml', { import: 'default' });

/** The default world, and then the others from the youngest reader up. Any more come last. */
const ORDER = ['mushroom-kingdom', 'muddy-mammoth', 'moon-hiccups', 'great-pearl'];

const LOADERS = new Map(
  Object.entries(FILES).map(([path, load]) => [path.split('/').at(-2) ?? '', load]),
);

export const WORLD_IDS: readonly string[] = [...new Set([...ORDER, ...LOADERS.keys()])].filter(
  (id) => LOADERS.has(id),
);

export function shippedWorld(id: string): Promise<object> | undefined {
  return LOADERS.get(id.trim().toLowerCase())?.();
}

/** Undefined for a world that does not ship, or that ships differently now. */
export async function shippedIdOf(world: object): Promise<string | undefined> {
  const text = JSON.stringify(world);
  for (const id of WORLD_IDS) {
    if (JSON.stringify(await shippedWorld(id)) === text) return id;
  }
  return undefined;
}
