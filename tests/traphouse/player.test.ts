import { describe, expect, it } from 'vitest';
import { range } from '../support/runs.ts';
import { facing, gaps, onRange, room } from '../support/traphouse.ts';

const NORTH = { move: [0, -1] };
const SPRINT = { ...NORTH, hold: ['sprint'] };
const FIRE = { hold: ['fire'] };
const USE = { hold: ['use'] };
const DRINK = { hold: ['drink'] };

/** Pixels in the second that follows the first tenth. */
function speedOf(run, line) {
  const from = run.hold(line, 6).player;
  const to = run.hold(line, 60).player;
  return Math.round(Math.hypot(to.x - from.x, to.y - from.y));
}

const carrying =
  (...potions) =>
  (state) =>
    state.players[0].potions.splice(0, potions.length, ...potions);
const withPerk = (id) => (state) => (state.players[0].perks[id] = 1);
const lying =
  (...loot) =>
  (state) => {
    const { x, y } = state.players[0];
    state.items = loot.map((id, index) => ({
      id: 900 + index,
      loot: id,
      x,
      y: y + 10 * index,
      rounds: null,
      price: 0,
    }));
  };

describe('moving', () => {
  it('walks 200 px/s within a tenth of a second, on a diagonal too, and sprints 300', () => {
    expect(
      [NORTH, { move: [-1, 1] }, { move: [0.5, 0] }, SPRINT].map((line) =>
        speedOf(onRange(), line),
      ),
    ).toEqual([200, 200, 100, 300]);
  });

  it('sprints for five seconds, walks when spent, and recovers at rest', () => {
    const run = onRange('m1911', [], (state) => (state.players[0].y += 1100));
    expect(run.hold(SPRINT, 60).player.stamina).toBe(400);
    expect(run.hold(SPRINT, 240).player.stamina).toBe(0);
    expect(speedOf(run, SPRINT)).toBe(200);
    expect(run.hold({}, 300).player.stamina).toBe(500);
  });

  it('slides along a wall at full speed, and never enters one', () => {
    const run = room(`
      @...........
      s...........`);
    const { x, y } = run.hold({ move: [1, -1] }, 66).player;
    expect(y).toBe(92);
    expect(x - 100).toBeGreaterThan(150);
  });

  it('dodges unharmed through a blow, for stamina', () => {
    const run = facing('demon', 40, (_, demon) =>
      Object.assign(demon, { stage: 3, restTicks: 9999 }),
    );
    run.until(({ monsters }) => monsters[0].progress > 0.9);
    expect(run.tick({ hold: ['dodge'] }).player.stamina).toBe(380);
    run.until(() => run.events('smashed').length > 0);
    expect(run.player.hp).toBe(100);
  });

  it('cannot dodge or swing without stamina', () => {
    const run = onRange('m1911', [], (state) => (state.players[0].stamina = 0));
    run.tick({ hold: ['dodge', 'melee'] });
    expect([run.events('dodged'), run.events('swung')]).toEqual([[], []]);
  });
});

describe('potions', () => {
  const drunk = (potion, targets = [], change = () => {}) => {
    const run = onRange('m1911', targets, (state) => {
      carrying(potion)(state);
      change(state);
    });
    run.tick(DRINK);
    return run;
  };

  it('red gives full health, and is not wasted on the healthy', () => {
    expect(drunk('health', [], (state) => (state.players[0].hp = 3)).player).toMatchObject({
      hp: 100,
      potions: [null, null, null, null, null],
    });
    expect(drunk('health').player.potions[0]).toBe('health');
  });

  it('blue adds half to speed and attack speed', () => {
    const run = drunk('speed');
    expect(speedOf(run, NORTH)).toBe(300);
    run.hold({ hold: ['fire', 'melee'] }, 41);
    expect([gaps(run.events('shot')), gaps(run.events('swung'))]).toEqual([
      [10, 10, 10, 10],
      [20, 20],
    ]);
  });

  it('green makes stamina unlimited', () => {
    const run = drunk('stamina');
    expect(run.hold({ ...NORTH, hold: ['sprint', 'dodge', 'melee'] }, 100).player.stamina).toBe(
      500,
    );
  });

  it('yellow adds half to damage', () => {
    const run = drunk('attack', ['demon'], (state) => (state.players[0].x += 150));
    run.tick({ hold: ['fire', 'melee'], ticks: 5 });
    expect(
      run
        .events('hit')
        .map(({ damage }) => damage)
        .sort(),
    ).toEqual([15, 38]);
  });

  it('white halves the walking and the attacks of monsters', () => {
    const [usual, slowed] = [{}, DRINK].map((line) => {
      const run = facing('giant', 200, carrying('time'));
      const walked = run.view.monsters[0].x - run.tick({ ...line, ticks: 60 }).monsters[0].x;
      run.until(() => run.events('attacked').length > 0);
      return [Math.round(walked), run.events('attacked')[0].tick - run.events('wound-up')[0].tick];
    });
    expect([usual, slowed]).toEqual([
      [30, 45],
      [15, 90],
    ]);
  });

  it.each(['speed', 'stamina', 'attack', 'time'])('%s lasts 20 seconds', (potion) => {
    expect(drunk(potion).until(({ player }) => player.effects.length === 0)).toBe(1200);
  });

  it('different ones work together, and the same one restarts its time', () => {
    const run = onRange('m1911', [], carrying('speed', 'attack', 'speed'));
    for (const potion of [1, 2, 3]) run.tick({ ...DRINK, potion, ticks: 100 });
    expect(run.player.effects).toEqual([
      { potion: 'speed', ticks: 1101 },
      { potion: 'attack', ticks: 1001 },
    ]);
    expect(speedOf(run, NORTH)).toBe(300);
  });
});

