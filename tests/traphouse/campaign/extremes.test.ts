import { describe, expect, it } from 'vitest';
import { dummy, FIRE, hall, staged, TABLE, visiting } from '../../support/descent.ts';
import { arranged, range, reloaded, typist } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';
import { shooter } from '../../support/traphouse.ts';

describe.each([1, 2])('a party of %i', (players) => {
  const line = (first) => (players === 1 ? first : { players: [first, {}] });

  it('has one loss, and no prize, when it falls on the tick that the last boss does', () => {
    const boss = { kind: 'architect', hp: 1, stage: TABLE.breeds.architect.phases.length };
    const duel = staged(hall('..1'), {
      monsters: [boss],
      settings: { players },
      change: (_state, room) => Object.assign(room, { kind: 'boss', waves: [] }),
    });
    const ticks = shooter(reloaded(duel.play.run)).until(({ kills }) => kills > 0, line(FIRE));
    duel.hold(line(FIRE), ticks - 1);
    const doomed = arranged(duel.play.run, (state) => {
      for (const player of state.players) {
        Object.assign(player, { hp: 1, y: player.y + 60 * player.seat });
        const orb = { kind: 'orb', owner: 'wraith', damage: 9, range: 900, vx: -1, vy: 0 };
        state.missiles.push({ ...orb, id: state.nextId++, x: player.x, y: player.y });
      }
    });
    const { status, events, view } = typist(doomed).send(line(FIRE));
    const outcomes = events
      .map(({ kind }) => kind)
      .filter((kind) => ['killed', 'died', 'cleared', 'revived', 'won'].includes(kind));
    expect(outcomes).toEqual(['killed', ...view.players.map(() => 'died')]);
    expect([status, reloaded(doomed).result().status]).toEqual(['lost', 'lost']);
  });
});

it.each([500, 5000, 1_000_000])('has a floor %i that can be played and saved', (level) => {
  const deep = visiting('boss', () => {}, { level });
  deep.until(({ killedBy }) => killedBy, { ticks: 30 });
  expect(Number.isSafeInteger(deep.events('hurt')[0].damage)).toBe(true);
  expect(reloaded(deep.play.run).result()).toMatchObject({ status: 'lost', depth: level });
});

it('skips no spider and no wall with its fastest shot, from any offset', () => {
  const [[gun]] = Object.entries(TABLE.guns).sort(([, a], [, b]) => b.bulletSpeed - a.bulletSpeed);
  for (const offset of range(sample(80, 8))) {
    const run = staged(hall('....1..#.2'), {
      monsters: [dummy('black-widow'), dummy('black-widow')],
      gun,
      change: ({ players: [player] }) => {
        player.x += offset * sample(1, 10);
      },
    });
    run.tick(FIRE);
    run.tick({ ticks: 15 });
    const hits = run.events('hit').filter(({ by }) => by === gun);
    expect(hits.map(({ monster }) => monster)).toEqual([run.view.monsters[0].id]);
  }
});
