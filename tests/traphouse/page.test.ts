// What the page says and offers, as far as that needs no browser.

import { expect, it } from 'vitest';
import { duelName } from '../../src/core/records/rivals.ts';
import { game } from '../../src/games/traphouse/campaign.ts';
import { locks } from '../../src/games/traphouse/campaign-locks.ts';
import { lootEffect } from '../../src/games/traphouse/text/loot.ts';
import { mapInWords } from '../../src/games/traphouse/text/map.ts';
import { Bulletin } from '../../src/games/traphouse/web/hud/bulletin.ts';
import { waysOnward } from '../../src/games/traphouse/web/menus/onward.ts';
import { dummy, hall, staged, TABLE } from '../support/descent.ts';
import { begin, range } from '../support/runs.ts';

it.each([
  ['last-gasp', 'Killing a monster sets off a blast for 22 damage'],
  ['wildfire', 'Killing a burning monster leaves fire on the floor'],
  ['hot-lead', 'Shooting a monster sets fire to it, at most once a second'],
  [
    'live-wire',
    'Hitting a monster with a trap shocks up to 3 monsters for 18 damage, at most once every 0.6 seconds',
  ],
])('puts %s into a plain sentence', (perk, words) => {
  expect(lootEffect(perk, TABLE)).toBe(words);
});

it('counts the rooms that lie the same way on the map', () => {
  const room = (id, col, visited) => ({ id, col, row: 0, cols: 9, rows: 9, visited });
  const rooms = [room(0, 0, true), room(1, 20), room(2, 40), room(3, -20)];
  expect(mapInWords({ rooms, room: 0 })).toBe(
    '1 room visited. 2 new rooms to the east. A new room to the west.',
  );
});

it('leaves most of a fight free of tips that are ignored', () => {
  const { run } = staged(hall('..1'), { monsters: [dummy()] }).play;
  const view = { ...run.view(), gates: [{}] };
  const bulletin = new Bulletin(view, TABLE, { controls: { peek: () => [{}] } });
  const shown = range(3600).filter((tick) => {
    bulletin.hear({ ...view, tick }, []);
    return bulletin.lesson.value;
  });
  expect(shown.length).toBeGreaterThan(600);
  expect(shown.length).toBeLessThan(1800);
});

it('offers the same duel first, and then a house with nothing that is locked', () => {
  const run = begin(game, 1, { character: 'wisp', tier: 3 });
  const profile = { host: { freshId: () => 'next' } };
  const ways = waysOnward({ profile, run }, true, locks.all);
  const [rematch, fresh] = ways.map(({ open }) => open().slot.run.start);
  expect(ways.map(({ label }) => label)).toEqual(['Rematch', 'New house as Rook']);
  expect(duelName(game.id, rematch)).toBe(duelName(game.id, run.start));
  expect(fresh.options).toMatchObject({ character: 'rook', tier: 0 });
});
