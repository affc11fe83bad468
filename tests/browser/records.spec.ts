import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { GAME_IDS } from '../../src/catalog.ts';
import { losingLines, winningLines } from '../support/wizert.ts';
import {
  answered,
  button,
  documents,
  downloaded,
  expect,
  expectAccessible,
  firstMove,
  link,
  openFile,
  status,
  test,
} from './arcade.ts';
import { blockStorage } from './hosts.ts';

function command(info, words, lines = []) {
  const env = { ...process.env, CATACADE_HOME: info.outputPath('home') };
  const input = lines.map((line) => `${line}\n`).join('');
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli/catacade.cjs', ...words], {
    env,
    input,
    encoding: 'utf8',
  });
  return stdout + stderr;
}

async function play(page, seed, lines) {
  await page.goto(`/#/wizert?${new URLSearchParams({ seed })}`);
  await expect(status(page)).toContainText('You are the Wizert');
  for (const line of lines) await answered(page, () => page.keyboard.press(line[0]));
}

test('lists runs to resume, watch and delete, with personal bests, and a seed stays text', async ({
  page,
}) => {
  const seed = '<b>bold</b>';
  await play(page, '3', losingLines('3'));
  await play(page, seed, winningLines(seed));
  await expect(status(page)).toContainText('A new personal best!');
  await play(page, '3', ['north']);

  await page.goto('/#/scores');
  await expect(page.locator('.ranking li')).toHaveText([
    /Personal best.*Won in.*<b>bold<\/b>/,
    /Lost after.*seed 3/,
  ]);
  await expectAccessible(page);
  await page.locator('.ranking a').first().click();
  await expect(page.getByText(/^Verified/)).toContainText(`seed ${seed}`);
  await button(page, 'Back').click();
  await link(page, 'History').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /Unfinished after 1 turn/,
    /Won in.*<b>bold/,
    /Lost after/,
  ]);
  await expectAccessible(page);
  await link(page, /^Resume/).click();
  await expect(status(page)).toContainText(/Resuming.*Banshee/);

  await page.goto('/#/history');
  await page.getByRole('button', { name: /^Delete.*Unfinished/ }).click();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem')).toHaveCount(3);
  await page.getByRole('button', { name: /^Delete.*Unfinished/ }).click();
  await button(page, 'Delete it').click();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  expect(Object.keys(await documents(page, 'runs/'))).toHaveLength(2);
});

test('carries a run from the real command to the page and back', async ({ page }, info) => {
  const lines = winningLines('3');
  const file = info.outputPath('all.json');
  command(info, ['wizert', '--seed', '3'], lines.slice(0, 3));
  command(info, ['export', file]);
  await openFile(page, readFileSync(file));
  await expect(status(page)).toContainText('1 run: new');
  await expectAccessible(page);

  await page.goto('/#/wizert');
  await expect(status(page)).toContainText('Resuming');
  for (const line of lines.slice(3, 6)) await answered(page, () => page.keyboard.press(line[0]));
  await openFile(page, readFileSync(file));
  await expect(status(page)).toContainText('further on here');

  expect(command(info, ['import', await downloaded(page, 'Export')])).toContain(
    '1 run: brought up to date',
  );
  expect(command(info, ['wizert'], lines.slice(6))).toContain('You win');
  const { id } = JSON.parse(command(info, ['history', '--json']));
  expect(command(info, ['replay', id, '--verify'])).toContain(`won after ${lines.length} steps`);
});

test('a file that is cut short or is something else says so, and changes nothing', async ({
  page,
}) => {
  await play(page, '3', ['north']);
  await page.goto('/#/data');
  const whole = readFileSync(await downloaded(page, 'Export'), 'utf8');
  const before = await documents(page);
  const files = [
    [whole.slice(0, -40), 'cut short'],
    ['', 'is empty'],
    ['{"name":"my-package"}', 'is not a Catacade export'],
    [whole.replace('"format":1', '"format":99'), 'needs a newer Catacade'],
    [
      whole.replace(/"place":\d+/, '"place":99').replace(/"id":"[^"]+"/, '"id":"other"'),
      'is damaged',
    ],
  ];
  for (const [text, message] of files) {
    await openFile(page, text, '<i>x</i>.json');
    await expect(status(page)).toContainText(
      new RegExp(`^"<i>x</i>.json".*${message}.*Nothing was changed`),
    );
  }
  expect(await documents(page)).toEqual(before);
});

test('with each stored value in turn spoilt, the hall and the export still work', async ({
  page,
}) => {
  await play(page, '3', losingLines('3'));
  await page.goto('/#/workshop');
  await page.getByRole('button', { name: /The Lost Dog/ }).click();
  await button(page, 'Text').click();
  await page.getByRole('textbox', { name: 'The world file' }).press('#');
  await page.goto('/#/');
  await button(page, 'Settings').click();
  await page.getByLabel('Music').fill('20');
  await expect.poll(async () => Object.keys(await documents(page))).toHaveLength(8);
  for (const [name, sound] of Object.entries(await documents(page))) {
    for (const damage of [null, [], '{']) {
      await documents(page, name, damage);
      await page.goto('/#/');
      await page.reload();
      await expect(link(page, "Today's challenge")).toBeVisible();
      await link(page, 'Your data').click();
      const { unread, runs } = JSON.parse(readFileSync(await downloaded(page, 'Export'), 'utf8'));
      // The logbook is always in that list, as it is or restored.
      const isExported = !['index/order', 'index/headers', 'versions'].includes(name);
      expect(new Set(unread.map((each) => each.name))).toEqual(
        new Set(['logbook', ...(isExported ? [name] : [])]),
      );
      expect(runs).toHaveLength(1);
    }
    await documents(page, name, sound);
  }
});

test('with storage blocked, all five games play with a notice, and the lobby opens', async ({
  page,
}) => {
  await page.addInitScript(blockStorage);
  for (const id of GAME_IDS) {
    await page.goto(`/#/${id}?seed=3`);
    await firstMove(page, id);
    await expect(page.locator('body')).toContainText('cannot be saved');
    if (id === 'traphouse') await expect(page.locator('.standing')).toContainText('0:03');
  }
  await page.goto('/#/history');
  await expect(page.getByRole('main')).toContainText('cannot be read just now');
  await page.goto('/#/today');
  await expect(link(page, /^Play Wizert$/)).toBeVisible();
});

test('a full quota keeps the last save, warns, and lets play go on', async ({ page }) => {
  await play(page, '3', ['north']);
  const before = await documents(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === 'documents')
        throw new DOMException('The quota is used up.', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  await page.keyboard.press('a');
  await expect(status(page)).toContainText(/cannot be saved.*You spend 3 MP/);
  expect(await documents(page)).toEqual(before);
  await page.reload();
  await expect(status(page)).toContainText(/Resuming.*8 HP/);
});

test('asks for lasting storage once there is something to keep', async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto('/');
  await expect(link(page, 'History')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await play(page, '3', ['north']);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
