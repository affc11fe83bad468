import { expect, it } from 'vitest';
import { jsonLines, sandbox } from '../support/command.ts';
import { winningKeys } from '../support/deep.ts';

const words = (line) => line.split(' ');

it.each([
  ['wizert --mode shallow', 'Choose from: classic, rabid, deep.'],
  ['wizert --tier 1', '--tier is for --mode deep'],
  ['wizert --mode deep --tier 6', 'from 0 to 5'],
  ['wizert --mode deep --tier 1', 'Win at tier 0.'],
])('refuses: %s', (line, cause) => {
  expect(sandbox().run(words(line))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it('is won in plain text by numbers alone, over three sittings and with slips, and opens tier 1', () => {
  const { run } = sandbox();
  const steps = winningKeys('1');
  const lines = steps.flatMap(({ key }, index) => (index % 50 === 0 ? ['wibble', '', key] : [key]));
  const sittings = [
    run(words('wizert --mode deep --seed 1 --plain'), lines.slice(0, 100)),
    run(words('wizert --plain'), lines.slice(100, 200)),
    run(words('wizert --plain'), lines.slice(200)),
  ];
  const said = sittings.map(({ stdout }) => stdout).join('');
  expect(said).toMatch(/The Hush is broken\. You win\..*Unlocked: Tier 1/s);
  expect(said).not.toMatch(/[^\n -~]/);
  const [{ id }] = jsonLines(run(words('history --json')).stdout);
  expect(JSON.parse(run(['replay', id, '--json']).stdout)).toMatchObject({
    turn: steps.length,
    status: 'won',
  });
  expect(run(words('wizert --mode deep --tier 1')).status).toBe(0);
});

it('points the way from Classic', () => {
  expect(sandbox().run(words('wizert --seed 1'), ['deep']).stdout).toContain('wizert --mode deep');
});
