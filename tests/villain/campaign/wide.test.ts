import { expect, it } from 'vitest';
import { game } from '../../../src/games/villain/campaign.ts';
import { widthOf } from '../../../src/kit/layout.ts';
import { battle } from '../../support/campaign.ts';

it.each([
  ['many statuses', { statuses: { poison: 14, burn: 12, chill: 2, shield: 24, might: 6 } }],
  [
    'large numbers',
    { hp: 28_074, maxHp: 28_083, statuses: { poison: 4, shield: 3460, might: 611 } },
  ],
])('keeps a hero with %s within 80 columns', (_, hero) => {
  const { view } = battle({ heroes: [{ kind: 'miner', ...hero }], piles: { waverer: 20 } }).frame;
  expect(Math.max(...game.drawing.panel(view, 79, 22).map(widthOf))).toBeLessThanOrEqual(79);
});

it('shortens the health at which a huge hero yields, as it does his own', () => {
  const hero = { kind: 'miner', hp: 1e13, maxHp: 1e13 };
  const { text } = battle({ heroes: [hero], piles: { waverer: 20 } }).frame;
  expect(text.join(' ')).toMatch(/yields at [\d.]+T/);
});
