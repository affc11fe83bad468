import { describe, expect, it } from 'vitest';
import { ATTACKS } from '../../src/games/traphouse/content/attacks.ts';
import { FIRST_POOLS } from '../../src/games/traphouse/content/pools.ts';
import { game as traphouse } from '../../src/games/traphouse/index.ts';
import { beyond, centreOf } from '../../src/games/traphouse/rules/geometry.ts';
import { BUTTONS, IDLE } from '../../src/games/traphouse/rules/input.ts';
import { lootEffect } from '../../src/games/traphouse/text/loot.ts';
import { Thrift } from '../../src/games/traphouse/web/controls/thrift.ts';
import { promptWords } from '../../src/games/traphouse/web/hud/prompt.ts';
import { telegraphsOf } from '../../src/games/traphouse/web/stage/telegraphs.ts';
import { arranged, begin, range } from '../support/runs.ts';
import { gaps, onRange, room, shooter } from '../support/traphouse.ts';

const { tuning } = onRange().play.run;
const PERKS = {
  'hollow-points': 2,
  'hair-trigger': 1,
  'drill-tips': 1,
  butcher: 1,
  'slow-sipper': 1,
};
const figures = (text) => text.match(/[\d.]+/g).map(Number);

describe.each([
  ['no perks', {}],
  ['perks', PERKS],
])('with %s, the words for', (_, perks) => {
  const holding = (weapon, change = () => {}) =>
    onRange(weapon, ['demon'], (state) => {
      state.players[0].perks = { ...perks };
      state.players[0].x += 160;
      change(state);
    });

  it.each(FIRST_POOLS.guns)('the %s are what it does', (id) => {
    const run = holding(id);
    const words = lootEffect(id, tuning, run.player.perks);
    const fired = holding(id);
    fired.tick({ hold: ['fire'], aim: 180 });
    const { bullets } = fired.play.run.snapshot().state;
    run.until(() => run.events('shot').length === 5, { hold: ['fire'] });
    const ticks = gaps(run.events('shot')).reduce((sum, gap) => sum + gap);
    const [, count = 1, damage, rate, pierces = 1] =
      /^(?:(\d+) × )?(\d+) damage, ([\d.]+) a second(?:, pierces (\d+))?$/.exec(words);
    expect([count, damage, pierces].map(Number)).toEqual([
      bullets.length,
      run.events('hit')[0].damage,
      bullets[0].pierces,
    ]);
    // Shots fall on whole ticks.
    expect(Math.abs(ticks - (4 * 60) / rate)).toBeLessThanOrEqual(1);
  });

  it.each(FIRST_POOLS.blades)('the %s are what it does', (id) => {
    const run = holding(id);
    run.tick({ hold: ['melee'] });
    expect(figures(lootEffect(id, tuning, run.player.perks))[0]).toBe(run.events('hit')[0].damage);
  });

  it.each(['speed', 'stamina', 'attack', 'time'])('a %s potion give its time', (id) => {
    const run = holding('m1911', ({ players: [player] }) => player.potions.fill(id));
    const { effects, perks: held } = run.tick({ hold: ['drink'] }).player;
    expect(figures(lootEffect(id, tuning, held)).at(-1)).toBe(effects[0].ticks / 60);
  });
});

