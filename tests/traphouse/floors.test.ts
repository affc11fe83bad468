import { describe, expect, it } from 'vitest';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { EDITIONS } from '../../src/games/traphouse/content/tuning.ts';
import { game } from '../../src/games/traphouse/index.ts';
import { drawMonster, generateFloor } from '../../src/games/traphouse/rules/floors.ts';
import { drawLoot } from '../../src/games/traphouse/rules/loot.ts';
import { arranged, begin, range, reloaded } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { botPlays, shooter } from '../support/traphouse.ts';

const tuning = EDITIONS.run[1];
const middleOf = (room) => ({
  x: (room.col + room.cols / 2) * 40,
  y: (room.row + room.rows / 2) * 40,
});

/** Every tile that can be walked to from the spawn room, found without the game's own search. */
function survey({ rooms, corridors }) {
  const key = (col, row) => row * 1000 + col;
  const open = new Set();
  for (const area of [...corridors, ...rooms]) {
    for (let down = 0; down < area.rows; down++) {
      for (let across = 0; across < area.cols; across++) {
        if ('.^*'.includes(area.tiles?.[down][across] ?? '.'))
          open.add(key(area.col + across, area.row + down));
      }
    }
  }
  const keyAt = ({ x, y }) => key(Math.floor(x / 40), Math.floor(y / 40));
  const reached = new Set([keyAt(middleOf(rooms[0]))]);
  for (const tile of reached) {
    for (const step of [1, -1, 1000, -1000]) if (open.has(tile + step)) reached.add(tile + step);
  }
  return { cutOff: open.size - reached.size, reaches: (place) => reached.has(keyAt(place)) };
}

/** Puts the player just inside a room, on the plain floor by its north door. */
function inRoom(seed, pick, change = () => {}, mode = 'run') {
  return arranged(begin(game, seed, { mode }), (state) => {
    change(state);
    const room = pick(state.floor.rooms);
    Object.assign(state.players[0], { x: middleOf(room).x, y: (room.row + 1.5) * 40 });
  });
}

const ofKind = (kind) => (rooms) => rooms.find((room) => room.kind === kind);

