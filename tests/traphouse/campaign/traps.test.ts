import { describe, expect, it } from 'vitest';
import { GADGETS } from '../../../src/games/traphouse/content/campaign/gadgets.ts';
import { game as endless } from '../../../src/games/traphouse/index.ts';
import { damageBy, dummy, FIRE, hall, staged, stateOf } from '../../support/descent.ts';
import { begin } from '../../support/runs.ts';
import { onRange, shooter } from '../../support/traphouse.ts';

const EAST = { move: [1, 0] };
const FLOOR_TRAPS = [
  ['spikes', '^', 8, 20],
  ['vent', '*', 10, 30],
  ['jet', 'f', 6, 16],
  ['press', 'x', 18, 70],
  ['saw', 'z', 9, 24],
];

describe.each(FLOOR_TRAPS)('%s', (kind, tile, toHunter, toMonster) => {
  it('warns, and then bites a hunter who comes on too late', () => {
    const run = staged(hall(`${tile}.....1`), { monsters: ['giant'] });
    run.until(({ traps }) => traps[0].phase === 'active');
    run.hold(EAST, 10);
    expect(run.events('trap-sprung')[0].tick - run.events('trap-warned')[0].tick).toBe(42);
    expect(run.events('hurt')).toMatchObject([{ by: kind, damage: toHunter }]);
    expect(run.events('claimed')).toEqual([]);
  });

  it('is taken with its neighbours by a step, and then spares him and waits for monsters', () => {
    const run = staged(hall(`${tile.repeat(2)}...1`), { monsters: [dummy()] });
    run.hold(EAST, 10);
    run.hold({}, 400);
    expect(run.view.traps.map(({ hunter, phase }) => [hunter, phase])).toEqual([
      [0, 'idle'],
      [0, 'idle'],
    ]);
    expect(run.events('hurt')).toEqual([]);
    stateOf(run).monsters[0].x = run.player.x + 45;
    run.tick();
    expect(damageBy(run, kind)).toEqual([1.5 * toMonster]);
  });
});

it('takes over a dart wall by passing it, which then shoots down its lane', () => {
  const run = staged('....... E@...1. .......', { monsters: [dummy()] });
  run.hold({}, 200);
  expect(damageBy(run, 'dart')).toEqual([30, 30, 30]);
  expect(run.events('hurt')).toEqual([]);
});

it('carries a coil by water, to a hunter until it is his, and twice as hard to a monster', () => {
  const pond = 'c~~~~@. ~~~~~~~ ......1';
  const wading = ({ players: [player] }) => Object.assign(player, { x: player.x - 40 });
  const dry = staged(pond, { monsters: ['giant'] });
  const wet = staged(pond, { monsters: ['giant'], change: wading });
  for (const run of [dry, wet]) run.hold({}, 300);
  expect([dry, wet].map((run) => run.events('hurt').length)).toEqual([0, 1]);

  const his = staged('c@.... ~~~~1.', { monsters: [dummy('skeleton', { x: 225 })] });
  his.hold({}, 100);
  expect(damageBy(his, 'coil')).toContain(72);
  expect(his.events('hurt')).toEqual([]);
});

describe('a shove', () => {
  const swung = (east, monsters) => {
    const run = staged(hall(east), { monsters });
    run.tick({ hold: ['melee'] });
    run.hold({}, 30);
    return run;
  };

  it('into a pit is the end of a monster, and pays as a trap', () => {
    const run = swung('1_', [dummy()]);
    expect(run.events('killed')).toMatchObject([{ by: 'pit', isByTrap: true }]);
    expect(run.events('combo')).toMatchObject([{ count: 1, coins: 1 }]);
  });

  it.each(['bat', 'ogre'])('does not drop a %s into a pit', (kind) => {
    expect(swung('1_', [dummy(kind)]).events('killed')).toEqual([]);
  });

  it('into a wall hurts, and into another monster hurts both', () => {
    expect(damageBy(swung('1#', [dummy()]), 'slam')).toEqual([22]);
    expect(damageBy(swung('12', [dummy(), dummy()]), 'slam')).toEqual([22, 22]);
  });
});

it('lets shots cross a pit, and no feet', () => {
  const run = staged('@_.1', { monsters: [dummy()] });
  run.hold({ ...FIRE, ...EAST }, 14);
  expect(damageBy(run, 'm1911')).toEqual([10]);
  expect(run.player.x).toBeLessThan(120);
});

