import { expect, it } from 'vitest';
import { battle, roadside, TABLE } from '../../support/campaign.ts';
import { reloaded, typist } from '../../support/runs.ts';

it('is one loss, with no spoils, when thorns fell the last hero as he fells the villain', () => {
  const play = battle({
    heroes: [{ kind: 'boar', hp: 1, step: 1 }],
    villain: { hp: 1, statuses: { thorns: 5 } },
  });
  expect(play.frame.text).toContain('If the turn ends now: you fall, Boar falls.');
  const { status, events } = play.send('end');
  const outcomes = events.filter(({ kind }) => kind === 'ended' || kind === 'victory');
  expect([status, outcomes]).toEqual(['lost', [{ kind: 'ended', status: 'lost' }]]);
  expect(reloaded(play.run).result().status).toBe('lost');
});

it.each([500, 5000, 1_000_000])('fights act %i in safe integers that survive a save', (act) => {
  const laps = Math.floor((act - 1) / TABLE.acts.length);
  const play = roadside([], (state) => {
    state.act = act;
    state.board.field.heroPercent = laps * laps * TABLE.onwardPercent;
  });
  const healths = play.send('1').view.enemies.map(({ hp }) => hp);
  expect(Math.min(...healths)).toBeGreaterThan(act);
  expect(healths.every(Number.isSafeInteger)).toBe(true);
  expect(typist(reloaded(play.run)).send('end')).toEqual(play.send('end'));
});