it('over many seeds, everything can be reached and every monster rises in the open, far away', () => {
  const used = new Set();
  const faults = [];
  let risen = 0;
  for (const seed of range(sample(10_000, 250))) {
    const level = 1 + (seed % 9);
    const run = begin(game, seed);
    const { state } = run.snapshot();
    Object.assign(state, { level, floor: generateFloor(state.houseSeed, level, tuning) });
    const { rooms } = state.floor;
    const { cutOff, reaches } = survey(state.floor);
    const count = (kind) => rooms.filter((room) => room.kind === kind).length;
    const check = (holds, what) => holds || faults.push(`seed ${seed}: ${what}`);
    check(cutOff === 0, 'tiles are cut off');
    check(rooms.length >= 9 && rooms.length <= 13, 'rooms');
    check(
      rooms[0].waves.length === 0 && !/[^.#o]/.test(rooms[0].tiles.join('')),
      'an unsafe start',
    );
    check(
      count('treasure') >= 2 &&
        count('boss') === Number(level % 3 === 0) &&
        count('boss') + count('stairs') === 1,
      'kinds',
    );
    for (const room of rooms) {
      if (room.kind === 'fight') used.add(room.tiles.join());
      else check(reaches(middleOf(room)), `the middle of a ${room.kind} room`);
      check(
        level >= 7 || room.kind === 'boss' || !room.waves.flat().includes('demon'),
        'an early Demon',
      );
    }

    const fights = rooms.filter((room) => room.waves.length > 0);
    const room = fights[seed % fights.length];
    Object.assign(state.players[0], { x: middleOf(room).x, y: (room.row + 1.5) * 40 });
    for (const _ of range(45)) {
      for (const event of run.play(game.format.readInput('0,0,0,0')).events) {
        if (event.kind !== 'marked') continue;
        risen++;
        check(
          reaches(event) &&
            Math.hypot(event.x - state.players[0].x, event.y - state.players[0].y) >= 170,
          'a mark',
        );
      }
    }
  }
  expect(faults).toEqual([]);
  expect(used.size).toBeGreaterThanOrEqual(20);
  expect(risen).toBeGreaterThan(sample(40_000, 1000));
});

it('every design has somewhere for a monster to rise, wherever the player stands', () => {
  const { fight, stairs, boss } = tuning.designs;
  for (const [name, rows] of Object.entries({ ...fight, ...stairs, ...boss })) {
    const tiles = rows.flatMap((line, row) => [...line].map((tile, col) => ({ tile, col, row })));
    for (const stand of tiles) {
      // He may be anywhere on his tile, so up to 29 px nearer or further.
      const spots = tiles.filter(({ tile, col, row }) => {
        const apart = Math.hypot(col - stand.col, row - stand.row) * 40;
        return tile === '.' && apart >= 170 + 29 && apart <= 520 - 29;
      });
      expect(spots.length, name).toBeGreaterThan(3);
    }
  }
});

describe('over 100,000 draws', () => {
  function expectShares(draws, percents) {
    expect(new Set(draws)).toEqual(new Set(Object.keys(percents)));
    for (const [id, percent] of Object.entries(percents)) {
      const deviation = Math.sqrt(1000 * percent * (1 - percent / 100));
      expect(
        Math.abs(draws.filter((drawn) => drawn === id).length - 1000 * percent),
        id,
      ).toBeLessThan(4 * deviation);
    }
  }

  it('loot keeps its shares', () => {
    expectShares(drawLoot(Dice.seeded('loot'), tuning, 100_000), {
      'desert-eagle': 15,
      mp40: 10,
      m14: 5,
      ksg: 4,
      ak47: 4,
      minigun: 2,
      l96a1: 2,
      barrett: 2,
      sword: 5,
      health: 15,
      speed: 10,
      stamina: 10,
      attack: 8,
      time: 7,
      refill: 1,
    });
  });

  it('families keep their shares, on the first floor and when all have come', () => {
    const dice = Dice.seeded('spawns');
    const draw = (level) => range(100_000).map(() => drawMonster(dice, level, tuning));
    expectShares(draw(1), { skeleton: 60, 'black-widow': 30, giant: 10 });
    const deep = draw(9);
    expect(new Set(deep).size).toBe(10);
    const familyOf = (kind) =>
      /skeleton|zombie|void/.test(kind)
        ? 'bones'
        : /widow|hunts|taran/.test(kind)
          ? 'spiders'
          : 'ogres';
    expectShares(deep.map(familyOf), { bones: 60, spiders: 30, ogres: 10 });
    expect(deep.filter((kind) => kind === 'scherik').length).toBeLessThan(200);
  });
});

it('brings more monsters on deeper floors, and Demons outside their rooms from floor 7', () => {
  const monstersOn = (level) =>
    range(50).flatMap((seed) =>
      generateFloor(seed, level, tuning).rooms.flatMap((room) => room.waves.flat()),
    );
  expect(monstersOn(4).length).toBeGreaterThan(1.5 * monstersOn(1).length);
  expect(monstersOn(7)).toContain('demon');
});

it('shows only the rooms visited and their neighbours, and not what they hold', () => {
  const run = begin(game, 1);
  expect(run.view().rooms.length).toBeLessThanOrEqual(5);
  expect(JSON.stringify(run.view())).not.toMatch(/skeleton|waves|houseSeed/);
});

it('locks a room until it is clear, which a Field Medic is the better for', () => {
  const hurtMedic = (state) =>
    Object.assign(state.players[0], { hp: 50, perks: { 'field-medic': 1 } });
  const run = shooter(inRoom(1, ofKind('fight'), hurtMedic));
  const room = run.tick().rooms.find(({ id }) => id === run.view.room);
  const [gate] = run.view.gates;
  const pushing = arranged(run.play.run, (state) => {
    const { x, y } = middleOf(gate);
    const inward = [Math.sign(middleOf(room).x - x), Math.sign(middleOf(room).y - y)];
    Object.assign(state.players[0], { x: x + 40 * inward[0], y: y + 40 * inward[1] });
  });
  const before = pushing.view().player;
  const move = [Math.sign(middleOf(gate).x - before.x), Math.sign(middleOf(gate).y - before.y)];
  const after = shooter(pushing).tick({ move, hold: ['dodge'], ticks: 40 }).player;
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBe(8);

  const events = botPlays(run.play.run, ({ gates }) => gates.length === 0);
  expect(events.slice(-2)).toMatchObject([{ kind: 'cleared' }, { kind: 'healed', amount: 4 }]);
});

it('starts a monster again elsewhere if the player stands on its mark', () => {
  const run = shooter(inRoom(1, ofKind('fight')));
  run.until(({ marks }) => marks.length > 0);
  const [{ id, x, y }] = run.view.marks;
  const standing = shooter(
    arranged(run.play.run, (state) => Object.assign(state.players[0], { x, y })),
  );
  standing.until(() => standing.events('risen').some(({ monster }) => monster === id));
  for (const risen of standing.events('risen'))
    expect(Math.hypot(risen.x - x, risen.y - y)).toBeGreaterThanOrEqual(90);
});

it.each([
  [{}, 2],
  [{ 'treasure-nose': 1 }, 3],
])('a chest gives what was put in it, once, and stops its traps (%j)', (perks, count) => {
  const run = shooter(
    arranged(begin(game, 1), (state) =>
      Object.assign(state.players[0], middleOf(ofKind('treasure')(state.floor.rooms)), { perks }),
    ),
  );
  expect(run.tick().traps).not.toEqual([]);
  const { items, traps, rooms, room } = run.tick({ hold: ['use'] });
  expect(items.map(({ loot }) => loot)).toEqual(
    ofKind('treasure')(begin(game, 1).spoil().rooms).chest.slice(0, count),
  );
  expect([traps, rooms.find(({ id }) => id === room).chest]).toEqual([[], 'open']);
});

describe('the stairs', () => {
  const onStairs = (level = 1, phase = 'clear') =>
    shooter(
      arranged(begin(game, 1), (state) => {
        const room = Object.assign(ofKind('stairs')(state.floor.rooms), { phase });
        Object.assign(state.players[0], middleOf(room));
        state.level = level;
      }),
    );

  it('are shut until their room is clear', () => {
    expect(onStairs(1, 'waiting').tick({ hold: ['use'] }).perks).toEqual([]);
  });

  it('offer three perks, wait for the choice, and lead to the next look', () => {
    const run = onStairs();
    const { perks } = run.tick({ hold: ['use'] });
    expect(new Set(perks.map(({ id }) => id)).size).toBe(3);
    expect(run.play.send({ move: [1, 0] }).ok).toBe(false);
    expect(run.tick({ perk: 2 })).toMatchObject({
      level: 2,
      look: 'crypt',
      perks: [],
      player: { perks: [perks[1]] },
    });
    expect(run.play.send({ perk: 1 }).ok).toBe(false);
  });

  it.each([500, 5000, 1_000_000])('lead to a floor %i that can be played and saved', (level) => {
    const run = onStairs(level - 1);
    run.tick({ hold: ['use'] });
    run.tick({ perk: 1 });
    const deep = shooter(
      arranged(run.play.run, (state) =>
        Object.assign(
          state.players[0],
          middleOf(ofKind('stairs')(state.floor.rooms) ?? ofKind('boss')(state.floor.rooms)),
        ),
      ),
    );
    deep.until(({ killedBy }) => killedBy);
    expect(Number.isSafeInteger(deep.events('hurt')[0].damage)).toBe(true);
    expect(arranged(deep.play.run, () => {}).result()).toMatchObject({
      status: 'lost',
      depth: level,
    });
  });
});

describe('death', () => {
  function standUntilDead(mode) {
    const run = shooter(inRoom(1, ofKind('fight'), undefined, mode));
    run.until(({ killedBy }) => killedBy, {}, 20_000);
    return run;
  }

  it('ends the run, and "again" starts another', () => {
    const { play } = standUntilDead('run');
    for (const line of [{}, { retry: true }])
      expect(play.send(line)).toMatchObject({ ok: false, status: 'lost' });
    expect(play.send({ again: true })).toMatchObject({ ok: true, status: 'playing', turn: 0 });
    expect(play.frame.seed).not.toBe('1');
  });

  it('comes half as fast on Easy, which lets the floor be begun again', () => {
    const [usual, easy] = [standUntilDead('run'), standUntilDead('easy')];
    const wounds = (run) =>
      run
        .events('hurt')
        .slice(0, 8)
        .map(({ damage }) => damage);
    expect(wounds(easy)).toEqual(wounds(usual).map((damage) => damage / 2));
    const { rooms, player, retries } = easy.tick({ retry: true });
    const fresh = begin(game, 1, { mode: 'easy' }).view();
    expect({ rooms, player, retries }).toEqual({
      rooms: fresh.rooms,
      player: fresh.player,
      retries: 1,
    });
  });
});

describe('a bot that sees only the view', () => {
  it('clears floors and kills a Demon in 20 to 60 seconds, and its recording replays exactly', () => {
    const run = begin(game, 1);
    const events = botPlays(run, ({ level }) => level === 4);
    const [rose, fell] = ['risen', 'killed'].map(
      (kind) => events.find((event) => event.kind === kind && event.breed === 'demon').tick,
    );
    expect((fell - rose) / 60).toBeGreaterThanOrEqual(20);
    expect((fell - rose) / 60).toBeLessThanOrEqual(60);
    const again = new Playback(game, readReplay(writeReplay(run))).finish();
    expect(JSON.stringify(again.snapshot())).toBe(JSON.stringify(run.snapshot()));
  });

  it('can be saved anywhere in its run, and goes on with the same bullets in flight', () => {
    const run = begin(game, 2);
    let copy = reloaded(run);
    let inFlight = 0;
    botPlays(run, (view) => {
      copy.play(game.format.readInput(run.recording.inputs.at(-1)));
      if (view.tick % 97 !== 0) return false;
      expect(JSON.stringify(copy.view())).toBe(JSON.stringify(view));
      copy = reloaded(copy);
      inFlight += Math.min(copy.view().bullets.length, copy.view().missiles.length);
      return view.level === sample(4, 2);
    });
    expect(inFlight).toBeGreaterThan(sample(10, 0));
  });
});

it.each([
  ['inside a wall', (state) => (state.players[0].x = 1)],
  ['never could', (state) => state.players[0].guns[0].clip++],
  ['does not hold together', (state) => state.floor.rooms[1].tiles.pop()],
  ['does not hold together', (state) => (state.room = 99)],
  ['"state.players.0.blade"', (state) => (state.players[0].blade = 'spoon')],
  ['ending does not fit', (state) => (state.players[0].hp = 0)],
])('refuses an impossible save: %s', (message, change) => {
  expect(() => arranged(begin(game, 1), change)).toThrow(message);
});
