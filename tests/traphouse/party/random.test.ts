import { expect, it } from 'vitest';
import { playRandomParty } from '../../support/random-parties.ts';
import { range } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

const COUNT = process.env.SAMPLES === 'parties' ? 2000 : sample(16, 3);

it('leaves nobody of a random party outside a locked room, in a wall or off the screen, and never stalls', () => {
  const runs = range(COUNT, 1001).map(playRandomParty);
  for (const kind of ['died', 'revived', 'drawn-in'])
    expect(runs.some((run) => run[kind] > 0)).toBe(true);
}, 7_200_000);
