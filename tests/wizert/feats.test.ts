import { describe, expect, it } from 'vitest';
import { game } from '../../src/games/wizert/index.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import { evicting, played, skilled } from './stunts.ts';

const hunt = (seed) => () => played(skilled, seed, 'rabid');
const [swift, slow] = [hunt(13), hunt(4)];
const evicted = () => played(evicting(0), 1, 'classic');

describe('the feats of Classic and Rabid Hunt', async () => {
  await itEarnsEveryFeat(
    game,
    {
      'one-of-each': evicted,
      abdication: slow,
      'her-own-medicine': hunt(7),
      'walk-it-off': swift,
      'vacant-possession': evicted,
      'home-for-tea': swift,
    },
    {
      'one-of-each': () => played(skilled, 13, 'classic'),
      abdication: evicted,
      'her-own-medicine': slow,
      'walk-it-off': slow,
      'vacant-possession': () => played(evicting(1), 1, 'classic'),
      'home-for-tea': slow,
    },
  );
});

it('marks the Queen as a boss, the rest as fights, and the worst blows', async () => {
  const { marks } = await findingsOf(slow());
  expect(marks.filter(({ kind }) => kind === 'boss')).toMatchObject([{ label: 'Rabid Queen' }]);
  expect(marks).toContainEqual(expect.objectContaining({ kind: 'fight', label: 'Goblin' }));
  expect(marks.find(({ kind }) => kind === 'blow').label).toMatch(/^[A-Z][\w ]+ hits for \d+$/);
});

it('names the killer', async () => {
  expect((await findingsOf(played(skilled, 2, 'classic'))).killer.key).toBe('banshee');
});
