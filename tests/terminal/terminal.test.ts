import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { writeSave } from '../../src/core/storage/save.ts';
import { PROGRAM, tempFolder } from '../support/command.ts';
import { runBefore } from '../support/deep.ts';
import { STAMP } from '../support/runs.ts';
import { terminal } from '../support/tmux.ts';

async function wizert(flags = '', variables = '') {
  const game = terminal(`wizert --seed 3 ${flags}`, variables);
  await game.shows(/^>$/m);
  return game;
}

it('fits a battle into 80 × 24, with colour, bars and whole words', async () => {
  const { press, shows, screen } = await wizert();
  press('n', 'Enter');
  await shows(/The Forgotten Cells.*Banshee █+ 8\/8.*HP █+░+ 95\/100.*3\. To Attempt to Flee/s);
  expect(screen('-J').replace(/ +$/gm, '')).toBe(screen().replace(/ +$/gm, ''));
  expect(screen('-e')).toContain('\u001b[31m');
});

it('completes with Tab and recalls with Up', async () => {
  const { press, shows } = await wizert();
  press('n', 'o');
  await shows(/^> no$/m);
  press('Tab');
  await shows(/^> north$/m);
  press('Enter');
  await shows(/8\/8/);
  press('attack', 'Enter');
  await shows(/3\/8/);
  press('Up', 'Enter');
  await shows(/Banshee is defeated/);
});

it.each([
  ['--plain', ''],
  ['', 'NO_COLOR=1'],
])('has no colour with %s%s', async (flags, variables) => {
  const { screen } = await wizert(flags, variables);
  expect(screen('-e')).not.toContain('\u001b');
  expect(screen().includes('█')).toBe(flags === '');
});

const WAYS_OUT = {
  quit: ({ press }) => press('quit', 'Enter'),
  'Ctrl+C': ({ press }) => press('half a li', 'C-c'),
  'Ctrl+D': ({ press }) => press('C-d'),
  SIGTERM: ({ folder }) =>
    process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 'SIGTERM'),
};

for (const words of ['wizert', 'wizert --plain', 'play']) {
  it.each(Object.keys(WAYS_OUT))(
    `leaves "${words}" and the terminal cleanly on %s`,
    async (way) => {
      const game = terminal(words);
      await game.shows(/^>$/m);
      WAYS_OUT[way](game);
      await game.shows(/^left 0, restored/m);
      expect(game.tmux('display', '-p', '#{cursor_flag}')).toBe('1\n');
    },
  );
}

it('refuses a pasted line of 1 MB once, and plays on', async () => {
  const { tmux, folder, press, shows, screen } = await wizert();
  writeFileSync(join(folder, 'paste'), `${'x'.repeat(2 ** 20)}\n`);
  tmux('load-buffer', join(folder, 'paste'));
  tmux('paste-buffer');
  await shows(/too long/);
  press('n', 'Enter');
  await shows(/8\/8/);
  expect(screen('-S', '-').match(/too long/g)).toHaveLength(1);
});

it.each([
  'wizert',
  'wizert --mode deep',
  'labyrinth 25 25 40 true 20 12',
  'labyrinth --mode puzzle',
  'quest',
  'villain',
  'villain --mode campaign',
])('%s plays on through a shrink to 20 × 5 and back', async (words) => {
  const { tmux, press, shows, screen } = terminal(`${words} --seed 3`);
  await shows(/^>$/m);
  for (const [width, height] of [
    ['20', '5'],
    ['80', '24'],
  ]) {
    tmux('resize-window', '-x', width, '-y', height);
    press('map', 'Enter', 'help', 'Enter', '1', 'Enter', `mark${width}`);
    await shows(new RegExp(`^> mark${width}$`, 'm'));
    press('C-u');
  }
  // Typing ahead is echoed before the last reply has come.
  for (let before = ''; before !== screen(); await pause(300)) before = screen();
  expect(screen('-J').replace(/ +$/gm, '')).toBe(screen().replace(/ +$/gm, ''));
  press('quit', 'Enter');
  await shows(/^left 0, restored/m);
});

it('restores the terminal after an error is thrown', async () => {
  const bomb = join(tempFolder(), 'bomb.cjs');
  writeFileSync(bomb, "process.on('SIGUSR2', () => { throw new Error('planted'); });");
  const { folder, shows, tmux } = await wizert('', `NODE_OPTIONS='--require ${bomb}'`);
  process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 'SIGUSR2');
  await shows(/planted\nleft 1, restored/);
  expect(tmux('display', '-p', '#{cursor_flag}')).toBe('1\n');
});

it.each([
  ['by itself', (command) => command],
  ['under another program, as npm start runs it', (command) => `sh -c '${command}; true'`],
])('goes on after Ctrl+Z and fg, %s', async (_, started) => {
  const { folder, tmux, press, shows } = terminal('--version');
  tmux('new-window', "PS1='shell$ ' bash --norc");
  await shows(/shell\$/);
  press(
    `CATACADE_HOME=${folder} ${started(`${process.execPath} ${PROGRAM} wizert --seed 3`)}`,
    'Enter',
  );
  await shows(/^>$/m);
  press('no', 'C-z');
  await shows(/Stopped.*shell\$/s);
  press('fg', 'Enter');
  await shows(/fg\n.*^> no$/ms);
  press('rth', 'Enter');
  await shows(/Banshee █+ 8\/8/);
  press('C-c');
  await shows(/Your game is saved.*shell\$/s);
});

it('asks a person before starting again', async () => {
  const { press, shows } = terminal('labyrinth --seed 3');
  await shows(/^>$/m);
  press('hint', 'Enter', 'restart', 'Enter');
  await shows(/start again from the beginning\?\nType yes or no\./);
  press('no', 'Enter');
  await shows(/Nothing has changed/);
});

it('quotes the file in the command to go on', async () => {
  const { press, shows, screen } = await wizert(`--save "${tempFolder()}/my game.json"`);
  press('n', 'Enter', 'quit', 'Enter');
  await shows(/left 0/);
  expect(screen('-J')).toMatch(/catacade wizert --save "\S+\/my game\.json"/);
});

it('fits a fiendish puzzle into 80 × 24, and marks the clues of a hint', async () => {
  const { press, shows } = terminal('labyrinth --mode puzzle --grade fiendish --seed 1');
  await shows(/^>$/m);
  press('x', 'Enter');
  await shows(/You explore/);
  press('hint', 'Enter');
  await shows(/Hint: look at.*^ +0 +1 +2 .* 11$.*^10 .*\[\] Clue/ms);
});

it('fits a fight in the Deep into 80 × 24, with the foe and its picture', async () => {
  const file = `${tempFolder()}/deep.json`;
  const { run, line } = runBefore(
    ({ view, after }) =>
      !view.fight && after?.fight?.foes.length === 2 && after.spells.length === 4,
  );
  writeFileSync(file, writeSave(run, STAMP));
  const { press, shows } = terminal(`wizert --save ${file}`);
  await shows(/^>$/m);
  press(line, 'Enter');
  await shows(/your target\. Next:.*HP █.*^.{19}1\. Staff.*9\. Aim at.*^>$/ms);
});