describe('a telegraph', () => {
  const HALL = `
    ...........
    ...........
    ...........
    @....g.....`;

  /** A blow lands on the player's centre, and whatever travels strikes his body. */
  function covers({ shape, x, y, dx, dy, length, radius }, player) {
    const [across, down] = [player.x - x, player.y - y];
    if (shape !== 'lane') return Math.hypot(across, down) <= radius;
    const along = across * dx + down * dy;
    const ahead = Math.max(0, -along - radius, along - length);
    const aside = Math.max(0, Math.abs(across * dy - down * dx) - radius);
    return Math.hypot(ahead, aside) <= tuning.player.radius + 1;
  }

  const CLOSE = Object.entries(ATTACKS).filter(([, { volley, blink }]) => !volley && !blink);

  it.each(CLOSE)('covers every place that %s hits, along a wall too', (attack, { from, leap }) => {
    const kind = tuning.pools.monsters.find((each) => {
      const { attacks, phases = [] } = tuning.breeds[each];
      return [attacks, ...phases.map((phase) => phase.attacks)].flat().includes(attack);
    });
    const { run: wound } = room(HALL, ({ monsters: [monster] }) => {
      const { hp } = tuning.breeds[kind];
      Object.assign(monster, { kind, hp, maxHp: hp, attack, stance: 'winding', timer: 1 });
      Object.assign(monster, {
        x: 110,
        y: 170,
        reachX: from + 40,
        reachY: 30,
        stage: kind === 'demon' ? 3 : 0,
      });
    }).play;
    const view = wound.view();
    const marks = telegraphsOf(view.monsters[0], view, tuning);
    const stride = leap ? 17 : 6;
    const places = range(150).map((index) => ({
      x: 95 + (index % 25) * stride,
      y: 227 - Math.floor(index / 25) * 17,
    }));
    const hit = places.filter((place) => {
      const run = shooter(arranged(wound, ({ players: [player] }) => Object.assign(player, place)));
      run.until(({ monsters }) => monsters[0].stance === 'recovering');
      return run.events('hurt').length > 0;
    });
    expect(hit).not.toEqual([]);
    expect(hit.filter((place) => !marks.some((mark) => covers(mark, place)))).toEqual([]);
  });
});

describe('a wasteful press', () => {
  /** Presses a button at each of these ticks, as the page would, and gives the warnings. */
  function pressing({ play: { run } }, button, ticks) {
    const thrift = new Thrift(tuning);
    return range(ticks.at(-1) + 1).flatMap((tick) => {
      const buttons = ticks.includes(tick) ? BUTTONS[button] : 0;
      const { input, warning } = thrift.check(run.view(), { ...IDLE, buttons });
      run.play(input);
      return warning ?? [];
    });
  }
  const lying = (loot, state) => {
    state.items = [
      { id: 900, loot, x: state.players[0].x, y: state.players[0].y, rounds: null, price: 0 },
    ];
  };

  it.each([
    ['twice at once drinks one', [0, 5, 10], 1, 2],
    ['again after the warning drinks the second', [0, 5, 40], 0, 1],
    ['late in its time drinks the second at once', [0, 700], 0, 0],
  ])('on two potions of a kind: %s', (_, ticks, left, warnings) => {
    const game = onRange('m1911', [], ({ players: [player] }) =>
      player.potions.fill('speed', 0, 2),
    );
    expect(pressing(game, 'drink', ticks)).toHaveLength(warnings);
    expect(game.play.run.view().player.potions.filter(Boolean)).toHaveLength(left);
  });

  it('leaves a copy of a full gun where it lies, and the prompt says why', () => {
    const game = onRange('mp40', [], (state) => lying('mp40', state));
    const facts = () =>
      promptWords(game.play.run.view().prompt, game.play.run.view(), tuning).facts;
    expect(pressing(game, 'use', [0])).toEqual([expect.stringContaining('is full')]);
    expect(facts()).toBe('yours is full already');
    game.tick({ hold: ['fire'] });
    expect(facts()).toBe('refills yours');
    pressing(game, 'use', [0]);
    expect(game.play.run.view().items).toEqual([]);
  });

  it.each([
    [[0, 8, 16], 0],
    [[0, 30], 3],
  ])('on loot that lies on the stairs, at ticks %j, is offered %i perks', (ticks, offered) => {
    const run = arranged(begin(traphouse), (state) => {
      const stairs = state.floor.rooms.find(({ kind }) => kind === 'stairs');
      stairs.phase = 'clear';
      Object.assign(state.players[0], beyond(centreOf(stairs), { x: 1, y: 0 }, 10));
      state.room = state.floor.rooms.indexOf(stairs);
      lying('speed', state);
    });
    pressing({ play: { run } }, 'use', ticks);
    expect(run.view()).toMatchObject({ items: [], perks: { length: offered } });
  });
});
