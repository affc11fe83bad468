import { describe, expect, it } from 'vitest';
import { game } from '../../../src/games/traphouse/campaign.ts';
import { TWISTS } from '../../../src/games/traphouse/content/campaign/twists.ts';
import { content } from '../../../src/games/traphouse/text/campaign/content.ts';
import { damageBy, dummy, FIRE, hall, staged, stateOf, visiting } from '../../support/descent.ts';
import { POLICIES } from '../../support/descent-policies.ts';
import { begin, range, reloaded } from '../../support/runs.ts';

const ALL = TWISTS.map(({ id }) => id).join();
const SWING = { hold: ['melee'] };
const frail = (kind = 'skeleton') => dummy(kind, { hp: 5, maxHp: 40 });

/** What the same play comes to in the usual house, and under a twist. */
const withAndWithout = (twists, play) => [play({}), play({ twists })];

describe('the option', () => {
  it('has one spelling, and is left out when there are none', () => {
    expect(game.options({ twists: 'wax, damp' }).twists).toBe('damp,wax');
    expect(game.options({ twists: '' })).not.toHaveProperty('twists');
    expect(() => game.options({ twists: 'fog' })).toThrow(/twist/);
  });

  it('is in the label, and gives a party its own score table', () => {
    const options = game.options({ twists: 'damp,wax', players: 2 });
    expect(game.labelOf(options)).toBe('campaign, party of 2, tier 0, Damp Powder + Waxed Floors');
    expect(game.tableOptions(options).twists).toBe('damp,wax');
  });

  it('is refused in a save that names a twist which there is not', () => {
    const run = begin(game, 1, { twists: 'wax' });
    run.start = { ...run.start, options: { ...run.start.options, twists: 'fog' } };
    expect(() => reloaded(run)).toThrow();
  });

  it('is two twists in a daily', () => {
    expect(game.options(game.daily('2027-01-31')).twists.split(',')).toHaveLength(2);
  });

  it('changes what the content list says', () => {
    const { tuning, start } = begin(game, 1, { twists: 'damp,close,seconds' });
    const listed = content.list(tuning, start.options);
    const textOf = (id) => listed.find((each) => each.id === id).text;
    expect(textOf('m1911')).toMatch(/^6 damage.*short range/);
    expect(textOf('bat')).toContain('Gets up once, with 50% of its health, unless a trap kills it');
    expect(listed.filter(({ kind }) => kind === 'twist')).toHaveLength(12);
  });
});

it('Damp Powder weakens shots and hurries the belt', () => {
  const [usual, damp] = withAndWithout('damp', (settings) => {
    const run = staged(hall('......1'), { monsters: [dummy()], settings });
    run.tick({ hold: ['trap', 'fire'] });
    const ticks = run.until(({ player }) => player.belt[0].ready === 1);
    return [damageBy(run, 'm1911')[0], ticks];
  });
  expect(damp).toEqual([usual[0] * 0.6, usual[1] / 2]);
});

it("Grandmother's Footsteps stops a monster that is aimed at, and hurries one that is not", () => {
  const walked = (aim) =>
    withAndWithout('footsteps', (settings) => {
      const monsters = [{ kind: 'giant', restTicks: 9000 }];
      const run = staged(hall('.........1'), { monsters, awake: true, settings });
      return run.view.monsters[0].x - run.hold({ aim }, 20).monsters[0].x;
    });
  const [[usual, watched], [, unwatched]] = [walked(0), walked(180)];
  expect(watched).toBe(0);
  expect(unwatched / usual).toBeCloseTo(1.4);
});

it("Grandmother's Footsteps does not stop a burrower, which could then never be hit", () => {
  const monsters = [{ kind: 'grub', stance: 'burrowing', restTicks: 9000 }];
  const run = staged(hall('.........1'), { monsters, settings: { twists: 'footsteps' } });
  const from = run.view.monsters[0].x;
  expect(run.hold({}, 20).monsters[0].x).toBeLessThan(from);
});

it('Bone China has less health, which is filled as the doors lock', () => {
  const hurt = ({ players }) => Object.assign(players[0], { hp: 5 });
  const [usual, china] = withAndWithout(
    'china',
    (settings) => visiting('fight', hurt, { settings }).player,
  );
  expect([usual.hp, china.hp, china.maxHp]).toEqual([5, 70, 70]);
});

it('Tuck and Roll reloads slowly, or at once by a dodge', () => {
  const emptied = (settings) => {
    const run = staged(hall('.........1'), { monsters: [dummy()], settings });
    run.until(({ player }) => player.clip === 0, FIRE);
    return run;
  };
  const [usual, slow] = withAndWithout('tumble', (settings) =>
    emptied(settings).until(({ player }) => player.clip > 0),
  );
  expect(slow).toBe(3 * usual);
  expect(emptied({ twists: 'tumble' }).tick({ hold: ['dodge'] }).player.clip).toBe(10);
});

