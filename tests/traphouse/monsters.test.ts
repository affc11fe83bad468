import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { Crowd } from '../../src/games/traphouse/rules/crowd.ts';
import { range } from '../support/runs.ts';
import { awake, facing, onRange, room } from '../support/traphouse.ts';

const FIRE = { hold: ['fire'] };
const sturdy = (state) =>
  Object.assign(state.players[0], { perks: { 'tough-hide': 500 }, hp: 10_000 });
/** Past its last phase, a Demon calls no more minions. */
function alone(monster) {
  if (monster.kind === 'demon') monster.stage = 3;
}

describe.each([
  ['skeleton', 35, 30, 10],
  ['black-widow', 50, 15, 5],
  ['giant', 10, 100, 25],
  ['demon', 30, 500, 50],
])('%s', (kind, speed, hp, score) => {
  it(`has exactly ${hp} HP, which is never shown, and scores ${score}`, () => {
    // Pistol rounds and knife cuts can add up to either side of each figure.
    const run = onRange('m1911', [kind], (state) => (state.players[0].x += 160));
    expect(JSON.stringify(run.view.monsters)).not.toMatch(/hp/i);
    const cuts = hp % 10 === 0 && hp > 25 ? 1 : 0;
    if (cuts) run.tick({ hold: ['melee'] });
    const dealt = () => run.events('hit').reduce((sum, hit) => sum + hit.damage, 0);
    run.until(() => dealt() >= hp - 5, FIRE);
    expect([dealt(), run.view.monsters.length]).toEqual([hp - 5, 1]);

    const exact = onRange(
      'm1911',
      [kind],
      (state) => (state.players[0].effects.attack = hp === 15 ? 100 : 0),
    );
    exact.until(({ monsters }) => monsters.length === 0, FIRE);
    expect(exact.events('hit').reduce((sum, hit) => sum + hit.damage, 0)).toBe(hp);
    expect(exact.view.score).toBe(score);
  });

  it(`walks at ${speed * 3} px/s`, () => {
    const run = facing(kind, 1100, (_, monster) => alone(monster));
    expect(run.view.monsters[0].x - run.hold({}, 60).monsters[0].x).toBeCloseTo(speed * 3, 6);
  });
});

