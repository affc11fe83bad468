import { describe, expect, it } from 'vitest';
import { GUNS as TABLE } from '../../src/games/traphouse/content/weapons.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { angleOf, gaps, onRange, room } from '../support/traphouse.ts';

const FIRE = { hold: ['fire'] };
const giants = (count) => range(count).map(() => 'giant');

// Id, reserve, clip, damage, pierces, ticks a shot, ticks a reload.
const GUNS = [
  ['m1911', null, 10, 10, 1, 15, 60],
  ['desert-eagle', 35, 7, 50, 2, 30, 120],
  ['mp40', 96, 32, 20, 1, 6, 120],
  ['m14', 60, 10, 20, 2, 10, 120],
  ['ak47', 90, 30, 30, 2, 6, 120],
  ['minigun', 180, 60, 20, 2, 3, 300],
  ['l96a1', 15, 5, 100, 5, 60, 180],
  ['barrett', 30, 10, 80, 4, 30, 240],
];

describe.each(GUNS)('%s', (id, reserve, clip, damage, pierces, shotTicks, reloadTicks) => {
  it('fires its clip at its pace, and reloads by itself', () => {
    const run = onRange(id);
    run.until(() => run.events('shot').length === clip + 1, FIRE);
    expect(run.events('shot')[0].tick).toBe(1);
    expect(gaps(run.events('shot'))).toEqual([
      ...range(clip - 1).map(() => shotTicks),
      reloadTicks,
    ]);
    expect(run.player).toMatchObject({
      weapon: id,
      clip: clip - 1,
      reserve: reserve && reserve - clip,
    });
  });

  it('hits as many in a row as it pierces, each once', () => {
    const run = onRange(id, giants(7));
    const row = run.view.monsters.map((monster) => monster.id);
    run.tick(FIRE);
    run.hold({}, 90);
    expect(run.events('hit').map((hit) => [hit.monster, hit.damage])).toEqual(
      row.slice(0, pierces).map((each) => [each, damage]),
    );
  });

  it('puts a first shot from rest within 1° of the aim', () => {
    const run = onRange(id);
    for (const aim of [0, 33.3, 90, 179, -120]) {
      expect(Math.abs(angleOf(run.tick({ ...FIRE, aim }).bullets.at(-1)) - aim)).toBeLessThan(0.1);
      run.hold({}, 90);
    }
  });
});

it.each([...GUNS.slice(1), ['ksg', 30, 6]])(
  '%s runs dry after its reserve and one clip, and gives way to the pistol',
  (id, reserve, clip) => {
    const run = onRange(id);
    run.until(({ player }) => player.weapon === 'm1911', FIRE);
    expect(run.events('shot')).toHaveLength(reserve + clip);
  },
);

it('never runs out of pistol rounds', () => {
  const run = onRange();
  for (const _ of range(5)) run.tick({ ...FIRE, ticks: 3600 });
  expect(run.events('shot').length).toBeGreaterThan(900);
  expect(run.player.reserve).toBeNull();
});

it('reloads on request, takes only what it needs, and cannot fire meanwhile', () => {
  const run = onRange('mp40');
  run.hold(FIRE, 13);
  run.tick({ hold: ['reload'] });
  expect(run.until(() => run.events('shot').length === 4, FIRE)).toBe(120);
  expect(run.player).toMatchObject({ clip: 31, reserve: 93 });
});

it('does not let a swap skip the bolt', () => {
  const run = onRange('l96a1');
  run.tick(FIRE);
  expect(run.tick({ hold: ['swap'] }).player.weapon).toBe('m1911');
  run.tick({ hold: ['swap'] });
  run.hold(FIRE, 70);
  expect(gaps(run.events('shot'))).toEqual([60]);
});

