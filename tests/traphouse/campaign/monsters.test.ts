import { describe, expect, it } from 'vitest';
import { WING_BREEDS } from '../../../src/games/traphouse/content/campaign/monsters.ts';
import { heading } from '../../../src/games/traphouse/rules/geometry.ts';
import { BUTTONS, IDLE } from '../../../src/games/traphouse/rules/input.ts';
import { damageBy, dummy, FIRE, hall, staged, stateOf, TABLE } from '../../support/descent.ts';
import { range, reloaded } from '../../support/runs.ts';

const STURDY = { perks: { 'tough-hide': 5000 }, hp: 100_000 };
const BOSSES = TABLE.pools.monsters.filter((kind) => TABLE.breeds[kind].phases);
const attacksOf = (run, kind) =>
  run.events('attacked').flatMap(({ breed, attack }) => (breed === kind ? attack : []));

it.each(Object.keys(WING_BREEDS))('a %s winds up each of its attacks, and makes it', (kind) => {
  const made = ['1', '....1', '........1'].flatMap((east) => {
    const run = staged(hall(east), { monsters: [kind], awake: true, hunter: STURDY });
    run.hold({ aim: 180 }, 500);
    expect(JSON.stringify(reloaded(run.play.run).view())).toBe(JSON.stringify(run.view));
    return attacksOf(run, kind);
  });
  expect(new Set(made)).toEqual(new Set(TABLE.breeds[kind].attacks));
});

describe('each asks for its own answer:', () => {
  const shot = (monster, east = '...1') => {
    const run = staged(hall(east), { monsters: [monster], awake: true });
    run.tick(FIRE);
    run.hold({}, 12);
    return damageBy(run, 'm1911');
  };

  it('a shield turns shots until its bearer is dazed', () => {
    expect([shot('footman'), shot({ kind: 'footman', ailments: { dazed: 50 } })]).toEqual([
      [],
      [10],
    ]);
  });

  it('armour takes most of a shot', () => expect(shot('crab')).toEqual([3]));

  it('a grub cannot be hit under the floor', () => {
    expect(shot({ kind: 'grub', stance: 'burrowing', restTicks: 0 }, '........1')).toEqual([]);
  });

  it('a bust moves only while the hunter looks away', () => {
    const moved = (aim) =>
      620 -
      staged(hall('.......1'), { monsters: ['bust'], awake: true }).hold({ aim }, 20).monsters[0].x;
    expect(moved(0)).toBe(0);
    expect(moved(180)).toBeGreaterThan(50);
  });

  it('sludge splits, and an imp or an eel takes its neighbour with it', () => {
    const after = (kind) => {
      const run = staged(hall('...12'), {
        monsters: [dummy(kind, { hp: 1 }), dummy('skeleton', { hp: 20 })],
      });
      run.tick(FIRE);
      return run.hold({}, 12).monsters.map((monster) => monster.kind);
    };
    expect(after('slime')).toEqual(['skeleton', 'slimelet', 'slimelet', 'slimelet']);
    expect([after('imp'), after('sparker')]).toEqual([[], []]);
  });

  it('a bonecaller calls no more than a roomful, and what it calls pays nothing', () => {
    const run = staged(hall('.......1'), { monsters: ['bonecaller'], awake: true, hunter: STURDY });
    expect(run.hold({}, 3000).monsters).toHaveLength(TABLE.elements.mostCalled);
    const called = stateOf(run).monsters.slice(1);
    for (const monster of called)
      Object.assign(monster, { hp: 1, ailments: { oiled: 99, burning: 99 } });
    run.hold({}, 30);
    expect(run.events('killed').length).toBeGreaterThanOrEqual(called.length);
    expect([run.view.score, run.view.campaign.coins]).toEqual([0, 0]);
  });

  it('an oiler heals, and a gremlin takes traps back', () => {
    const run = staged(hall('^^.123'), {
      monsters: [dummy('giant', { hp: 1000 }), 'mender', 'tinker'],
      awake: true,
      hunter: STURDY,
    });
    run.hold({ move: [1, 0] }, 10);
    run.tick({ hold: ['trap'] });
    run.hold({ move: [0, -1] }, 25);
    expect(run.view.traps[0].hunter).toBe(0);
    run.hold({}, 30);
    expect([run.view.traps[0].hunter, run.view.gadgets]).toEqual([null, []]);
    expect(run.events('mended')).not.toEqual([]);
  });

  it('a bat flies over a trap', () => {
    const run = staged(hall('^1'), { monsters: [dummy('bat', { x: 340 })] });
    run.hold({}, 200);
    expect([run.events('trap-sprung').length, run.events('hit')]).toEqual([1, []]);
  });

  it('a zombie that falls frozen still gets up', () => {
    const run = staged(hall('..1'), {
      monsters: [dummy('zombie', { hp: 1, ailments: { frozen: 100 } })],
    });
    run.tick(FIRE);
    run.hold({}, 250);
    expect(run.events('risen')).toHaveLength(1);
  });
});

