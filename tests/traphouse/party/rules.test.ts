import { describe, expect, it } from 'vitest';
import { centreOf, distance, isInside } from '../../../src/games/traphouse/rules/geometry.ts';
import { dummy, hall, staged, visiting } from '../../support/descent.ts';
import { fallen, party, partyIn } from '../../support/party.ts';
import { arranged, reloaded } from '../../support/runs.ts';
import { shooter } from '../../support/traphouse.ts';

const [FIRE, USE] = [{ hold: ['fire'] }, { hold: ['use'] }];
const both = (first, second) => ({ players: [first, second] });
const healths = ({ view }) => view.players.map(({ hp }) => hp);

/** Two Rooks in a locked hall. The first is at x 300. */
const pair = (east, monsters, friend, { hunter, assist = false } = {}) =>
  staged(hall(east), {
    monsters,
    hunter,
    awake: true,
    settings: { players: 2, friends: 'rook', assist },
    change: ({ players }) => Object.assign(players[1], friend),
  });

describe('in a fight', () => {
  it('says whose a shot and its kill are, and lets it pass through a friend', () => {
    const run = pair('..1', [dummy('skeleton', { hp: 5 })], { x: 200 });
    run.hold(both({}, FIRE), 14);
    for (const kind of ['shot', 'hit', 'killed'])
      expect(run.events(kind)).toMatchObject([{ hunter: 1 }]);
    expect(healths(run)).toEqual([100, 100]);
    expect(
      reloaded(run.play.run)
        .view()
        .players.map(({ tally }) => tally.kills),
    ).toEqual([0, 1]);
  });

  it('lets a barrel hurt only the hunter who lit it', () => {
    const run = pair('b.......1', [dummy()], { x: 340, y: 350 });
    run.hold(both(FIRE, {}), 2);
    run.hold({}, 60);
    expect(healths(run)).toEqual([75, 100]);
  });

  it('sends each monster to the nearest hunter who is up, and ends when all have fallen', () => {
    const run = pair('.......1', ['ogre'], { x: 700, hp: 1 });
    run.hold({}, 120);
    expect([run.events('died'), run.play.frame.status]).toMatchObject([[{ hunter: 1 }], 'playing']);
    run.until(({ killedBy }) => killedBy);
    expect(reloaded(run.play.run).result().status).toBe('lost');
  });

  it.each(['campaign', 'run'])(
    'brings more monsters, and tougher, to a larger party in %s',
    (mode) => {
      const met = [1, 2, 3, 4].map((size) => {
        const run = shooter(
          arranged(party(size, { mode }), ({ players, floor }) => {
            floor.rooms[1].waves = [Array(10).fill('skeleton')];
            const { x } = centreOf(floor.rooms[1]);
            Object.assign(players[0], { x, y: (floor.rooms[1].row + 1.5) * 40 });
          }),
        );
        run.hold({}, 3);
        const { monsters, arrivals } = run.play.run.snapshot().state;
        return [monsters.length + arrivals.length, monsters[0].hp];
      });
      expect(met).toEqual([
        [10, 30],
        [15, 39],
        [17, 53],
        [19, 68],
      ]);
    },
  );

  it('brings one boss, however many they are', () => {
    const run = visiting('boss', () => {}, { level: 2, settings: { players: 4 } });
    run.hold({}, 30);
    expect(run.events('marked').filter(({ breed }) => /butler|dowager/.test(breed))).toHaveLength(
      1,
    );
  });
});

