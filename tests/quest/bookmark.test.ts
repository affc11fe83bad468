import { afterEach, expect, it, vi } from 'vitest';
import { SHIPPED } from '../support/quest.ts';
import { typist } from '../support/runs.ts';

afterEach(() => vi.unstubAllGlobals());

it("keeps a published story's place from a stale tab", async () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, text) => stored.set(name, text),
  });
  // Each tab has a copy of the module to itself.
  const stale = await import('../../src/games/quest/web/player/bookmark.ts?stale');
  const other = await import('../../src/games/quest/web/player/bookmark.ts?other');
  const { data } = SHIPPED.find(({ id }) => id === 'muddy-mammoth');
  const [behind, ahead] = [stale, other].map((tab) => typist(tab.runOf(data)));
  for (const line of ['up', 'west']) {
    ahead.send(line);
    expect(other.keepPlace(ahead.run)).toBe(true);
  }
  behind.send('east');
  expect(stale.keepPlace(behind.run)).toBe(false);
  expect(other.runOf(data).view().place).toBe('Bedroom');
});
