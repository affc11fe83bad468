import { describe, expect, it } from 'vitest';
import { TWISTS } from '../../src/games/labyrinth/content/puzzle/twists.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { game as puzzles } from '../../src/games/labyrinth/puzzle.ts';
import { content } from '../../src/games/labyrinth/text/content.ts';
import { PORTRAITS } from '../../src/games/labyrinth/web/art/portraits.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import { begin, typist } from '../support/runs.ts';
import * as ways from './policies.ts';

const { archer, hasty, hunter, playedBy, solver } = ways;
const FAIR = { mode: 'fair' };
const DEEP = { rows: 12, cols: 14, interconnectivity: 24, otyughs: 9, thieves: 2, shadows: 2 };
const ALL = TWISTS.map(({ id }) => id);

const dungeon =
  (seed, policy = hunter, settings = {}) =>
  () =>
    playedBy(policy, begin(game, seed, settings));
const puzzle =
  (seed, policy = solver, settings = {}) =>
  () =>
    playedBy(policy, begin(puzzles, seed, settings));

/** The policy, but for one input at the first view that `isTime` allows. */
function once(inputFor, policy, isTime = () => true) {
  let isDone = false;
  return (view) => {
    if (isDone || !isTime(view)) return policy(view);
    isDone = true;
    return inputFor(view);
  };
}

/** Before that, a puzzle's hint only says to explore, and is free. */
const isStuck = ({ canExplore }) => !canExplore;
const hinted = (policy, isTime) => once(() => ({ kind: 'hint' }), policy, isTime);
const marking = (mark, policy) =>
  once(
    ({ suspects }) => ({ kind: 'mark', place: suspects.find(({ pit }) => !pit).place, mark }),
    policy,
    ({ suspects }) => suspects.some(({ pit }) => !pit),
  );
const wasteful = (policy) =>
  once(
    ({ exits }) => ({ kind: 'shoot', direction: exits[0], distance: 5 }),
    policy,
    ({ arrows, fight }) => arrows > 3 && !fight,
  );

describe('in a dungeon', () =>
  itEarnsEveryFeat(
    game,
    {
      'fresh-air': dungeon(1),
      'shadow-boxer': dungeon(1),
      'deep-pockets': dungeon(9),
      'bottoms-up': dungeon(15),
      'a-nose-ahead': dungeon(2, hasty, FAIR),
      'spring-clean': dungeon(4, hunter, FAIR),
      'air-mail': dungeon(3, archer, FAIR),
      'pest-control': dungeon(2, hunter, DEEP),
    },
    {
      'fresh-air': dungeon(1, hinted(hunter)),
      'shadow-boxer': dungeon(
        1,
        hinted(hunter, ({ fight }) => fight),
      ),
      'deep-pockets': dungeon(9, hunter, { treasure: 100, thieves: 0 }),
      'bottoms-up': dungeon(1),
      'a-nose-ahead': dungeon(2, hunter, FAIR),
      'spring-clean': dungeon(4, wasteful(hunter), FAIR),
      'air-mail': dungeon(3, hunter, FAIR),
      'pest-control': dungeon(1, hunter, DEEP),
    },
  ));

describe('in a puzzle', () =>
  itEarnsEveryFeat(
    puzzles,
    {
      'first-whiff': puzzle(1, solver, { grade: 'easy' }),
      'two-and-two': puzzle(2),
      'double-knot': puzzle(1, solver, { twists: 'edgeless,crosswind' }),
      'scenic-route': puzzle(2, ways.crookedest),
      'mind-the-gaps': puzzle(2, ways.surveyor),
      'arms-length': puzzle(2, ways.farthest),
      'sitting-tenant': puzzle(2, ways.tenant),
      'all-in-the-head': puzzle(1, solver, { grade: 'fiendish' }),
      'armchair-hunter': puzzle(2, ways.homebody),
      'better-the-fiend': puzzle(1, solver, { grade: 'fiendish' }),
      'hopefully-tangled': puzzle(1, solver, { grade: 'fiendish', twists: ALL }),
    },
    {
      'first-whiff': puzzle(1, solver, { lesson: 8 }),
      'two-and-two': puzzle(2, hinted(solver, isStuck)),
      'double-knot': puzzle(1, solver, { twists: 'edgeless' }),
      'scenic-route': puzzle(2),
      'mind-the-gaps': puzzle(2),
      'arms-length': puzzle(2, solver, { twists: 'skittish' }),
      'sitting-tenant': puzzle(2, hinted(ways.tenant, isStuck)),
      'all-in-the-head': puzzle(1, marking('safe', solver), { grade: 'fiendish' }),
      'armchair-hunter': puzzle(2),
      'better-the-fiend': puzzle(2),
      'hopefully-tangled': puzzle(1, solver, { grade: 'fiendish' }),
    },
  ));

it('has one feat for each look, and a run in which to try every feat', async () => {
  const feats = [];
  for (const each of [game, puzzles]) {
    const review = await each.loadReview();
    for (const { tryIn } of review.feats) expect(each.options(tryIn).mode).toBe(tryIn.mode);
    feats.push(...review.feats);
  }
  expect(new Set(feats.map(({ id }) => id)).size).toBe(feats.length);
  expect(feats.flatMap(({ look, rank }) => (look ? `${rank} ${look}` : []))).toEqual([
    'silver moonlit',
    'gold gilded',
  ]);
});

it('meets all that is on the shelves, and has a picture of each', async () => {
  const run = dungeon(2, hunter, DEEP)();
  const kinds = (await run.game.loadReview()).shelves.map(({ kind }) => kind);
  const shelved = content
    .list(run.tuning, run.start.options)
    .filter(({ kind }) => kinds.includes(kind));
  const { met } = await findingsOf(run);
  expect(shelved.map(({ id }) => id).sort()).toEqual(Object.keys(PORTRAITS).sort());
  for (const { kind, id } of shelved) {
    expect(met).toContainEqual({ kinds: expect.arrayContaining([kind]), key: id });
    expect(PORTRAITS[id]().width).toBeGreaterThan(8);
  }
});

it('marks a lost fight and its blows, and names the Shadow', async () => {
  const worst = { gather: 'evade', guard: 'punch', drift: 'kick', lunge: 'dash' };
  const run = dungeon(1, (view) =>
    view.fight ? { kind: worst[view.fight.signal] } : hunter(view),
  )();
  const { killer, marks } = await findingsOf(run);
  expect(killer.key).toBe('shadow');
  expect(marks.slice(-4).map(({ label }) => label)).toEqual([
    'A Shadow',
    ...Array(3).fill(expect.stringMatching(/^Shadow hits for \d$/)),
  ]);
});

it.each([
  [4, ['go 0 1'], 'pit', 'You fall into a pit'],
  [8, ['explore 4 2'], 'otyugh', 'An Otyugh eats you'],
  [7, ['shoot 0 1'], 'A missed shot', 'You miss'],
  [4, ['go 0 1', 'continue', 'shoot 0 1'], 'pit', 'You fall into a pit'],
])('names what lost lesson %i by %j', async (lesson, lines, key, label) => {
  const play = typist(begin(puzzles, 1, { lesson }));
  for (const line of ['explore', ...lines]) expect(play.send(line).ok).toBe(true);
  const { killer, marks } = await findingsOf(play.run);
  expect([killer.key, marks[0]]).toMatchObject([key, { kind: 'blow', label, turn: 2 }]);
});
