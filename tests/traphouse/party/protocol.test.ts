import { expect, it } from 'vitest';
import { tableIdOf } from '../../../src/core/records/tables.ts';
import { Playback, readReplay, writeReplay } from '../../../src/core/replay/replay.ts';
import { BUTTONS, IDLE } from '../../../src/games/traphouse/rules/input.ts';
import { start } from '../../../src/index.ts';
import { gameOf, party, partyIn } from '../../support/party.ts';
import { arranged, begin, reloaded, typist } from '../../support/runs.ts';

const MODES = ['campaign', 'run', 'easy'];

it.each(MODES)('moves each hunter of %s by his own object', async (mode) => {
  const run = await start('traphouse', { mode, players: '3', seed: 1 });
  const before = run.frame.view.players;
  const line = {
    players: [{ move: [1, 0] }, { aim: 90, hold: ['fire'] }, { move: [0, 1] }],
    ticks: 10,
  };
  const { view, events, turn, understood } = run.send(JSON.stringify(line));
  expect([turn, JSON.parse(understood), view.player]).toEqual([10, line, view.players[0]]);
  expect(
    view.players.map(({ x, y, aim, seat }) => [x > before[seat].x, y > before[seat].y, aim]),
  ).toEqual([
    [true, false, 0],
    [false, false, 90],
    [false, true, 0],
  ]);
  expect(events).toContainEqual(expect.objectContaining({ kind: 'shot', hunter: 1 }));
});

it.each([
  [2, { move: [1, 0] }, 'is for 1 hunter, and the party has 2'],
  [2, { players: [{}] }, 'is for 1 hunter, and the party has 2'],
  [2, { players: [] }, 'is for 0 hunters'],
  [2, { players: [{}, {}, {}] }, 'is for 3 hunters'],
  [1, { players: [{}, {}] }, 'is for 2 hunters, and the party has 1'],
  [2, { players: 2 }, 'must be a list of objects'],
  [2, { players: null }, 'must be a list of objects'],
  [2, { players: [{}, null] }, 'must be a list of objects'],
  [2, { players: [{}, {}], aim: 5 }, '"aim" belongs in one of the objects'],
  [2, { players: [{ move: [1, 0] }, { move: [2, 0] }] }, '"move" must be'],
  [2, { players: [{ ticks: 2 }, { ticks: 3 }] }, 'Give it once'],
  [2, { players: [{ move: [1, 0] }, { perk: 1 }] }, 'No perks are on offer'],
])('in a party of %i refuses %j, and changes nothing', (size, line, reason) => {
  const play = typist(party(size));
  const before = play.run.hash();
  expect(play.send(line)).toMatchObject({
    ok: false,
    turn: 0,
    text: [expect.stringContaining(reason)],
  });
  expect(play.run.hash()).toBe(before);
});

it('takes a list of one from a hunter alone, and "ticks" from inside a list', () => {
  expect(typist(party(1)).send({ players: [{ ticks: 7 }] }).turn).toBe(7);
});

it('offers choices that are all accepted, each hunter its own, and his own perks', () => {
  const stairs = partyIn('stairs', 2);
  const { choices } = typist(stairs).frame;
  for (const { command } of choices) expect(typist(stairs.copy()).send(command).ok).toBe(true);
  const down = choices.find(({ label }) => label.startsWith('Moon: Go down'));
  const perks = typist(stairs).send(down.command).choices;
  expect(perks.map(({ label }) => label.split(':')[0]).join()).toBe(
    'Star,Star,Star,Moon,Moon,Moon',
  );
});

it.each([
  [{ players: 0 }, 'from 1 to 4'],
  [{ players: 5 }, 'from 1 to 4'],
  [{ players: 'two', mode: 'campaign' }, 'from 1 to 4'],
  [{ players: 2, mode: 'range' }, 'The range is for one'],
  [{ players: 2, friends: 'wisp' }, '--friends is for --mode campaign'],
  [{ players: 2, mode: 'campaign', friends: 'wisp,wisp' }, 'names too many'],
  [{ players: 2, mode: 'campaign', friends: 'bob' }, 'Choose from: rook'],
])('refuses the settings %j', (settings, reason) =>
  expect(start('traphouse', settings)).rejects.toThrow(reason),
);

it('fills the seats with whoever is not in the party yet', () => {
  const { players } = party(4, { character: 'ladle', friends: 'ladle' }).view();
  expect(players.map(({ character }) => character)).toEqual(['ladle', 'ladle', 'rook', 'bodkin']);
});

it.each(MODES)(
  'makes a party of one in %s the game for one, and gives each size a table',
  (mode) => {
    const game = gameOf(mode);
    expect(party(1, { mode }).snapshot()).toStrictEqual(begin(game, 1, { mode }).snapshot());
    const tables = [1, 2, 3, 4].map((players) => tableIdOf(game, game.options({ mode, players })));
    expect(new Set(tables.map((table) => JSON.stringify(table))).size).toBe(4);
  },
);

it("keeps one table for a party's size, whoever is in it", () => {
  const game = gameOf('campaign');
  const [one, other] = ['rook', 'wisp'].map((character) => game.options({ character, players: 2 }));
  expect(tableIdOf(game, one)).toEqual(tableIdOf(game, other));
  expect(game.labelOf(one)).toBe('campaign, party of 2, tier 0');
});

it('records a tick for each hunter, and refuses one for a party of another size', () => {
  const input = {
    ...IDLE,
    buttons: BUTTONS.trap | BUTTONS.fire,
    friends: [{ ...IDLE, moveX: 50 }],
  };
  const run = party(2);
  run.play(input);
  expect(new Playback(run.game, readReplay(writeReplay(run))).finish().hash()).toBe(run.hash());
  expect(party(1).play(input)).toEqual({ ok: false, refusal: 'wrong-party' });
});

it('has a hash that a reload keeps, and that the least change to the state alters', () => {
  const run = party(4);
  const changed = arranged(run, ({ players }) => players[3].guns[1].clip--);
  expect(reloaded(run).hash()).toBe(run.hash());
  expect(changed.hash()).not.toBe(run.hash());
});

it.each([
  ['a seat too few', ({ players }) => players.pop()],
  ['a fallen hunter who is no ghost', ({ players }) => Object.assign(players[1], { hp: 0 })],
])('refuses a save with %s', (_, change) => expect(() => arranged(party(3), change)).toThrow());