describe('attacks', () => {
  /** A monster that can only use the attacks that suit one distance. */
  const pinned = (kind, apart, seed) =>
    facing(
      kind,
      apart,
      (state, monster) => {
        sturdy(state);
        alone(monster);
        Object.assign(monster, { restTicks: apart < 100 && kind !== 'scherik' ? 9999 : 0, id: 5 });
      },
      seed,
    );

  function woundUp(kind, attack, apart) {
    for (const seed of range(30)) {
      const run = pinned(kind, apart, seed);
      run.until(() => run.events('wound-up').length > 0);
      if (run.events('wound-up')[0].attack === attack) return run;
    }
    throw new Error(`No ${kind} tried ${attack}.`);
  }

  const HARMFUL = [
    ['skeleton', 'bone-whack', 40, 5],
    ['skeleton', 'bone-throw', 250, 5],
    ['black-widow', 'bite', 38, 3],
    ['giant', 'hammer', 80, 25],
    ['demon', 'fire-fan', 300, 35],
    ['demon', 'fire-ring', 300, 35],
    ['demon', 'ground-smash', 90, 50],
    ['zombie', 'maul', 40, 8],
    ['huntsman', 'pounce', 150, 6],
    ['tarantula', 'deep-bite', 46, 7],
    ['tarantula', 'hair-flick', 250, 6],
    ['cyclops', 'glare', 400, 15],
    ['ogre', 'charge', 250, 25],
    ['scherik', 'quake', 250, 12],
  ];

  it.each(HARMFUL)(
    "a %s's %s is shown for at least 0.3 s, and hurts whoever stands still",
    (kind, attack, apart, damage) => {
      const run = woundUp(kind, attack, apart);
      expect(run.view.monsters[0].threats).not.toEqual([]);
      expect(run.until(() => run.events('hurt').length > 0)).toBeGreaterThanOrEqual(18);
      expect(run.events('hurt')[0]).toMatchObject({ damage, by: kind });
    },
  );

  it.each(HARMFUL)(
    "a %s's %s can be escaped on foot, 200 ms after it shows",
    (kind, attack, apart) => {
      const escapes = [
        [-1, 0],
        [0, -0.4],
        [0, -1],
      ].filter((move) => {
        const run = woundUp(kind, attack, apart);
        run.hold({}, 12);
        run.until(
          ({ monsters, missiles }) => monsters[0].stance === 'recovering' || missiles.length > 0,
          { move },
        );
        run.hold({ move }, attack === 'bite' || apart < 100 ? 1 : 90);
        return run.events('hurt').length === 0;
      });
      expect(escapes).not.toEqual([]);
    },
  );

  it('a web halves the speed of a player in it, and does no harm', () => {
    const run = woundUp('black-widow', 'web-shot', 320);
    run.until(({ webs }) => webs.length > 0);
    expect(run.hold({ move: [0, 1] }, 6).player).toMatchObject({ vy: 100 / 60, hp: 10_000 });
    expect(run.hold({ move: [0, 1] }, 40).player.vy).toBe(200 / 60);
  });

  it('a voidwalker blinks to a place behind the player that it has shown', () => {
    const run = woundUp('voidwalker', 'blink', 500);
    const [{ x, y }] = run.view.monsters[0].threats;
    run.until(() => run.events('blinked').length > 0);
    expect([run.view.monsters[0].x, run.view.monsters[0].y]).toEqual([
      expect.closeTo(x),
      expect.closeTo(y),
    ]);
    expect(x).toBeLessThan(run.player.x - 80);
  });

  it('a swing bats a bone away', () => {
    const run = woundUp('skeleton', 'bone-throw', 300);
    run.until(({ missiles, player }) => missiles[0]?.x - player.x < 50);
    expect(run.tick({ hold: ['melee'] }).missiles).toEqual([]);
  });

  it('a monster that dies in its wind-up lands no blow', () => {
    const run = facing('black-widow', 38);
    run.until(({ monsters }) => monsters[0].progress > 0.94);
    run.tick({ hold: ['melee'], ticks: 30 });
    expect([run.events('killed').length, run.player.hp]).toEqual([1, 100]);
  });
});

it('a zombie gets up once, and scores only when it stays down', () => {
  const run = facing('zombie', 300, sturdy);
  run.until(() => run.events('felled').length > 0, FIRE);
  expect(run.view.score).toBe(0);
  run.until(({ monsters }) => monsters.length === 0, FIRE);
  expect([run.events('risen').length, run.view.score]).toEqual([1, 15]);
});

it('a hit knocks a waking monster back, and leaves a sleeping one in its place', () => {
  const [asleep, woken] = [() => {}, awake].map((change) => {
    const run = onRange('l96a1', ['ogre'], (state) => {
      change(state);
      state.monsters[0].restTicks = 999;
    });
    return run.tick({ ...FIRE, ticks: 8 }).monsters[0].x - run.player.x;
  });
  expect(asleep).toBe(200);
  expect(woken).toBeGreaterThan(200 - (8 * 54) / 60 + 4);
});

it('the Demon fights in three phases, warded while its minions live', () => {
  const run = onRange('barrett', ['demon'], (state) => {
    awake(state);
    Object.assign(state.players[0], {
      perks: { 'tough-hide': 500, 'hollow-points': 100 },
      hp: 10_000,
    });
  });
  const aimed = ({ monsters, player }) => {
    const target = monsters.find(({ minion }) => minion) ?? monsters[0];
    return {
      hold: ['fire', 'melee'],
      aim: (Math.atan2(target.y - player.y, target.x - player.x) * 180) / Math.PI,
    };
  };
  const ticks = run.until(
    ({ monsters, marks }) => {
      const demon = monsters.find(({ kind }) => kind === 'demon');
      if ([...monsters, ...marks].some(({ minion }) => minion)) expect(demon.warded).toBe(true);
      return !demon;
    },
    aimed,
    20_000,
  );
  expect(run.events('roared')).toHaveLength(3);
  expect(run.events('hit').filter(({ breed }) => breed === 'demon')).toHaveLength(3);
  expect(run.events('warded')).not.toEqual([]);
  expect(ticks).toBeGreaterThan(20 * 60);
});

