import { expect, it } from 'vitest';
import { game } from '../../../src/games/wizert/deep.ts';
import { floorAt, tollOf } from '../../../src/games/wizert/rules/deep/stock.ts';
import { crossroads, fightAgainst, playedBy } from '../../support/deep.ts';
import { begin, range } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

const neighbours = ({ rooms, cols }, place) =>
  [-cols, cols, 1, -1]
    .filter((_, side) => rooms[place].ways[side] === 'open')
    .map((step) => place + step);

function stepsFrom(floor, from) {
  const steps = new Map([[from, 0]]);
  for (const [place, count] of steps)
    for (const next of neighbours(floor, place)) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

/** The least threat on any way down that has no lock, found by trying every one. */
function leastToll(floor, threatIn, path = [floor.start]) {
  const here = path.at(-1);
  const onward = neighbours(floor, here).filter((next) => !path.includes(next));
  const rest =
    here === floor.stairs
      ? 0
      : Math.min(...onward.map((next) => leastToll(floor, threatIn, [...path, next])));
  return threatIn(here) + rest;
}

function faultsOf(floor, plan, toll, { foes }) {
  const { rooms, start, stairs } = floor;
  const count = (way) =>
    rooms.flatMap(({ ways }) => ways).filter((each) => each === way).length / 2;
  const threat = (place) =>
    (rooms[place].lair?.foes ?? []).reduce((sum, id) => sum + foes[id].threat, 0);
  const roams = (place) => foes[rooms[place].lair?.foes[0]]?.roams;
  const roaming = range(rooms.length)
    .filter(roams)
    .reduce((sum, place) => sum + threat(place), 0);
  const steps = stepsFrom(floor, start);
  const claims = {
    'every room is reached with no key': steps.size === rooms.length,
    'the stairs are not close': steps.get(stairs) >= 3,
    'it has loops': count('open') >= rooms.length + 1,
    'it has inner walls': count('wall') > 0,
    'it has its locks, and a key':
      count('locked') === plan.locks &&
      (plan.locks === 0 || rooms.some(({ prize }) => prize?.kind === 'key')),
    'no two rooms look alike': new Set(rooms.map(({ scene }) => scene)).size === rooms.length,
    'the landing is safe, and the stairs are not': !rooms[start].lair && rooms[stairs].lair,
    'the easiest way is within its toll':
      roaming + leastToll(floor, (place) => (roams(place) ? 0 : threat(place))) <= toll,
  };
  return Object.keys(claims).filter((claim) => !claims[claim]);
}

it('makes sound floors, each with a way down that is within its toll', () => {
  const faults = [];
  for (const seed of range(sample(10_000, 200))) {
    const run = begin(game, seed, { tier: seed % 6 });
    run.tuning.floors.forEach((plan, depth) => {
      const floor = floorAt(run.snapshot().state, depth, run.tuning);
      for (const fault of faultsOf(floor, plan, tollOf(depth, run.tuning), run.tuning))
        faults.push(`seed ${seed}, floor ${depth + 1}: ${fault}`);
    });
  }
  expect(faults.slice(0, 5)).toEqual([]);
});

it('makes the same floors whatever was played above, and others from another seed', () => {
  const { run } = playedBy('skilled', 1);
  expect(run.spoil().floors).toEqual(begin(game, 1).spoil().floors);
  expect(run.spoil().floors[0]).not.toEqual(begin(game, 2).spoil().floors[0]);
});

it('adds one rule with each tier', () => {
  const foesAt = (tier, depth) =>
    begin(game, 1, { tier })
      .spoil()
      .floors[depth].cells.map(({ enemies }) => enemies.join());
  expect([foesAt(2, 1).includes('hound'), foesAt(3, 1).includes('hound')]).toEqual([false, true]);
  expect([foesAt(3, 2), foesAt(4, 2)]).toEqual([
    expect.arrayContaining(['bellwether']),
    expect.arrayContaining(['bellwether,moth']),
  ]);
  const picks = (tier) =>
    crossroads({ tier, hero: { spells: ['fireball', 'ward', 'mend'] } }).lines('north, west').view
      .offers[0].picks;
  expect([picks(1), picks(2)]).toEqual([null, 'forget']);
  const blow = (tier) =>
    fightAgainst('goblin', 0, {}, { tier }).frame.view.fight.foes[0].intent.damage;
  expect([blow(4), blow(5)]).toEqual([4, 6]);
});
