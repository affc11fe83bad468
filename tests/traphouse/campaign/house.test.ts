import { describe, expect, it } from 'vitest';
import { game } from '../../../src/games/traphouse/campaign.ts';
import { campaignFloor } from '../../../src/games/traphouse/rules/campaign/floors.ts';
import { beyond, heading, tileOf } from '../../../src/games/traphouse/rules/geometry.ts';
import { terrainSeenIn } from '../../../src/games/traphouse/rules/terrain.ts';
import { content } from '../../../src/games/traphouse/text/campaign/content.ts';
import { dummy, FIRE, hall, staged, stateOf, TABLE, visiting } from '../../support/descent.ts';
import { begin, range, reloaded, typist } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

const LISTED = content.list(TABLE, game.options({}));
const purse =
  (coins, keys = 0) =>
  ({ progress }) =>
    Object.assign(progress, { coins, keys });
const cleared = (_state, room) => Object.assign(room, { phase: 'clear', waves: [] });

it.each(
  Object.entries({
    character: 4,
    weapon: 30,
    perk: 45,
    monster: 24,
    boss: 7,
    trap: 12,
    room: 80,
    tier: 11,
  }),
)('has enough of the kind %s', (kind, least) => {
  const ids = LISTED.filter((each) => each.kind === kind).map(({ id }) => id);
  expect(new Set(ids).size).toBeGreaterThanOrEqual(least);
});

it('has no two weapons or perks that differ only in their numbers, past the released ones', () => {
  const shapes = LISTED.filter(({ kind }) => kind === 'weapon' || kind === 'perk')
    .filter(({ id }) => TABLE.guns[id]?.quirk || TABLE.perks[id])
    .map(({ text }) => text.replace(/[\d.]+/g, ''));
  expect(new Set(shapes).size).toBe(shapes.length);
});

it('names in its effects only records that it has', () => {
  const tables = { gun: TABLE.guns, gadget: TABLE.gadgets, potion: TABLE.potions };
  const named = [...JSON.stringify(TABLE).matchAll(/"(gun|gadget|potion)":"([^"]+)"/g)];
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter(([, table, id]) => !(id in tables[table]))).toEqual([]);
});

/** Found without the game's own search. Barrels count as solid, and secret walls as broken. */
function isAllJoined({ rooms, corridors }) {
  const open = new Set();
  for (const area of [...corridors, ...rooms]) {
    for (let tile = 0; tile < area.rows * area.cols; tile++) {
      const [down, across] = [Math.floor(tile / area.cols), tile % area.cols];
      if ('.^*fxz~%'.includes(area.tiles?.[down][across] ?? '.'))
        open.add((area.row + down) * 1000 + area.col + across);
    }
  }
  const [first] = open;
  open.delete(first);
  for (const queue = [first]; queue.length > 0; ) {
    const tile = queue.pop();
    for (const step of [1, -1, 1000, -1000]) if (open.delete(tile + step)) queue.push(tile + step);
  }
  return open.size === 0;
}

it('over many seeds, every tile can be reached, and only a secret room lies behind a wall', () => {
  const routes = Object.keys(TABLE.descent.routes);
  const faulty = range(sample(10_000, 300)).filter((seed) => {
    const floor = campaignFloor(
      seed,
      1 + (seed % 20),
      routes[(seed >> 1) % routes.length],
      TABLE,
      TABLE.descent,
    );
    const { rooms, corridors } = floor;
    const isLast = ({ kind }) => kind === 'stairs' || kind === 'boss';
    const hidesMore = corridors.some(
      ({ rooms: [from, to], isHidden }) =>
        rooms[from].kind === 'secret' || Boolean(isHidden) !== (rooms[to].kind === 'secret'),
    );
    const hasNoLanding = rooms.some(({ tiles, cols }) => tiles[1][(cols - 1) / 2] !== '.');
    return !isAllJoined(floor) || rooms.filter(isLast).length !== 1 || hidesMore || hasNoLanding;
  });
  expect(faulty).toEqual([]);
});

