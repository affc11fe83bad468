// What fuzzing has found: each was once let through, and then crashed or could not be saved again.

import { expect, it } from 'vitest';
import { isDaily } from '../../src/core/records/daily.ts';
import { readSave, writeSave } from '../../src/core/storage/save.ts';
import { game as labyrinth } from '../../src/games/labyrinth/index.ts';
import { manuscriptOf } from '../../src/games/quest/authoring/editing/manuscript.ts';
import { rewritten } from '../../src/games/quest/authoring/editing/rewrite.ts';
import { readSource } from '../../src/games/quest/authoring/source.ts';
import { game as traphouse } from '../../src/games/traphouse/index.ts';
import { game as deep } from '../../src/games/wizert/deep.ts';
import { game as wizert } from '../../src/games/wizert/index.ts';
import { floorAt } from '../../src/games/wizert/rules/deep/stock.ts';
import { battle, roadside } from '../support/campaign.ts';
import { quest } from '../support/quest.ts';
import { arranged, begin, reloaded, STAMP } from '../support/runs.ts';
import { tinyWorld } from '../support/sessions.ts';

it('refuses a count that has no room to go up', () => {
  const run = begin(traphouse);
  const full = Number.MAX_SAFE_INTEGER;
  const save = { ...JSON.parse(writeSave(run, STAMP)), turn: full };
  expect(() => readSave(JSON.stringify(save))).toThrow('"turn"');
  expect(() => arranged(run, (state) => Object.assign(state, { tick: full }))).toThrow('tick');
});

it.each(['otyughs', 'pits', 'thieves', 'shadows'])('loads a maze with endless %s', (name) => {
  const run = begin(labyrinth, 1, { [name]: '9'.repeat(20) });
  expect(reloaded(run).hash()).toBe(run.hash());
});

it("refuses a campaign's map with a lane too many", () => {
  const widen = ({ chart: { rows } }) => rows[7].push(rows[7][0]);
  expect(() => roadside([], widen)).toThrow('its map leads nowhere');
});

it('refuses plays to take back that could not have been paid for', () => {
  const play = battle({ hand: ['spite', 'spite'], heroes: [{ kind: 'boar', hp: 99, maxHp: 99 }] });
  for (const line of ['1 a', '1 a']) expect(play.send(line).ok).toBe(true);
  expect(reloaded(play.run).view().canUndo).toBe(true);
  const impoverish = ({ slate }) => Object.assign(slate.board.field, { mana: 0 });
  expect(() => arranged(play.run, impoverish)).toThrow('its screen does not fit');
});

it("refuses a grimoire that is open at a merchant's who cannot be paid", () => {
  const scenes = [
    { is: 'grimoire', edit: 'erase', optional: true },
    { is: 'merchant', cards: [], relics: [], erases: true },
  ];
  const holding = (gold) => roadside(scenes, ({ board }) => Object.assign(board.field, { gold }));
  expect(holding(500).send('1').ok).toBe(true);
  expect(() => holding(0)).toThrow('its screen does not fit');
});

it("refuses the Deep's last floor without its boss, as its stairs lead nowhere", () => {
  const run = begin(deep);
  const atBottom = (change) =>
    arranged(run, (state) => {
      const depth = run.tuning.floors.length - 1;
      const floor = floorAt(state, depth, run.tuning);
      Object.assign(state, { depth, floor, place: floor.start });
      change(floor.rooms[floor.stairs]);
    });
  expect(atBottom(() => {}).isFinished).toBe(false);
  expect(() => atBottom((room) => Object.assign(room, { lair: null }))).toThrow('its floor');
});

it.each(['? about', 'items: &some {key}\nthings: *some'])(
  'edits a text that has a name with no colon: %j',
  (line) => {
    const text = `title: Old\n${line}\n`;
    const story = { ...manuscriptOf(readSource(text).data), title: 'New' };
    expect(manuscriptOf(readSource(rewritten(text, story)).data)).toEqual(story);
  },
);

it('takes no day of the year 0 for a daily', () => {
  expect(isDaily(deep, begin(deep, 'daily-0000-01-01.deep').start)).toBe(false);
});

it('offers to eat what an event guards only once it has been taken', () => {
  const world = `${tinyWorld('Bun').replace('points: 5', 'heals: 1')}
  bump: {do: jump, text: Ouch., hurts: 1}
  prize: {do: take coin, text: It is yours.}`;
  const play = quest(world, ['jump', 'west']);
  const isOffered = () => play.frame.choices.some(({ command }) => command === 'eat coin');
  expect(isOffered()).toBe(false);
  play.send('take coin');
  expect(isOffered()).toBe(true);
});

it("refuses a hunt's stairs in a room that holds something", () => {
  const run = begin(wizert, 1, { mode: 'rabid' });
  const potionOn = ({ cells }) => cells.findIndex(({ potion }) => potion);
  for (const move of [
    (state) => Object.assign(state, { exit: potionOn(state.hunt.floors[0]) }),
    ({ hunt: { floors } }) => Object.assign(floors[1], { exit: potionOn(floors[1]) }),
  ])
    expect(() => arranged(run, move)).toThrow('its stairs are in the wrong room');
});

it('saves a walk of over a million steps in the Deep', () => {
  const run = arranged(begin(deep), (state) => Object.assign(state, { steps: 1_000_001 }));
  expect(reloaded(run).hash()).toBe(run.hash());
});