describe.each(BOSSES)('the boss %s', (kind) => {
  const { phases, hp } = TABLE.breeds[kind];

  it.each(range(phases.length))('keeps to its routine in phase %i, and is saved in it', (stage) => {
    const boss = { kind, stage, hp: Math.round(hp * phases[stage].atHealth) };
    const run = staged(hall('.......1'), { monsters: [boss], awake: true, hunter: STURDY });
    const { attacks } = phases[stage];
    const routine = () => attacksOf(run, kind).filter((id) => attacks.includes(id));
    run.until(() => routine().length > attacks.length);
    expect(routine()).toEqual([...attacks, attacks[0]]);
    const resumed = reloaded(run.play.run);
    for (const each of [resumed, run.play.run]) for (const _ of range(120)) each.play(IDLE);
    expect(resumed.check()).toBe(run.play.run.check());
  });

  it("is hurt twice over by the house's trap, and left open", () => {
    const run = staged('......... E@...1... .........', {
      monsters: [dummy(kind)],
      change: ({ monsters }) => Object.assign(monsters[0], { stage: 3 }),
    });
    run.tick();
    expect(damageBy(run, 'dart')).toEqual([60]);
    expect(run.view.monsters[0].ailments).toEqual(['dazed']);
  });
});

describe('an attack', () => {
  const REACTION = 12;
  const ATTACKS = TABLE.pools.monsters.flatMap((kind) => {
    const { attacks, phases = [] } = TABLE.breeds[kind];
    return [...attacks, ...phases.flatMap((phase) => phase.attacks)].map((id) => [id, kind]);
  });
  const HARMFUL = [...new Map(ATTACKS)].filter(([id]) => {
    const { blow, leap, lob, volley } = TABLE.attacks[id];
    return blow || leap || lob || volley?.damage;
  });

  /** The one attack, begun at this distance. */
  function winding(attack, kind, apart) {
    const { windUpTicks: timer } = TABLE.attacks[attack];
    const change = ({ monsters: [monster], players: [{ x }] }) =>
      Object.assign(monster, {
        x: x + apart,
        reachX: -apart,
        attack,
        timer,
        stance: 'winding',
        stage: 3,
      });
    return staged(hall('1'), { monsters: [kind], change }).play.run;
  }

  /** Plays the attack out. The hunter stands for 200 ms, and then runs one way and may roll. */
  function isHurt(start, angle, rollsEvery, firstRoll) {
    const run = start.copy();
    const { state } = run.snapshot();
    const way = angle === null ? { x: 0, y: 0 } : heading(angle);
    const move = { moveX: Math.round(100 * way.x) | 0, moveY: Math.round(100 * way.y) | 0 };
    for (let tick = 0; tick < 420; tick++) {
      const [monster] = state.monsters;
      if (monster?.stance === 'recovering') monster.timer = 999;
      if (monster?.timer === 999 && state.missiles.length + state.shells.length === 0) break;
      const rolls = tick >= firstRoll && (tick - firstRoll) % rollsEvery === 0;
      const input =
        tick < REACTION ? IDLE : { ...IDLE, ...move, buttons: rolls ? BUTTONS.dodge : 0 };
      if (run.play(input).events.some((event) => event.kind === 'hurt')) return true;
    }
    return false;
  }

  it.each(HARMFUL)(
    '%s is marked, hurts one who stands, and can be avoided after 200 ms',
    (id, kind) => {
      const { from, to, windUpTicks, leap } = TABLE.attacks[id];
      const farthest = Math.min(to, 260, leap ? leap.speed * leap.ticks : 260);
      const starts = [Math.max(from, Math.min(to, 70) - 10), farthest].map((apart) =>
        winding(id, kind, apart),
      );
      expect(windUpTicks).toBeGreaterThan(REACTION);
      expect(starts[0].view().monsters[0].threats).not.toEqual([]);
      expect(starts.some((start) => isHurt(start, null, 1, 999))).toBe(true);
      const rolls = [999, ...range(30).map((step) => REACTION + 4 * step)];
      for (const start of starts) {
        const escapes = (first) => range(12).some((turn) => !isHurt(start, turn * 300, 54, first));
        expect(rolls.some(escapes)).toBe(true);
      }
    },
  );
});
