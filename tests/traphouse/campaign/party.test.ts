// The rules are written for a party, though no screen or setting makes one yet.

import { expect, it } from 'vitest';
import { game } from '../../../src/games/traphouse/campaign.ts';
import { BUTTONS, IDLE } from '../../../src/games/traphouse/rules/input.ts';
import { dummy, hall, staged } from '../../support/descent.ts';
import { arranged, begin, range, reloaded } from '../../support/runs.ts';

function seat({ players }, place) {
  players.push({ ...structuredClone(players[0]), seat: 1, ...place });
}

const pair = (east, monsters, friend) =>
  staged(hall(east), { monsters, awake: true, change: (state) => seat(state, friend) }).play.run;

const play = (run, first, second, ticks = 1) =>
  range(ticks).flatMap(
    () => run.play({ ...IDLE, ...first, friends: [{ ...IDLE, ...second }] }).events ?? [],
  );

it('says whose a shot and its kill are, and lets it pass through a friend', () => {
  const run = pair('..1', [dummy('skeleton', { hp: 5 })], { x: 200 });
  const events = play(run, {}, { buttons: BUTTONS.fire }, 14);
  expect(events.filter(({ hunter }) => hunter !== undefined)).toMatchObject(
    ['shot', 'hit', 'killed'].map((kind) => ({ kind, hunter: 1 })),
  );
  expect(
    reloaded(run)
      .view()
      .players.map(({ hp }) => hp),
  ).toEqual([100, 100]);
});

it('sends each monster to the nearest hunter who is up, and ends when all have fallen', () => {
  const run = pair('.......1', ['ogre'], { x: 700, hp: 1 });
  const deaths = play(run, {}, {}, 120).filter(({ kind }) => kind === 'died');
  expect([deaths.map(({ hunter }) => hunter), run.result().status]).toEqual([[1], 'playing']);
  play(run, {}, {}, 2000);
  expect(run.result().status).toBe('lost');
});

it('draws everyone into a room as it locks', () => {
  const run = arranged(begin(game), (state) => {
    const { col, cols, row } = state.floor.rooms[1];
    seat(state, { x: (col + cols / 2) * 40, y: (row + 1.5) * 40 });
  });
  play(run, {}, {});
  const { gates, players } = run.view();
  expect(gates).not.toEqual([]);
  expect(players[0]).toMatchObject({ x: players[1].x, y: players[1].y });
});

it('goes down once each has taken a perk', () => {
  const run = arranged(begin(game), (state) => {
    seat(state, { hp: 0 });
    state.floor.rooms[0].kind = 'stairs';
  });
  play(run, { choose: 1 }, {});
  play(run, {}, { perk: 2 });
  expect(run.view().level).toBe(1);
  play(run, { perk: 1 }, {});
  expect(run.view()).toMatchObject({ level: 2, players: [{ perks: [{}] }, { perks: [{}] }] });
  expect(run.view().players[1].hp).toBeGreaterThan(0);
});

it('records a tick for each hunter, and refuses one for a party of another size', () => {
  const input = {
    ...IDLE,
    go: 0,
    buttons: BUTTONS.trap | BUTTONS.fire,
    friends: [{ ...IDLE, choose: 2 }],
  };
  expect(game.format.readInput(game.format.writeInput(input))).toEqual(input);
  expect(begin(game).play(input)).toEqual({ ok: false, refusal: 'wrong-party' });
});
