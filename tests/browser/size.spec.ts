import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../../src/catalog.ts';
import { expect, test } from './arcade.ts';

const gzipped = (paths) =>
  [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join('dist/web', path))).length, 0);

for (const { id } of GAMES.filter(({ pace }) => pace === 'turns')) {
  test(`the hall needs at most 60 kB of script, and ${id} 80 kB more`, async ({ page }) => {
    const scripts = new Set();
    page.on(
      'request',
      (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname),
    );
    await page.goto('/', { waitUntil: 'networkidle' });
    const hall = gzipped(scripts);
    await page.goto(`/#/${id}?seed=1`);
    await expect(page.getByRole('status')).not.toBeEmpty();
    const game = gzipped(scripts) - hall;
    console.log(`hall ${hall} B, ${id} ${game} B`);
    expect(Math.min(hall, game)).toBeGreaterThan(0);
    expect(hall).toBeLessThanOrEqual(60_000);
    expect(game).toBeLessThanOrEqual(80_000);
  });
}

test('a story fetches the pictures that it shows, and few others', async ({ page }) => {
  const pictures = [];
  page.on(
    'request',
    (request) =>
      request.url().includes('/pictures/') && pictures.push(new URL(request.url()).pathname),
  );
  await page.goto('/#/quest?seed=1', { waitUntil: 'networkidle' });
  await expect(page.locator('.hearts svg').first().locator('*')).not.toHaveCount(0);
  console.log(`Quest's first page has ${gzipped(pictures)} B of pictures`);
  expect(gzipped(pictures)).toBeLessThanOrEqual(5000);
});

test('the whole arcade is at most 1.5 MB', () => {
  const files = readdirSync('dist/web', { recursive: true }).filter((path) =>
    statSync(join('dist/web', path)).isFile(),
  );
  console.log(`whole arcade ${gzipped(files)} B`);
  expect(gzipped(files)).toBeLessThanOrEqual(1_500_000);
});