describe('a ghost', () => {
  it('floats, cannot be hurt, and springs a trap that bites a monster and not his friend', () => {
    const run = pair('...1', [dummy()], { ...fallen(300), x: 420 });
    const trapped = shooter(
      arranged(run.play.run, ({ floor }) => {
        floor.rooms[0].tiles[5] = '.....^...^'.padEnd(21, '.');
      }),
    );
    trapped.tick(both({}, { ...FIRE, move: [-1, 0] }));
    expect(trapped.events('hit')).toMatchObject([{ by: 'spikes', hunter: 1 }]);
    trapped.hold(both({}, { ...FIRE, move: [-1, 0] }), 89);
    expect([trapped.events('wailed').length, trapped.events('shot')]).toEqual([1, []]);
    expect(trapped.view.players[1].x).toBeCloseTo(120);
    expect(healths(trapped)).toEqual([100, 0]);
  });

  it('loses the potions that were at work in him', () => {
    const effects = { health: 0, speed: 0, stamina: 0, attack: 0, time: 9000 };
    const run = pair('.......1', ['ogre'], { x: 700, hp: 1, effects });
    run.until(({ players }) => players[1].ghost);
    expect(run.view.players[1].effects).toEqual([]);
  });

  it('lights barrels, and shoves monsters', () => {
    const run = pair('b..1', [dummy()], { ...fallen(300), x: 400 });
    run.hold(both({}, FIRE), 10);
    expect(run.events('fuse-lit')).toHaveLength(1);
    expect(run.view.monsters[0].x).toBeGreaterThan(460);
  });

  it('is revived only after a while, with health that the friend loses', () => {
    const run = pair('.......1', [dummy()], fallen(20));
    run.hold(both(USE, {}), 19);
    expect([run.view.prompt, healths(run)]).toEqual([null, [100, 0]]);
    expect(run.tick().prompt).toMatchObject({ kind: 'friend', hunter: 1, cost: { amount: 30 } });
    run.tick(both(USE, {}));
    expect(healths(run)).toEqual([70, 30]);
    expect(run.play.frame.text).toEqual(['Moon is revived by Star, with 30 HP.']);
  });

  it.each([
    ['half of a little', { hunter: { hp: 21 } }, [11, 10]],
    ['nothing from one who has too little', { hunter: { hp: 19 } }, [19, 0]],
    ['health for nothing with Assist', { hunter: { hp: 1 }, assist: true }, [1, 60]],
  ])('gets %s', (_, settings, after) => {
    const run = pair('.......1', [dummy()], fallen(), settings);
    run.tick(both(USE, {}));
    expect(healths(run)).toEqual(after);
  });

  it('can always be revived at peace, and can take nothing', () => {
    const run = shooter(
      partyIn('treasure', 2, ({ players }) => {
        Object.assign(players[0], { hp: 1, x: players[0].x + 30 });
        Object.assign(players[1], fallen());
      }),
    );
    expect(run.view.players[1].prompt).toBeNull();
    run.tick(both(USE, USE));
    expect([healths(run), run.events('opened')]).toEqual([[1, 1], []]);
  });

  it('gets up at the stairs, where the party goes down once each has taken a perk', () => {
    const run = shooter(partyIn('stairs', 2, ({ players }) => Object.assign(players[1], fallen())));
    run.tick(both({ choose: 1 }, {}));
    expect(run.tick(both({}, { perk: 2 })).level).toBe(1);
    expect(run.tick(both({ perk: 1 }, {}))).toMatchObject({
      level: 2,
      players: [{ perks: [{}] }, { perks: [{}], ghost: null }],
    });
    expect(healths(run)[1]).toBeGreaterThanOrEqual(42);
  });
});

describe('between fights', () => {
  const startingIn = (kind, change = () => {}) =>
    shooter(
      arranged(party(4), (state) => {
        const room = state.floor.rooms.find((each) => each.kind === kind);
        Object.assign(state.players[1], { x: centreOf(room).x, y: (room.row + 1.5) * 40 });
        change(state);
      }),
    );

  it.each(['fight', 'treasure'])('draws everyone into a %s room, each to his own spot', (kind) => {
    const run = startingIn(kind, ({ players }) => Object.assign(players[2], fallen()));
    const { players, rooms, room } = run.tick();
    const live = rooms.find(({ id }) => id === room);
    expect(live.kind).toBe(kind);
    expect(run.events('drawn-in').map(({ hunter }) => hunter)).toEqual([0, 2, 3]);
    for (const one of players) {
      expect(isInside(one, live)).toBe(true);
      expect(players.filter((other) => distance(one, other) < 20)).toEqual([one]);
    }
  });

  it('lets one who was drawn in draw the others back only after a while', () => {
    const run = startingIn('treasure');
    const { room } = run.tick();
    const { players, floor } = run.play.run.snapshot().state;
    const goBack = () => {
      Object.assign(players[0], centreOf(floor.rooms[0]));
      return run.tick().room;
    };
    expect(goBack()).toBe(room);
    expect(isInside(players[0], floor.rooms[0])).toBe(false);
    run.hold({}, 360);
    expect(goBack()).toBe(0);
  });

  it('lets no ghost open a room', () => {
    const run = startingIn('fight', ({ players }) => Object.assign(players[1], fallen()));
    expect(run.tick()).toMatchObject({ room: 0, gates: [] });
    expect(run.events('drawn-in')).toMatchObject([{ hunter: 1 }]);
  });

  it.each(['campaign', 'run'])('gives each a share of a chest in %s', (mode) => {
    const run = shooter(partyIn('treasure', 3, () => {}, { mode }));
    const { items } = run.tick({ players: [USE, USE, {}] });
    expect(items.map(({ hunter }) => hunter).slice(-5)).toEqual([0, 1, 1, 2, 2]);
    expect(new Set(items.map(({ x, y }) => `${x} ${y}`)).size).toBe(items.length);
  });

  it('sells one thing once to two who choose it together, and two things to two', () => {
    const rich = ({ progress }) => Object.assign(progress, { coins: 5000 });
    const run = visiting('shop', rich, { route: 'back', settings: { players: 3 } });
    expect(run.view.campaign.offers).toHaveLength(7);
    run.tick({ players: [{ choose: 3 }, { choose: 3 }, { choose: 6 }] });
    expect(run.events('paid').map(({ hunter }) => hunter)).toEqual([0, 2]);
  });

  it('counts a win once, when two leave together', () => {
    const won = (_, room) => {
      Object.assign(room, { phase: 'clear', waves: [] });
    };
    const run = visiting('boss', won, { level: 10, settings: { players: 2 } });
    expect(run.tick(both(USE, USE)).score).toBe(5000);
  });
});
