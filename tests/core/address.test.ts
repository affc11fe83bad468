import { afterEach, expect, it, vi } from 'vitest';
import { arrive, pinRun } from '../../src/ui/address.ts';

afterEach(() => vi.unstubAllGlobals());

const stored = (name) => ({ slot: { name, isStored: true }, run: { game: { id: 'wizert' } } });

it('pins a run to the page on show, and never to one that is being opened', () => {
  const location = { hash: '#/wizert?seed=3' };
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', { replaceState: (_, __, hash) => Object.assign(location, { hash }) });
  arrive();
  pinRun(stored('runs/wizert/old'));
  expect(location.hash).toBe('#/wizert?run=old');

  location.hash = '#/wizert?seed=4';
  pinRun(stored('runs/wizert/old'));
  expect(location.hash).toBe('#/wizert?seed=4');
});