it('Hot Ashes leaves a fire that burns the hunter, and not the next monster', () => {
  const [usual, ashes] = withAndWithout('ashes', (settings) => {
    const run = staged(hall('12'), { monsters: [frail(), dummy('giant')], settings });
    run.tick(FIRE);
    run.hold({}, 60);
    return [run.events('hurt').map(({ by }) => by), damageBy(run, 'fire')];
  });
  expect(usual).toEqual([[], []]);
  expect(ashes).toEqual([['skeleton'], []]);
});

it('Second Helpings gets a monster up again, unless a trap killed it', () => {
  const felled = (line) => {
    const run = staged(hall('.1'), { monsters: [frail()], settings: { twists: 'seconds' } });
    stateOf(run).monsters[0].x += 15;
    run.tick(line);
    run.hold({}, 30);
    return stateOf(run).monsters.map(({ stance, hp }) => [stance, hp]);
  };
  expect(felled(FIRE)).toEqual([['down', 20]]);
  expect(felled({ hold: ['trap'] })).toEqual([]);
});

it('Skittles sends a monster further, but not a boss', () => {
  const thrown = (kind) =>
    withAndWithout('skittles', (settings) => {
      const run = staged(hall('...1'), { monsters: [dummy(kind, { stage: 3 })], settings });
      const from = run.tick(FIRE).monsters[0].x;
      return run.hold({}, 50).monsters[0].x - from;
    });
  const [[usual, light], [boss, sameBoss]] = [thrown('skeleton'), thrown('butler')];
  expect(light).toBeGreaterThan(2 * usual);
  expect(sameBoss).toBe(boss);
});

it('Surprise Party has fewer monsters, in one wave', () => {
  const [usual, rush] = withAndWithout('rush', (settings) =>
    range(20)
      .flatMap((seed) => begin(game, seed, settings).snapshot().state.floor.rooms)
      .flatMap(({ waves }) => (waves.length > 0 ? [waves] : [])),
  );
  expect(rush.map((waves) => waves.length)).toEqual(usual.map(() => 1));
  expect(rush.flat(2).length / usual.flat(2).length).toBeCloseTo(0.85, 1);
});

describe('Leechcraft', () => {
  it('heals by a swing, but not on a monster that was called', () => {
    const healthAfter = (more) =>
      withAndWithout('leech', (settings) => {
        const monsters = [dummy('skeleton', more)];
        return staged(hall('1'), { monsters, hunter: { hp: 50 }, settings }).tick(SWING).player.hp;
      });
    expect(healthAfter({})).toEqual([50, 51]);
    expect(healthAfter({ isCalled: true })).toEqual([50, 50]);
  });

  it.each([
    ['shop', 'health', 'refill'],
    ['secret', 'heart', 'ammo'],
  ])('has in a %s no %s, but %s', (kind, gone, instead) => {
    const [usual, leech] = withAndWithout('leech', (settings) => {
      const run = visiting(kind, undefined, { route: 'back', settings });
      if (kind === 'secret') run.tick({ choose: 1 });
      return run.view.items.map(({ loot }) => loot);
    });
    expect(usual).toContain(gone);
    expect(leech).toEqual(usual.map((loot) => (loot === gone ? instead : loot)));
  });
});

it("Pot Luck changes every hunter's guns after a fight, but for the M1911", () => {
  const settings = { twists: 'potluck', players: 2 };
  const run = staged(hall(), { settings });
  const gunsOf = ({ players }) => players.map(({ guns }) => guns.map(({ id }) => id));
  const [before, after] = [gunsOf(run.view), gunsOf(run.tick())];
  for (const [seat, [pistol, other, ...rest]] of after.entries()) {
    expect([pistol, rest]).toEqual(['m1911', []]);
    expect(before[seat]).not.toContain(other);
  }
});

it('Close Quarters stops a shot at five tiles, and doubles a swing', () => {
  const damages = (east, line) =>
    withAndWithout('close', (settings) => {
      const run = staged(hall(east), { monsters: [dummy()], settings });
      run.tick(line);
      run.hold({}, 40);
      return run.events('hit')[0]?.damage;
    });
  expect(damages('....1', FIRE)).toEqual([10, 10]);
  expect(damages('.....1', FIRE)).toEqual([10, undefined]);
  expect(damages('1', SWING)).toEqual([25, 50]);
});

it('Waxed Floors is faster, and slower to stop', () => {
  const [usual, wax] = withAndWithout('wax', (settings) => {
    const run = staged(hall(), { monsters: [], settings });
    const { vx } = run.hold({ move: [1, 0] }, 30).player;
    return { vx, ticks: run.until(({ player }) => Math.abs(player.vx) < 0.001) };
  });
  expect(wax.vx / usual.vx).toBeCloseTo(1.2);
  expect(wax.ticks).toBe(5 * usual.ticks);
});

it('lets a party play under all twelve at the top tier, and be saved on the way', () => {
  const run = begin(game, 1, { twists: ALL, players: 4, tier: 10 });
  const bot = POLICIES.skilled(run.tuning);
  while (run.turn < 1500 && !run.isFinished) {
    expect(run.play(bot.next(run.view())).ok).toBe(true);
    if (run.turn % 97 === 0) reloaded(run);
  }
  expect(run.view().kills).toBeGreaterThan(20);
});
