import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { judgeAll } from '../support/children.ts';
import { KINGDOM } from '../support/quest.ts';

function sharesIn(name) {
  const lines = judgeAll(JSON.parse(readFileSync(`tests/quest/children/${name}`, 'utf8')));
  const count = (wanted) => lines.filter(({ verdict }) => verdict === wanted).length;
  const [understood, wrong, missed] = ['understood', 'wrong', 'missed'].map(count);
  console.log(`${name}: ${understood} understood, ${wrong} wrong, ${missed} missed`);
  return { understood: understood / lines.length, wrong, wrongShare: wrong / lines.length };
}

// The targets are for whole files, and half of each is set in the Mushroom Kingdom.
describe.skipIf(!KINGDOM)("children's lines", () => {
  it('understands 90% of the tuning lines, and misreads at most 2%', () => {
    const { understood, wrongShare } = sharesIn('tuning.json');
    expect(understood).toBeGreaterThanOrEqual(0.9);
    expect(wrongShare).toBeLessThanOrEqual(0.02);
  });

  // These miss the target of 2% misread. Until they meet it, their counts may only fall.
  it.each([
    ['harder.json', 54],
    ['set-aside.json', 25],
  ])(
    'understands nine in ten of %s, and misreads no more than %i',
    { timeout: 300_000 },
    (name, most) => {
      const { understood, wrong } = sharesIn(name);
      expect(understood).toBeGreaterThanOrEqual(0.9);
      expect(wrong).toBeLessThanOrEqual(most);
    },
  );
});
