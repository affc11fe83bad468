import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { judgementOf } from '../../src/games/quest/authoring/judge.ts';
import { confirmed } from '../../src/games/quest/authoring/play-through.ts';
import { planFrom } from '../../src/games/quest/rules/solver/plan.ts';
import { prove } from '../../src/games/quest/rules/solver/prove.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { plainSearch } from '../support/plain-search.ts';
import { followHints, quest } from '../support/quest.ts';
import { sample } from '../support/samples.ts';
import { richWorld } from '../support/small-worlds.ts';

const FEATURES = {
  stairs: /"(up|down)":/,
  repeats: /"repeats"/,
  loses: /"loses"/,
  inside: /"in":\[?"chest"/,
  several: /"2 \w+s"/,
  taking: /"take /,
  switches: /"off"/,
  shutting: /"(north|south|east|west)":{"unless"/,
  dark: /"dark"/,
  answers: /"answer"/,
};

it('the prover agrees with a plain search on small worlds, and what it prints plays out', () => {
  const worlds = sample(5000, 100);
  const counts = { proved: 0, 'dead-end': 0, unwinnable: 0 };
  const used = Object.fromEntries(Object.keys(FEATURES).map((name) => [name, 0]));
  for (let seed = Number(process.env.FIRST_WORLD ?? 0), tried = 0; tried < worlds; seed++) {
    const data = richWorld(seed);
    const { world, mistakes } = readingOf(data);
    if (mistakes.length > 0) continue;
    tried++;
    const plain = plainSearch(world);
    const { verdict, walkthrough } = confirmed(data, judgementOf(world, prove(world)));
    expect(verdict, `world ${seed}`).toBe(plain.verdict);
    counts[verdict]++;

    const play = quest(data, walkthrough);
    expect(play.frame.status, `world ${seed}`).toBe(verdict === 'proved' ? 'won' : 'playing');
    if (verdict === 'dead-end')
      expect(plain.canWin(play.run.snapshot().state), `world ${seed}`).toBe(false);
    const facts = Dice.seeded(String(seed)).pick(plain.living);
    expect(planFrom(world, facts) !== 'stuck', `world ${seed}`).toBe(plain.canWin(facts));
    if (verdict === 'unwinnable') continue;
    for (const [name, key] of Object.entries(FEATURES))
      used[name] += key.test(JSON.stringify(data));
    const hinted = quest(data);
    followHints(hinted);
    expect(hinted.frame.status, `world ${seed}`).toBe('won');
  }
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(worlds / 10);
  for (const [name, count] of Object.entries(used))
    expect(count, name).toBeGreaterThan(worlds / 100 - 1);
});
