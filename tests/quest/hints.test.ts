import { describe, expect, it } from 'vitest';
import { Run } from '../../src/core/sim/run.ts';
import { game } from '../../src/games/quest/index.ts';
import { followHints, KINGDOM, LATER_WORLDS, quest, SHIPPED, said } from '../support/quest.ts';
import { typist } from '../support/runs.ts';

const MOON = SHIPPED.find(({ id }) => id === 'moon-hiccups');

const street = (goal) => `
title: Two Bells
map: far a b c yard near
start: yard
places: {far: Far., a: A., b: B., c: C., yard: Yard., near: Near.}
things: {gong: {in: far}, bell: {in: near}}
events:
  gong: {do: ring gong, text: Bong!${goal}}
  bell: {do: ring bell, text: Ding!}
  end: {do: dance, after: [gong, bell], text: Hooray!, wins: yes}
`;

describe('a hint', () => {
  it('serves the goal on show, though another errand is nearer', () => {
    expect(followHints(quest(street(', goal: Ring the gong.')))[4]).toBe('ring gong');
  });

  it('takes the nearest errand first where no event has a goal', () => {
    expect(followHints(quest(street(''))).slice(0, 2)).toEqual(['east', 'ring bell']);
  });

  it.skipIf(!MOON)('sends Tilly to the boat once the frog has brought it', () => {
    const play = quest(MOON.data, [
      'e. take lamp. e. knock. s. s. w. w. look at hat. e. e. n. n',
      'n. n. e. e. e. s. s. look at leaves. w. w. w. n. n. w. w. give egg to dodo',
      'go to pond. s. rain',
    ]);
    expect(play.frame.view.goal).toMatch(/^Take the boat/);
    expect(said(play.send('hint'))).toContain('walrus');
    expect(followHints(play).slice(0, 3)).toEqual(['enter boat', 'east', 'dance']);
  });

  it.each(LATER_WORLDS)('in $id gives no way that holds from only one place', ({ world }) => {
    const texts = world.deeds.flatMap(({ hint, goal }) => [hint ?? '', goal ?? '']);
    const relative =
      /\b(go|then) (north|south|east|west|up|down)\b|, to the (north|south|east|west)/i;
    expect(texts.filter((text) => relative.test(text))).toEqual([]);
  });
});

it.skipIf(!KINGDOM)('shows the first world alike in both editions', () => {
  const [first, second] = [1, 2].map((edition) =>
    typist(Run.begin(game, '1', { world: KINGDOM.data }, edition)),
  );
  for (const line of followHints(quest(KINGDOM.data)))
    expect(second.send(line).view).toEqual(first.send(line).view);
});
