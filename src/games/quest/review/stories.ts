// Which shipped world a run is in. Anyone can write a world with the same title and the same events.

import { fingerprint } from '../../../core/base/hash.ts';
import { remembering } from '../../../kit/memo.ts';

export interface Story {
  /** The name of its folder. */
  readonly id: string;
  /** What a young reader calls it. */
  readonly name: string;
  /** One for each version that has been released, since a run keeps the world that it began with. */
  readonly fingerprints: readonly string[];
}

export const STORIES = {
  mammoth: { id: 'muddy-mammoth', name: 'the mammoth story', fingerprints: ['1jt6u7q1g0kueb'] },
  moon: { id: 'moon-hiccups', name: 'the moon story', fingerprints: ['0lmqtad10ef3c2'] },
  kingdom: { id: 'mushroom-kingdom', name: 'the mushroom story', fingerprints: ['02ziz281dv2nr7'] },
  pearl: { id: 'great-pearl', name: 'the pearl story', fingerprints: ['0t98v2i0kkicjm'] },
} as const satisfies Readonly<Record<string, Story>>;

export const fingerprintOf = remembering((world: object): string =>
  fingerprint(JSON.stringify(world)),
);
