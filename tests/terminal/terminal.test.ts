import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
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

it('plays on through a shrink to 20 × 5 and back', async () => {
  const { tmux, press, shows } = await wizert();
  tmux('resize-window', '-x', '20', '-y', '5');
  press('n', 'Enter');
  await shows(/2\. To Heal\n3\. To Attempt/);
  tmux('resize-window', '-x', '80', '-y', '24');
  press('a', 'Enter');
  await shows(/3\/8/);
});