describe('between fights', () => {
  const choose = (run, pattern) => {
    const { command } = run.play.frame.choices.find(({ label }) => pattern.test(label));
    return run.tick(JSON.parse(command));
  };

  it('the shop sells what can be paid for, and refuses the rest by name', () => {
    const run = visiting('shop', purse(110), { route: 'back' });
    const { offers } = run.view.campaign;
    const dear = offers.findIndex(({ cost }) => cost.amount > 110) + 1;
    const before = run.play.run.check();
    expect(run.play.send({ choose: dear })).toMatchObject({
      ok: false,
      text: ['You have too few coins.'],
    });
    expect(run.play.run.check()).toBe(before);
    expect(choose(run, /^Buy Key for 108 coins/).campaign).toMatchObject({ coins: 2, keys: 1 });
  });

  it('a locked chest takes a key', () => {
    const [poor, rich] = [0, 1].map((keys) =>
      visiting('vault', purse(0, keys), { route: 'larder' }),
    );
    expect([poor, rich].map((run) => run.tick({ hold: ['use'] }).items.length)).toEqual([0, 3]);
    expect(poor.events('denied')).toMatchObject([{ reason: 'short-of-keys' }]);
    expect(rich.view.campaign.keys).toBe(0);
  });

  it('a cursed chest curses', () => {
    const run = visiting('cursed', undefined, { route: 'dark' });
    const { player, items } = choose(run, /cursed chest/);
    expect([player.perks.map(({ id }) => TABLE.pools.curses.includes(id)), items.length]).toEqual([
      [true],
      3,
    ]);
  });

  it('a shrine gives a perk for health, but never for the last of it', () => {
    const at = (hp) =>
      visiting('shrine', ({ players }) => Object.assign(players[0], { hp }), { route: 'chapel' });
    const run = at(31);
    expect(choose(run, /for 30 health/).player.perks).toHaveLength(1);
    expect(run.events('paid')).toMatchObject([{ amount: 30, in: 'health' }]);
    expect(at(30).play.send({ choose: 1 }).ok).toBe(false);
  });

  it('a chest that stirs is a mimic, and locks the doors', () => {
    const run = visiting(({ chest, waves }) => chest && waves.length > 0, undefined, { level: 2 });
    expect(run.view.rooms.filter(({ stirs }) => stirs).map(({ id }) => id)).toContain(
      run.view.room,
    );
    const { monsters, gates } = run.tick({ hold: ['use'] });
    expect([monsters[0].kind, gates.length]).toEqual(['mimic', 1]);
  });

  it('a cracked wall hides a room until it is shot', () => {
    const run = visiting('secret', (state) => {
      const { rooms, corridors } = state.floor;
      const [from] = corridors.find(({ isHidden }) => isHidden).rooms;
      Object.assign(rooms[from], { visited: true, phase: 'clear' });
      Object.assign(state.players[0], {
        x: (rooms[0].col + 5.5) * 40,
        y: (rooms[0].row + 4.5) * 40,
      });
    });
    const [crack] = run.view.campaign.cracks;
    const isKnown = () => run.view.rooms.some(({ kind }) => kind === 'secret');
    expect(isKnown()).toBe(false);
    const terrain = terrainSeenIn(run.view);
    const aim = [0, 90, 180, 270].find((angle) => {
      const { x, y } = beyond(crack, heading(angle * 10), -40);
      return !terrain.isSolid(tileOf(x), tileOf(y));
    });
    Object.assign(stateOf(run).players[0], beyond(crack, heading(aim * 10), -40));
    run.hold({ ...FIRE, aim }, 5);
    expect([isKnown(), run.view.campaign.cracks]).toEqual([true, []]);
  });

  it('the map goes to a visited room, and not in a fight', () => {
    const calm = visiting('fight', cleared);
    expect(choose(calm, /^Go to the first room/).room).toBe(0);
    expect(calm.play.send({ go: calm.view.rooms.find(({ visited }) => !visited).id }).ok).toBe(
      false,
    );
    expect(visiting('fight').play.send({ go: 0 }).ok).toBe(false);
  });

  it('each of two stairs leads to the rooms that it names', () => {
    const routes = [1, 2].map((choose) => {
      const run = visiting('stairs', cleared);
      const { route } = run.view.campaign.offers[choose - 1];
      run.tick({ choose });
      run.tick({ perk: 1 });
      const kinds = stateOf(run).floor.rooms.map(({ kind }) => kind);
      expect(kinds).toEqual(expect.arrayContaining([...TABLE.descent.routes[route].rooms, 'boss']));
      return route;
    });
    expect(routes[0]).not.toBe(routes[1]);
  });
});

