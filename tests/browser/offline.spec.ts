import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test } from '@playwright/test';
import { writeServiceWorker } from '../../scripts/installable.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { visiting } from '../support/descent.ts';
import { STAMP } from '../support/runs.ts';
import { winningLines } from '../support/wizert.ts';
import { answered, button, expect, firstMove, link, status, storeSave } from './arcade.ts';
import { expectState } from './shooter.ts';

test.use({ serviceWorkers: 'allow' });

const PATH = '/games/cats/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain static host, which serves `site.folder` under a sub-path and lets it be cached. */
async function host(folder) {
  const site = { folder, strays: [] };
  const server = createServer(({ url }, response) => {
    if (!url.startsWith(PATH)) site.strays.push(url);
    const file = url.slice(PATH.length) || 'index.html';
    try {
      const body = readFileSync(join(site.folder, file));
      response
        .writeHead(200, {
          'Content-Type': TYPES[extname(file)] ?? 'application/json',
          'Cache-Control': 'max-age=600',
        })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(site, { close, url: `http://127.0.0.1:${server.address().port}${PATH}` });
}

async function install(page, url) {
  await page.goto(`${url}#/data`);
  await expect(page.getByText('The whole arcade is stored')).toBeVisible({ timeout: 60_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The same arcade with every script under another name, as a new release would have. */
function laterBuild(folder) {
  cpSync('dist/web', folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  const scripts = assets.filter((name) => name.endsWith('.js'));
  const renamed = (text) =>
    scripts.reduce((changed, name) => changed.replaceAll(name, name.replace('.js', '-b.js')), text);
  for (const file of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const path = join(folder, file);
    writeFileSync(
      path,
      renamed(readFileSync(path, 'utf8')).replace('<html ', '<html data-build="b" '),
    );
    renameSync(path, join(folder, renamed(file)));
  }
  writeServiceWorker(folder);
  return folder;
}

test('installs from a sub-path, and plays a whole game and opens every other with no network', async ({
  page,
  context,
}) => {
  const site = await host('dist/web');
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await install(page, site.url);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({
    display: 'standalone',
    start_url: './',
    icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
  });
  site.close();
  await context.setOffline(true);

  const offline = await context.newPage();
  const failures = [];
  offline.on('requestfailed', (request) => failures.push(request.url()));
  await offline.goto(`${site.url}#/wizert?seed=3`);
  await expect(status(offline)).toContainText('Root Vault');
  for (const line of winningLines('3')) await offline.keyboard.press(line[0]);
  await expect(status(offline)).toContainText('You win');
  for (const id of ['labyrinth', 'quest', 'villain', 'traphouse']) {
    await offline.goto(`${site.url}#/${id}?seed=1`);
    await firstMove(offline, id);
    await expect(offline).toHaveURL(/run=/);
  }
  // The last wing needs all five.
  const deepest = visiting('spawn', () => {}, { level: 9 }).play.run;
  await storeSave(offline, 'traphouse', 'deepest', writeSave(deepest, STAMP));
  await offline.goto(`${site.url}#/traphouse?run=deepest`);
  await button(offline, 'Resume').click();
  await firstMove(offline, 'traphouse');
  await expectState(offline, ({ level, tick }) => level === 9 && tick > 1).toBe(true);
  await offline.goto(`${site.url}#/workshop`);
  await offline.getByRole('button', { name: /The Lost Dog/ }).click();
  await expect(offline.getByRole('region', { name: 'The verdict' })).toContainText('proved');
  await button(offline, 'Share').click();
  await expect(button(offline, 'Publish')).toBeEnabled();
  expect(failures).toEqual([]);
  expect(site.strays).toEqual([]);
  expect(requests.filter((url) => /^http/.test(url) && !url.startsWith(site.url))).toEqual([]);
});

test('a new build runs within two reloads, breaks no open page, keeps the save, and works offline', async ({
  page,
  context,
}, info) => {
  const site = await host('dist/web');
  await install(page, site.url);
  const stale = await context.newPage();
  await stale.goto(site.url);
  await page.goto(`${site.url}#/wizert?seed=3`);
  await expect(status(page)).toContainText('Root Vault');
  await answered(page, () => page.keyboard.press('n'));

  site.folder = laterBuild(info.outputPath('b'));
  await page.reload();
  await expect(status(page)).toContainText('Resuming');
  await answered(page, () => page.keyboard.press('a'));
  await expect(button(stale, 'Start the new version')).toBeVisible({ timeout: 60_000 });
  await answered(page, () => page.keyboard.press('a'));
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'b');

  // Its own build's Labyrinth is no longer on the host.
  await link(stale, /^Labyrinth/).click();
  await button(stale, 'Classic').click();
  await expect(status(stale)).toContainText('You are in a cave');
  await expect(stale.locator('html')).not.toHaveAttribute('data-build');

  site.close();
  await context.setOffline(true);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'b');
  await expect(status(page)).toContainText(/Resuming.*Forgotten Cells/);
  await expect(page.getByRole('region', { name: 'The Wizert' })).toContainText('194/200');
});

test('says so when another app has deleted its cache, and stores itself again', async ({
  page,
  context,
}) => {
  const site = await host('dist/web');
  await install(page, site.url);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  const visitAgain = async () => {
    await link(page, 'History').click();
    await link(page, 'Your data').click();
  };
  site.folder = 'nowhere';
  await visitAgain();
  await expect(page.getByText('no longer stored on this device')).toBeVisible();
  site.folder = 'dist/web';
  await visitAgain();
  await expect(page.getByText('The whole arcade is stored')).toBeVisible({ timeout: 60_000 });
  site.close();
  await context.setOffline(true);
  await page.goto('about:blank');
  await page.goto(`${site.url}#/wizert?seed=3`);
  await expect(status(page)).toContainText('Root Vault');
});

test('a new worker that arrives with the old page does not pin that page', async ({
  page,
}, info) => {
  const site = await host('dist/web');
  await install(page, site.url);
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !['activated', 'redundant'].includes(installing.state))
        await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    });
  site.folder = laterBuild(info.outputPath('b'));
  const index = join(site.folder, 'index.html');
  const newPage = readFileSync(index);
  cpSync('dist/web/index.html', index);
  await update();
  writeFileSync(index, newPage);
  await update();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'b');
  site.close();
});
