import { expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { bots } from '../../src/games/wizert/bots/index.ts';
import { EDITIONS } from '../../src/games/wizert/content/tuning.ts';
import { game } from '../../src/games/wizert/index.ts';
import { arranged, begin, range, typist } from '../support/runs.ts';

const hunt = (seed) => begin(game, seed, { mode: 'rabid' });

/** In the north-west corner of the first floor, with this to the east and a potion to the south. */
function facing(cell, enemyHp, change = () => {}) {
  return typist(
    arranged(hunt('1'), (state) => {
      const { cells } = state.hunt.floors[0];
      Object.assign(state, { place: 0, cameFrom: 0, start: 0, exit: 24 });
      for (const [place, holds] of [
        [0, {}],
        [1, cell],
        [5, { potion: 'health' }],
        [24, {}],
      ]) {
        cells[place] = { room: cells[place].room, ...holds };
        state.rooms[place] = {
          enemyHp: place === 1 ? enemyHp : 0,
          hasPotion: place === 5,
          seen: false,
        };
      }
      change(state);
    }),
  );
}

it('gives a cue at each door and a draught, and a rabid enemy sounds like any other', () => {
  const plain = facing({ enemy: 'orc' }, 5).frame;
  expect(plain.view.hunt.senses).toEqual({
    doors: { east: 'orc', south: 'potion' },
    draught: ['south', 'east'],
  });
  expect(plain.text).toContain('South: a glimmer. East: snoring.');
  expect(facing({ enemy: 'orc', rabid: true }, 17).frame).toEqual(plain);
});

it('signals a big blow a turn ahead, which Ward throws back, and then rests', () => {
  const play = facing({ enemy: 'banshee', rabid: true }, 20);
  expect(play.send('east').events.at(-1)).toMatchObject({
    kind: 'signalled',
    beat: 'big',
    damage: 10,
  });
  expect(play.send('w').view).toMatchObject({
    hp: 15,
    mp: 22,
    enemy: { name: 'Rabid Banshee', hp: 17 },
  });
  expect(play.send('heal').view).toMatchObject({ hp: 20, mp: 19 });
  play.send('attack');
  expect(play.send('attack').view.hp).toBe(5);
});

it('always lets him flee from an enemy that is winding up', () => {
  for (const seed of range(20)) {
    const play = facing({ enemy: 'banshee' }, 8);
    const run = arranged(play.run, () => {});
    for (const _roll of range(seed)) run.context.dice.fraction();
    run.play('east');
    expect(run.play('flee').events[0]).toMatchObject({ kind: 'fled', escaped: true });
  }
});

it('offers three boons on the stairs, and then the next floor', () => {
  const play = facing({}, 0, (state) => Object.assign(state, { exit: 1, hp: 5, mp: 5 }));
  expect(play.send('east').choices).toHaveLength(3);
  expect(play.send('south').ok).toBe(false);
  const { view } = play.send('2');
  expect(view.hunt).toMatchObject({ floor: 2, boons: [expect.anything()], offers: [] });
  expect(Math.min(view.hp - 11, view.mp - 15)).toBe(0);
});

it('keeps Ward out of Classic, and offers the hunt at the start and after a win', () => {
  const classic = typist(begin(game, '1'));
  expect(classic.send('ward').ok).toBe(false);
  expect(classic.send('rabid').view.hunt.floor).toBe(1);
  const won = range(20)
    .map((seed) => letBotPlay(begin(game, seed), bots, 'skilled'))
    .find((run) => run.result().status === 'won');
  expect(typist(won).send('2').view.hunt.floor).toBe(1);
});

it('can be won on every design, however it is turned, and shows the maps and the par at the end', () => {
  const seen = EDITIONS.rabid[1].hunt.floors.map(() => new Set());
  for (const seed of range(1000)) {
    const run = letBotPlay(hunt(seed), bots, 'skilled');
    const {
      ending,
      hunt: { maps, par },
    } = run.view().summary;
    expect(ending, `seed ${seed}`).toBe('escaped');
    expect(par).toBeGreaterThan(20);
    for (const [floor, { rows }] of maps.entries()) seen[floor].add(rows.join());
    expect(maps[2].rows.join()).toContain('Q');
  }
  expect(seen.map(({ size }) => size)).toEqual([24, 24, 24]);
});