describe('carrying', () => {
  const guns = (run) => run.player.guns.map(({ id }) => id);

  it('drops the gun in hand for a third, with the rounds that it had', () => {
    const run = onRange('mp40', [], lying('ksg', 'ak47'));
    for (const line of [USE, FIRE, USE]) run.tick(line);
    expect([guns(run), run.view.items.map(({ loot }) => loot)]).toEqual([
      ['m1911', 'mp40', 'ak47'],
      ['ksg'],
    ]);
    expect(run.tick(USE).player).toMatchObject({ weapon: 'ksg', clip: 5, reserve: 30 });
  });

  it('never drops the M1911', () => {
    const run = onRange('mp40', [], lying('ksg', 'ak47'));
    run.tick(USE);
    expect(run.tick({ hold: ['swap'] })).toMatchObject({
      player: { weapon: 'm1911' },
      prompt: { loot: 'ak47', drops: 'ksg' },
    });
    run.tick(USE);
    expect(guns(run)).toEqual(['m1911', 'mp40', 'ak47']);
  });

  it.each([
    ['mp40', 32, 96],
    ['refill', 32, 96],
    ['ammo', 1, 18],
  ])('is topped up by finding: %s', (loot, clip, reserve) => {
    const run = onRange('mp40', [], (state) => {
      lying(loot)(state);
      Object.assign(state.players[0].guns[1], { clip: 1, reserve: 2 });
    });
    expect(run.tick(USE)).toMatchObject({ player: { clip, reserve }, items: [] });
    expect(guns(run)).toEqual(['m1911', 'mp40']);
  });

  it('drops the chosen potion for a sixth, and the knife for the sword', () => {
    const run = onRange('m1911', [], (state) => {
      lying('time')(state);
      carrying('speed', 'attack', 'speed', 'speed', 'speed')(state);
    });
    expect(run.tick({ ...USE, potion: 2 })).toMatchObject({
      items: [{ loot: 'attack' }],
      player: { potions: ['speed', 'time', 'speed', 'speed', 'speed'] },
    });
    expect(onRange('m1911', [], lying('sword')).tick(USE)).toMatchObject({
      items: [{ loot: 'knife' }],
      player: { blade: { id: 'sword' } },
    });
  });
});

describe('perks', () => {
  const hits = (run, line, ticks) => {
    run.hold(line, ticks);
    return run.events('hit').map(({ damage }) => damage);
  };
  const close = (change) =>
    onRange('m1911', ['demon', 'demon'], (state) => {
      state.players[0].x += 150;
      change(state);
    });
  const firstWound = (run) => {
    run.until(() => run.events('hurt').length > 0);
    return run.events('hurt')[0].damage;
  };

  // What is measured, without the perk and with it. Floors test the rest.
  it.each([
    ['tough-hide', (perk) => close(perk).player.maxHp, 100, 120],
    ['hollow-points', (perk) => hits(close(perk), FIRE, 10), [10], [12]],
    ['butcher', (perk) => hits(close(perk), { hold: ['melee'] }, 1), [25], [40]],
    ['hair-trigger', (perk) => hits(close(perk), FIRE, 105).length, 7, 9],
    ['drill-tips', (perk) => hits(close(perk), FIRE, 12), [10], [10, 10]],
    ['last-word', (perk) => hits(close(perk), FIRE, 150).slice(-2), [10, 10], [10, 40]],
    ['rubber-rounds', (perk) => hits(room('g.@.', perk), FIRE, 15), [], [10]],
    ['deep-clips', (perk) => close(perk).tick({ hold: ['reload'], ticks: 70 }).player.clip, 10, 15],
    [
      'quick-hands',
      (perk) => close(perk).until(({ player }) => player.reload > 0.97, FIRE),
      195,
      175,
    ],
    ['light-feet', (perk) => speedOf(close(perk), NORTH), 200, 224],
    ['tumbler', (perk) => close(perk).tick({ hold: ['dodge'] }).player.stamina, 380, 440],
    [
      'second-wind',
      (perk) => close(perk).tick({ hold: ['dodge'], ticks: 46 }).player.stamina,
      420,
      450,
    ],
    [
      'slow-sipper',
      (perk) =>
        close((state) => {
          perk(state);
          carrying('time')(state);
        }).tick(DRINK).player.effects[0].ticks,
      1200,
      2100,
    ],
    ['plate-vest', (perk) => firstWound(facing('giant', 80, perk)), 25, 21],
    [
      'iron-boots',
      (perk) =>
        firstWound(
          room('@^s', (state) => {
            perk(state);
            state.players[0].x += 40;
          }),
        ),
      8,
      2,
    ],
  ])('%s', (id, measure, without, withIt) => {
    expect([measure(() => {}), measure(withPerk(id))]).toEqual([without, withIt]);
  });

  it('scavenger doubles how often monsters drop ammo', () => {
    const drops = (change) =>
      range(400).filter((seed) => {
        const asInARun = (state) => {
          state.options = { mode: 'run' };
          state.items = [];
          change(state);
        };
        return (
          onRange('l96a1', ['skeleton'], asInARun, seed).tick({ ...FIRE, ticks: 5 }).items.length >
          0
        );
      }).length / 400;
    expect(drops(() => {})).toBeCloseTo(0.16, 1);
    expect(drops(withPerk('scavenger'))).toBeCloseTo(0.32, 1);
  });
});