it.each(['s', 'w', 'g'])(
  'a monster (%s) finds its way round cover and through a gap of one tile',
  (mark) => {
    const drawing = `
    .....#...
    .###.#.o.
    .#${mark}#.#.o@
    .#...#.o.
    .#####.oo
    .........`;
    const run = room(drawing, (state) => {
      awake(state);
      state.monsters[0].restTicks = 99_999;
    });
    run.until(() => run.events('hurt').length > 0);
    expect(run.player.hp).toBeLessThan(100);
  },
);

it('a crowd keeps apart', () => {
  const run = onRange(
    'm1911',
    range(30).map(() => 'skeleton'),
    (state) => {
      sturdy(state);
      for (const monster of state.monsters)
        Object.assign(monster, { stance: 'chasing', x: state.players[0].x + 900 });
    },
  );
  const { monsters } = run.hold({}, 240);
  const nearest = monsters.map((one) =>
    Math.min(
      ...monsters
        .filter((other) => other !== one)
        .map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
    ),
  );
  expect(Math.min(...nearest)).toBeGreaterThan(20);
});

it('a search of the crowd finds just those that asking everyone would, however wide they are', () => {
  const dice = Dice.seeded('crowd');
  const place = () => ({ x: dice.fraction() * 900, y: dice.fraction() * 900 });
  const crowd = new Crowd();
  for (const count of [300, 20, 700]) {
    const bodies = Array.from({ length: count }, (_, id) => ({
      id,
      ...place(),
      radius: dice.between(1, 90),
    }));
    crowd.gather(bodies, ({ radius }) => radius);
    for (let reach = 0; reach < 200; reach++) {
      const { x, y } = place();
      expect(crowd.near(x, y, reach).toSorted((a, b) => a.id - b.id)).toEqual(
        bodies.filter((body) => Math.hypot(body.x - x, body.y - y) <= body.radius + reach),
      );
    }
  }
});

describe('traps', () => {
  const onto = (state) => {
    state.players[0].x += 40;
    state.monsters[0].x -= 40;
  };

  it.each([
    ['spikes', '@^^g', 8, 20],
    ['vent', '@**g', 10, 30],
  ])(
    '%s give warning, and then hurt player and monster once each',
    (by, drawing, toPlayer, toMonster) => {
      const run = room(drawing, onto);
      run.until(({ traps }) => traps[0].phase === 'warning');
      expect(run.until(() => run.events('hurt').length > 0)).toBe(42);
      run.hold({}, 100);
      expect(run.events('hurt')).toMatchObject([{ by, damage: toPlayer }]);
      expect(run.events('hit')).toMatchObject([{ by, damage: toMonster }]);
    },
  );

  it('dart walls give warning, and hit whoever is first in line', () => {
    const run = room(`
      E..@.g
      E..g..`);
    run.until(({ traps }) => traps[0].phase === 'warning');
    run.hold({}, 70);
    expect(run.events('hurt')).toMatchObject([{ by: 'dart', damage: 8 }]);
    expect(run.events('hit')).toMatchObject([{ by: 'dart', monster: 2 }]);
  });

  it('a shot barrel shows its reach, then blasts all near it and lights the next', () => {
    const run = room(`
      @.b.b.g
      ..g..#s`);
    run.until(({ fuses }) => fuses.length > 0, FIRE);
    expect(run.until(() => run.events('blast').length > 0)).toBeGreaterThan(30);
    run.hold({}, 30);
    expect(run.events('hurt')).toMatchObject([{ by: 'barrel', damage: 25 }]);
    expect(run.view.monsters.map(({ kind }) => kind)).toEqual(['skeleton']);
    expect(run.view.rooms[0].tiles[0]).toBe('.......');
  });
});
