import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { checkText, STARTER } from '../../src/games/quest/authoring/index.ts';
import { worldTextIn } from '../../src/games/quest/authoring/published.ts';
import { sandbox } from '../support/command.ts';
import { SHIPPED } from '../support/quest.ts';
import { range } from '../support/runs.ts';

function publishing(text, out = 'story.html') {
  const box = sandbox();
  writeFileSync(box.path('dog.yaml'), text);
  return {
    box,
    ...box.run(['world', 'publish', 'dog.yaml', out]),
    page: () => readFileSync(box.path(out), 'utf8'),
  };
}

it('a published story holds none of its words as markup, and gives its text back whole', async () => {
  const text = STARTER.replace('The Lost Dog', `'</script><img src=//x.test>$&{{source}}'`);
  const { box, status, page } = publishing(text);
  expect(status).toBe(0);
  expect(page()).not.toContain('x.test');
  expect(page()).toMatch(/^[\n -~]+$/);
  expect(page()).toMatch(/default-src 'none'; script-src 'sha256-[^']+';/);
  expect(await worldTextIn(page())).toBe(text);
  writeFileSync(box.path('copied.html'), `\ufeff${page().replaceAll('\n', '\r\n')}`);
  expect(box.run(['world', 'check', 'copied.html']).status).toBe(0);
  expect(
    box.frames(['quest', '--world', 'copied.html'], checkText(text).walkthrough).at(-1).status,
  ).toBe('won');
});

it.each(SHIPPED)('$id is published in 400 kB', ({ id }) => {
  const box = sandbox();
  expect(box.run(['world', 'publish', id, 'story.html']).status).toBe(0);
  expect(readFileSync(box.path('story.html')).length).toBeLessThanOrEqual(400_000);
});

it('replaces an earlier edition, and no other file', () => {
  const { box, stderr, page } = publishing(STARTER, 'dog.yaml');
  expect(stderr).toContain('is not a published story');
  expect(page()).toBe(STARTER);
  for (const _ of range(2))
    expect(box.run(['world', 'publish', 'dog.yaml', 'a.html']).status).toBe(0);
});

it('refuses a world with a mistake, or one too large, and warns of a dead end', () => {
  expect(publishing(STARTER.replace('in: pond', 'in: pnd'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "pond"?'),
  });
  const dice = Dice.seeded('noise');
  const noise = () =>
    range(1900)
      .map(() => dice.pick([...'abcdefghijklmnopqrstuvwxyz']))
      .join('');
  const long = STARTER.replace('says: Woof!', `says: [${range(100).map(noise)}]`);
  expect(publishing(long)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('limit is 400 kB'),
  });
  const trapped = STARTER.replace('    north:', '    east: {one way: Mud!}\n    north:').replace(
    'in: orchard',
    'in: garden',
  );
  expect(publishing(trapped)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('can get stuck'),
  });
});

it('says so of a web page that is no story, or is cut short', async () => {
  await expect(worldTextIn('<!DOCTYPE html><p>Hello')).rejects.toThrow('no story in it');
  await expect(
    worldTextIn('<!doctype html><meta name="catacade-source" content="eJzN">'),
  ).rejects.toThrow('cut short');
});
