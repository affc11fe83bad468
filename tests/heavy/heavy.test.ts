import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeHeavyFolder } from '../../bench/heavy-folder.ts';
import { jsonLines, PROGRAM, sandbox } from '../support/command.ts';

function capped(box, ...words) {
  const env = { ...process.env, CATACADE_HOME: box.home };
  const options = { cwd: box.folder, env, encoding: 'utf8', maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, ['--max-old-space-size=256', PROGRAM, ...words], options);
}

it.each([
  ['one JSON file', 5000, 50, '{'],
  ['an archive', 500, 500, '\u001f'],
])(
  'a heavy folder goes whole through %s, in a heap of 256 MB',
  async (_, mixed, long, firstByte) => {
    const [from, to] = [sandbox(), sandbox()];
    await writeHeavyFolder(from.home, mixed, long);
    const file = from.path('all');
    const total = mixed + long;
    for (const [box, command, task] of [
      [from, 'export', 'Exporting'],
      [to, 'import', 'Importing'],
    ]) {
      expect(capped(box, command, file)).toMatchObject({
        status: 0,
        stderr: expect.stringContaining(`${task}: ${total} of ${total} runs`),
      });
    }
    expect(readFileSync(file, 'latin1')[0]).toBe(firstByte);

    const listed = (box, list) =>
      jsonLines(capped(box, list, '--json').stdout).map(({ table: _table, ...rest }) => rest);
    expect(listed(to, 'history')).toHaveLength(total);
    for (const list of ['history', 'scores']) expect(listed(to, list)).toEqual(listed(from, list));
    const oldest = listed(to, 'history').at(-1);
    expect(to.frames(['replay', oldest.id])).toMatchObject([{ turn: 72_000, score: oldest.score }]);
  },
);
