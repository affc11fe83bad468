import { expect, it } from 'vitest';
import { jsonLines, sandbox } from '../support/command.ts';
import { hintedLines } from '../support/labyrinth.ts';

const SIX = ['5', '5', '3', 'True', '25', '8'];
const SETTINGS = {
  rows: 5,
  cols: 5,
  interconnectivity: 3,
  wrapping: true,
  treasure: 25,
  otyughs: 8,
};

it('is won through the real command, with its six settings as typed', () => {
  const seed = ['1', '2', '3', '4', '5', '6', '7', '8'].find(
    (each) => hintedLines(each, SETTINGS).frame.status === 'won',
  );
  const { stdout, status } = sandbox().run(
    ['labyrinth', ...SIX, '--seed', seed],
    hintedLines(seed, SETTINGS).lines,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/Move, Pick, Shoot or Quit/);
  // The map comes first, so that a tall one cannot push the result off the screen.
  expect(stdout).toMatch(
    /═ your route[\s\S]*you win.*\nScore \d+.*\nFeats earned: Shadow Boxer\.\nType "again"/,
  );
});

it('draws the map in a pipe, and tells it in words when plain', () => {
  const mapped = (...flags) =>
    sandbox().run(['labyrinth', '--seed', '1', ...flags], ['map']).stdout;
  expect(mapped()).toMatch(/@ you/);
  expect(mapped('--plain')).toMatch(/Row \d, column \d: cave .* you are here/);
  expect(mapped('--plain')).not.toMatch(/[@─│]/);
});

it('spoils the same dungeons from bare and from named settings', () => {
  const spoil = (words) =>
    jsonLines(sandbox().run(['spoil', 'labyrinth', ...words, '--seeds', '1..3']).stdout);
  const named = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, String(value)]);
  expect(spoil(SIX)).toEqual(spoil(named));
  expect(spoil(SIX).map(({ cells }) => cells.length)).toEqual([25, 25, 25]);
});

it.each([
  ['3 5 3 true 25 8', /rows.*4 to 25/],
  ['5 26 3 true 25 8', /columns.*4 to 25/],
  ['5 5 17 false 25 8', /interconnectivity.*0 to 16/],
  ['5 5 27 true 25 8', /interconnectivity.*0 to 26/],
  ['5 5 -1 true 25 8', /interconnectivity.*0 to 26/],
  ['5 5 3 maybe 25 8', /wrapping.*true, false/],
  ['5 5 3 true 0 8', /treasure.*1 to 100/],
  ['5 5 3 true 25 0', /otyughs.*1 or more/],
  ['--pits -1', /pits.*0 or more/],
  ['--rows 4.5', /rows.*4 to 25/],
  ['5 5 3', /all 6 settings or none/],
  ['5 5 3 true 25 8 --rows 6', /rows is given twice/],
])('refuses %s by name', (words, message) => {
  const { status, stderr, stdout } = sandbox().run(['labyrinth', ...words.split(' ')]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