it('gives a perk for beating a boss unhurt, and sends its servants away', () => {
  const perksAfter = (isUnhurt) => {
    const run = staged(hall('..1...2'), {
      monsters: [dummy('butler', { hp: 1, stage: 3 }), dummy()],
      change: (state, room) => {
        room.kind = 'boss';
        state.progress.isUnhurt = isUnhurt;
      },
    });
    run.until(() => run.events('cleared').length > 0, FIRE, 20);
    return run.view.items.filter(({ loot }) => loot in TABLE.perks).length;
  };
  expect([true, false].map(perksAfter)).toEqual([1, 0]);
});

it('is won by leaving the tenth floor, and can then be gone round again', () => {
  const run = visiting('boss', cleared, { level: 10 });
  run.tick({ hold: ['use'] });
  expect(run.play.frame).toMatchObject({ status: 'won', score: 5000 });
  expect(run.play.send({ move: [1, 0] }).ok).toBe(false);
  expect(reloaded(run.play.run).result().status).toBe('won');
  run.tick({ loop: true });
  expect(run.tick({ perk: 1 })).toMatchObject({ level: 11, look: 'manor' });
  expect(run.play.frame.status).toBe('playing');
});

it('halves damage with Assist, and lets a death begin the floor again with the coins it began with', () => {
  const struck = (assist) => {
    const change = purse(50);
    const run = staged(hall('1'), {
      monsters: ['giant'],
      awake: true,
      settings: { assist },
      hunter: { hp: 1 },
      change,
    });
    run.until(({ killedBy }) => killedBy);
    return [
      run.events('hurt')[0].damage,
      run.play.send({ retry: true }).ok,
      run.play.frame.view.campaign.coins,
    ];
  };
  expect([struck(true), struck(false)]).toEqual([
    [12.5, true, 0],
    [25, false, 50],
  ]);
});

it('adds one law with each tier', () => {
  const laws = range(11).map((tier) => begin(game, 1, { tier }).tuning.descent.laws);
  const changed = laws
    .slice(1)
    .map((each, below) => Object.keys(each).filter((law) => each[law] !== laws[below][law]));
  expect(changed.map(({ length }) => length)).toEqual(Array(10).fill(1));
  expect(new Set(changed.flat()).size).toBe(10);
});

it('takes a trap back in a restless house', () => {
  const heldAt = (tier) => {
    const run = staged(hall('^......1'), { monsters: ['giant'], settings: { tier } });
    run.hold({ move: [1, 0] }, 30);
    return run.hold({}, 1100).traps[0].hunter;
  };
  expect([2, 3].map(heldAt)).toEqual([0, null]);
});

it.each([
  { choose: 1 },
  { choose: 0 },
  { go: 5 },
  { go: -1 },
  { go: 'shop' },
  { loop: true },
  { retry: true },
  { hold: ['snare'] },
  { perk: 1 },
])('refuses %j, and changes nothing', (line) => {
  const play = typist(begin(game));
  const before = JSON.stringify(play.run.snapshot());
  expect(play.send(line)).toMatchObject({ ok: false, text: [expect.stringMatching(/\w+/)] });
  expect(JSON.stringify(play.run.snapshot())).toBe(before);
});

it.each([{ tier: 11 }, { character: 'nobody' }, { assist: 'maybe' }, { weapon: 'ksg' }])(
  'refuses the setting %j by name',
  (settings) => expect(() => game.options(settings)).toThrow(Object.keys(settings)[0]),
);