describe('ksg', () => {
  it('fires 12 pellets evenly over 30°, once a second', () => {
    const run = onRange('ksg');
    const angles = run.tick(FIRE).bullets.map(angleOf);
    expect(angles).toHaveLength(12);
    for (const [index, angle] of angles.entries())
      expect(Math.abs(angle - (-15 + (30 * index) / 11))).toBeLessThan(0.06);
    run.hold(FIRE, 300);
    expect(gaps(run.events('shot'))).toEqual([60, 60, 60, 60, 60]);
  });

  it('does 240 a shell at close range, and pierces nothing', () => {
    const run = onRange('ksg', ['demon', 'giant'], (state) => (state.players[0].x += 150));
    run.tick(FIRE);
    run.hold({}, 30);
    expect(run.events('hit').map(({ breed, damage }) => [breed, damage])).toEqual(
      range(12).map(() => ['demon', 20]),
    );
  });

  it('loads a shell each quarter of a second, until firing interrupts', () => {
    const run = onRange('ksg', [], (state) => (state.players[0].guns[1].clip = 1));
    run.tick({ hold: ['reload'] });
    expect(run.hold({}, 44).player.clip).toBe(3);
    expect(run.tick().player.clip).toBe(4);
    run.tick(FIRE);
    expect(run.hold({}, 100).player).toMatchObject({ clip: 3, reserve: 27, reload: null });
  });
});

describe.each([
  ['knife', 25, 40, 30],
  ['sword', 60, 100, 12],
])('%s', (id, damage, reach, swingTicks) => {
  // A Demon's edge is 29 px from its centre.
  const at = (gap) => onRange(id, ['demon'], (state) => (state.players[0].x += 200 - 29 - gap));

  it('swings at its pace for its damage, and costs stamina', () => {
    const run = at(reach - 1);
    expect(run.player.weapon).toBe(id);
    run.hold({ hold: ['melee'] }, 3 * swingTicks + 1);
    expect(run.events('hit').map((hit) => hit.damage)).toEqual([damage, damage, damage, damage]);
    expect(gaps(run.events('hit'))).toEqual([swingTicks, swingTicks, swingTicks]);
    expect(run.player.stamina).toBeLessThan(450);
  });

  it('misses beyond its reach, and behind', () => {
    for (const [gap, aim] of [
      [reach + 1, 0],
      [reach - 1, 180],
    ]) {
      const run = at(gap);
      run.tick({ hold: ['melee'], aim });
      expect([run.events('swung').length, run.events('hit').length]).toEqual([1, 0]);
    }
  });
});

it('skips no spider and no wall with a sniper round, from any offset', () => {
  for (const offset of range(1000).filter((each) => each % sample(1, 10) === 0)) {
    const shift = (state) => {
      state.players[0].x += offset * 0.061;
      state.players[0].y += (offset % 21) - 10;
    };
    const run = room('@....w..w.w..#.w', shift, 'l96a1');
    run.tick({ ...FIRE, ticks: 15 });
    expect(run.events('hit').map((hit) => hit.monster)).toEqual([1, 2, 3]);
    expect(run.view.bullets).toEqual([]);
  }
});

it('does not swing through a wall', () => {
  const run = room('@#s', undefined, 'sword');
  run.tick({ hold: ['melee'] });
  expect(run.events('hit')).toEqual([]);
});

it('has no gun that is both rarer than another and worse in every way', () => {
  const rank = ({ rarity }) => ['default', 'uncommon', 'rare', 'epic'].indexOf(rarity);
  const merits = (gun) => [
    gun.damage * (gun.pellets?.count ?? 1),
    gun.clip,
    gun.ammo ?? Infinity,
    gun.pierces,
    -gun.shotTicks,
    -gun.reloadTicks,
  ];
  const guns = Object.values(TABLE);
  const outclassed = guns.filter((gun) =>
    guns.some(
      (other) =>
        rank(other) < rank(gun) &&
        merits(gun).every((merit, index) => merit <= merits(other)[index]),
    ),
  );
  expect(outclassed).toEqual([]);
});