it('runs a flame along oil to a barrel', () => {
  const run = staged(hall('.%%%%%%%%b1'), { monsters: [dummy()], gun: 'blowlamp' });
  run.tick(FIRE);
  run.hold({}, 150);
  expect(damageBy(run, 'barrel')).toEqual([100]);
  expect(run.view.rooms[0].tiles.join('')).not.toContain('%');
});

it('lights an oiled monster with a bullet, freezes a wet one with a chill, and shatters ice', () => {
  const shot = (gun, ailments) => {
    const run = staged(hall('..1'), { monsters: [dummy('giant', { ailments })], gun });
    run.tick(FIRE);
    run.hold({}, 60);
    return run;
  };
  expect(damageBy(shot('m14', { oiled: 200 }), 'fire')).toContain(12);
  expect(shot('icebox', { wet: 200 }).view.monsters[0].ailments).toContain('frozen');
  expect(damageBy(shot('desert-eagle', { frozen: 200 }), 'desert-eagle')).toEqual([125]);
});

it('pays more for each kill of a combo, up to a limit, and then lets it lapse', () => {
  const weak = { hp: 1, stance: 'recovering', timer: 9000, kind: 'skeleton' };
  const run = staged('.......... E@.1.2.3.. .........4', { monsters: [weak, weak, weak, dummy()] });
  run.hold({}, 5);
  expect(run.events('combo').map(({ coins }) => coins)).toEqual([1, 2, 2]);
  expect(run.view.campaign).toMatchObject({ coins: 5, combo: 3 });
  expect(run.hold({}, 240).campaign.combo).toBe(0);
});

describe('a carried trap', () => {
  const ailed = (ailment) => (run) => run.events('ailed').some((each) => each.ailment === ailment);
  const PROOFS = {
    snare: ailed('held'),
    spring: (run) => run.view.monsters[0].x > run.player.x + 200,
    turret: (run) => damageBy(run, 'rivet').length > 10,
    'oil-pot': ailed('oiled'),
    lure: (run) => String(damageBy(run, 'lure')) === '35',
    keg: (run) => String(damageBy(run, 'keg')) === '70',
    'frost-pot': ailed('frozen'),
    'coil-jar': (run) => damageBy(run, 'coil-jar').length === 5,
    tacks: (run) => damageBy(run, 'tacks').length === 4,
  };

  it.each(Object.keys(GADGETS))('%s does its work, and comes back to the belt', (id) => {
    const hunter = { belt: [{ id, ticks: 0 }] };
    const run = staged(hall('..1'), { monsters: [dummy()], hunter });
    run.tick({ hold: ['trap'] });
    run.tick({ hold: ['trap'] });
    expect(run.events('denied')).toMatchObject([{ reason: 'no-trap' }]);
    expect(run.until(({ player }) => player.belt[0].ready === 1)).toBe(
      GADGETS[id].rechargeTicks - 1,
    );
    expect(PROOFS[id](run)).toBe(true);
    expect(run.events('hurt')).toEqual([]);
  });

  it('that lures draws monsters away from the hunter', () => {
    const hunter = { belt: [{ id: 'lure', ticks: 0 }] };
    const run = staged(hall('.....1'), { monsters: ['zombie'], awake: true, hunter });
    run.tick({ hold: ['trap'] });
    run.hold({}, 170);
    expect(run.events('wound-up')).toEqual([]);
    expect(run.view.monsters[0].x - run.player.x).toBeCloseTo(100, -1);
  });
});

describe('the range', () => {
  it('lays out the traps that are asked for', () => {
    const run = shooter(begin(endless, 1, { mode: 'range', traps: 'snare,press,pit' }));
    expect(new Set(run.view.traps.map(({ kind }) => kind))).toEqual(new Set(['press']));
    expect(run.view.rooms[0].tiles.join('')).toContain('__');
    expect(run.tick({ hold: ['trap'] }).gadgets).toMatchObject([{ kind: 'snare' }]);
  });

  it('has no slams or set traps while it holds nothing of the campaign', () => {
    expect(onRange().play.send({ hold: ['trap'] }).ok).toBe(false);
    expect([onRange(), onRange('hive')].map(({ play }) => play.run.tuning.hasElements)).toEqual([
      false,
      true,
    ]);
  });
});
