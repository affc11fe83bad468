import { spawn } from 'node:child_process';
import { once } from 'node:events';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { DECIDING_MS } from '../../src/ui/presses/press.ts';

export { expect };

/** Serves the real arcade, and fails any test in which the page errs or reaches elsewhere. */
export const test = base.extend({
  arcade: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern.
    async ({}, use) => {
      const server = spawn(process.execPath, ['dist/cli/catacade.cjs', '--port', '0', '--no-open']);
      const [greeting] = await once(server.stdout, 'data');
      await use(/http\S+/.exec(greeting)[0]);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ arcade }, use) => use(arcade),
  context: async ({ context, arcade }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      if (!request.url().startsWith(arcade) && /^http/.test(request.url()))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name });
export const status = (page) => page.getByRole('status');

/** Does something in a turn game, and waits for the reply to it. */
export async function answered(page, act) {
  const before = await status(page).locator('p').elementHandle();
  await act();
  await page.waitForFunction((old) => !old.isConnected, before);
}

/** The path of the file that pressing a button hands over. */
export async function downloaded(page, name) {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return (await downloading).path();
}

/** Gives a file to the page that imports and opens them. */
export async function openFile(page, content, name = 'file.json') {
  await page.goto('/#/data');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  await (await choosing).setFiles({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

/** Every document in the page's database, by name. With `text`, it first overwrites those in `folder`. */
export function documents(page, folder = '', text = undefined) {
  return page.evaluate(
    async ([folder, text]) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const database = await done(indexedDB.open('catacade'));
      const table = database.transaction('documents', 'readwrite').objectStore('documents');
      const found = {};
      for (const name of await done(table.getAllKeys())) {
        if (!name.startsWith(folder)) continue;
        if (text !== undefined) await done(table.put(text, name));
        found[name] = await done(table.get(name));
      }
      database.close();
      return found;
    },
    [folder, text],
  );
}

/** Stores a save as if the page had written it. */
export async function storeSave(page, game, id, text) {
  await page.evaluate(
    async ([name, text]) => {
      // The page makes the database as it loads.
      while ((await indexedDB.databases()).length === 0) await new Promise(requestAnimationFrame);
      const opening = indexedDB.open('catacade');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('documents', 'readwrite');
      transaction.objectStore('documents').put(text, name);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    },
    [`runs/${game}/${id}`, text],
  );
}

/** Goes to such a save without loading the page again. */
export async function skipToSave(page, game, id, text) {
  await storeSave(page, game, id, text);
  await page.goto(`/#/${game}?run=${id}`);
}

/** The same, in a page that is loaded afresh. */
export async function plantSave(page, game, text) {
  await page.goto('/');
  await skipToSave(page, game, 'planted', text);
}

const FIRST_MOVES = {
  wizert: /^\d (North|South|East|West)$/,
  labyrinth: /Hint/,
  quest: /^(North|South|East|West)/,
  villain: /Start|Battle/,
};

/** Plays one move in a game that has just been opened, which is what makes it worth saving. */
export async function firstMove(page, id) {
  if (id === 'traphouse') {
    await expect(button(page, 'Pause')).toBeVisible();
    // Held for frames and not for a time, since a busy page may play no tick in a short press.
    await page.keyboard.down('KeyD');
    await page.evaluate(async () => {
      for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
    });
    await page.keyboard.up('KeyD');
    return;
  }
  await expect(status(page)).not.toBeEmpty();
  const move = page.getByRole('button', { name: FIRST_MOVES[id], disabled: false });
  await answered(page, () => move.first().click());
}

/** Waits as a person does who reads a new screen before pressing the same key again. */
export const rested = (page) => page.waitForTimeout(DECIDING_MS + 30);
