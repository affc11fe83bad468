// As a phone has the arcade under `web --lan`: over http, at a name that the browser does not trust.

import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { launchOptions } from '../../scripts/browsers.ts';
import { GAMES } from '../../src/catalog.ts';
import {
  test as base,
  button,
  documents,
  downloaded,
  expect,
  expectAccessible,
  firstMove,
  openFile,
  status,
} from './arcade.ts';

/** The server answers to this name, and the browser is told that it means loopback. */
const NAME = `${hostname().toLowerCase().split('.')[0]}.local`;

const test = base.extend({
  arcade: [({ arcade }, use) => use(arcade.replace('127.0.0.1', NAME)), { scope: 'worker' }],
});

const { args, ...launch } = launchOptions();
test.use({
  serviceWorkers: 'allow',
  launchOptions: {
    ...launch,
    args: [...args, '--no-proxy-server', `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
  },
});

const runsIn = async (page, folder = 'runs/') => Object.keys(await documents(page, folder));

async function openShare(page, id) {
  if (id !== 'traphouse') await button(page, 'Menu').click();
  await page
    .getByRole('button', { name: /^Share/ })
    .last()
    .click();
}

async function inputsSoFar(page, id) {
  await openShare(page, id);
  return JSON.parse(readFileSync(await downloaded(page, 'Save replay'), 'utf8')).inputs;
}

test('over plain http, every game plays, saves and reloads, and the games can be moved', async ({
  page,
  browser,
  arcade,
}) => {
  for (const { id } of GAMES) {
    await page.goto(`/#/${id}?seed=1`);
    await firstMove(page, id);
    if (id === 'traphouse') await page.keyboard.press('Escape');
    await expect(page).toHaveURL(/run=/);
    const inputs = await inputsSoFar(page, id);
    expect(inputs).not.toHaveLength(0);
    await page.reload();
    expect(await inputsSoFar(page, id)).toEqual(inputs);
  }
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const saved = await runsIn(page);
  expect(saved).toHaveLength(GAMES.length);

  await page.goto('/#/data');
  const exported = readFileSync(await downloaded(page, 'Export'));
  const other = await browser.newPage({ baseURL: arcade });
  await openFile(other, exported);
  await expect(status(other)).toContainText('Imported');
  expect(await runsIn(other)).toEqual(saved);
  await other.close();
});

test('over plain http, Copy fills the clipboard', async ({ page }) => {
  await page.goto('/#/quest?seed=1');
  await firstMove(page, 'quest');
  await openShare(page, 'quest');
  const link = await page.getByRole('textbox', { name: /Challenge/ }).inputValue();
  await button(page, 'Copy').first().click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.setContent('<textarea></textarea>');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue(link);
});

test('over plain http, Your data says what is missing', async ({ page }) => {
  await page.goto('/#/data');
  const main = page.getByRole('main');
  await expect(main).toContainText(/cannot be installed or played offline.*not promise.*gamepads/);
  await expect(main).not.toContainText('look for Install');
  expect(
    await page.evaluate(() => ['serviceWorker', 'storage'].filter((key) => key in navigator)),
  ).toEqual([]);
  await expectAccessible(page);
});
