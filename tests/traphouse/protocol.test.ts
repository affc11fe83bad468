import { expect, it } from 'vitest';
import { heading } from '../../src/games/traphouse/rules/geometry.ts';
import { sandbox } from '../support/command.ts';
import { range } from '../support/runs.ts';
import { onRange } from '../support/traphouse.ts';

const RANGE = ['traphouse', '--mode', 'range', '--seed', '1'];

it('runs the range through the real command, saved in mid-shot and replayed', () => {
  const { frames } = sandbox();
  const flags = [...RANGE, '--weapon', 'm1911', '--targets', 'skeleton,giant', '--save', 'a.json'];
  const [{ view }, fired] = frames(flags, ['{"hold":["fire"],"ticks":3}']);
  expect(view.player).toMatchObject({
    hp: 100,
    stamina: 500,
    weapon: 'm1911',
    clip: 10,
    reserve: null,
  });
  expect(
    view.monsters.map(({ kind, x, y }) => [kind, x - view.player.x, y - view.player.y]),
  ).toEqual([
    ['skeleton', 200, 0],
    ['giant', 260, 0],
  ]);
  expect(fired).toMatchObject({ turn: 3, events: [{ kind: 'shot' }], view: { tick: 3, level: 1 } });

  const [, landed] = frames([...flags, '--record', 'r.json'], ['{"ticks":20}']);
  expect(landed.events).toMatchObject([{ kind: 'hit', monster: view.monsters[0].id, damage: 10 }]);
  expect(frames(['replay', 'r.json'])).toMatchObject([{ game: 'traphouse', turn: 23 }]);
});

it.each([
  ['--mode range --weapon spoon', 'm1911, desert-eagle'],
  ['--mode range --targets skeleton,dragon', 'cannot be "dragon"'],
  ['--weapon ksg', 'Add --mode range'],
  ['--save a.json', 'need --json'],
])('refuses "traphouse %s"', (words, cause) => {
  expect(sandbox().run(['traphouse', ...words.split(' ')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

it('opens the arcade at the range, with its settings', async () => {
  const line = await sandbox()
    .begin([...RANGE, '--weapon', 'ksg', '--port', '0', '--no-open'])
    .line();
  expect(line).toMatch(/\/#\/traphouse\?mode=range&weapon=ksg&seed=1$/);
});

it.each([
  ['', 'one JSON object'],
  ['fire', 'one JSON object'],
  ['[1,0]', 'one JSON object'],
  ['{"move":[2,0]}', '"move" must be'],
  ['{"move":[1]}', '"move" must be'],
  ['{"aim":"north"}', '"aim" must be'],
  ['{"aim":1e999}', '"aim" must be'],
  ['{"hold":["fire","dance"]}', '"hold" must be'],
  ['{"hold":["fire"],"ticks":3601}', '"ticks" must be'],
  ['{"ticks":0.5}', '"ticks" must be'],
  ['{"potion":6}', '"potion" must be'],
  ['{"perk":1,"ticks":5}', 'No perks are on offer'],
  ['{"again":true}', 'you are alive'],
  ['{"__proto__":1}', 'no field "__proto__"'],
])('refuses %j and changes nothing', (line, cause) => {
  const { play } = onRange();
  const before = JSON.stringify(play.run.snapshot());
  expect(play.send(line)).toMatchObject({ ok: false, text: [expect.stringContaining(cause)] });
  expect(JSON.stringify(play.run.snapshot())).toBe(before);
});

it('keeps the aim until it is changed, and presses four buttons once a line', () => {
  const run = onRange('ksg');
  run.tick({ aim: -90 });
  expect(run.tick({ hold: ['swap', 'dodge'], ticks: 100 }).player).toMatchObject({
    aim: 270,
    weapon: 'm1911',
  });
  expect([run.events('swapped').length, run.events('dodged').length]).toEqual([1, 1]);
});

it('has 1,200 px of range each way, and a lever that wakes the targets', () => {
  for (const move of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    const run = onRange();
    const from = run.player;
    const to = run.tick({ move, ticks: 600 }).player;
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeGreaterThanOrEqual(1200);
  }
  const run = onRange('m1911', ['skeleton']);
  const { monsters } = run.view;
  run.until(({ prompt }) => prompt?.kind === 'lever', { move: [-1, -1] });
  expect(run.view.monsters).toEqual(monsters);
  expect(run.tick({ hold: ['use'], ticks: 10 }).monsters[0].stance).not.toBe('asleep');
});

it('works out its own sines to within a rounding error', () => {
  for (const angle of range(3600)) {
    const { x, y } = heading(angle);
    expect(
      Math.hypot(x - Math.cos((angle * Math.PI) / 1800), y - Math.sin((angle * Math.PI) / 1800)),
    ).toBeLessThan(1e-14);
  }
});
