import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page, type ViewportSize } from '@playwright/test';
import { launchOptions } from '../scripts/browsers.ts';

export const PROGRAM = 'dist/cli/catacade.cjs';

/** Serves the built arcade, and opens a tab for it. */
export async function inArcade<Result>(
  viewport: ViewportSize,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, [PROGRAM, '--port', '0', '--no-open']);
  const greeting = once(server.stdout, 'data');
  const browser = await chromium.launch(launchOptions());
  try {
    const [baseURL] = /http\S+/.exec(String(await greeting)) ?? [];
    return await use(await browser.newPage({ baseURL, serviceWorkers: 'block', viewport }));
  } finally {
    await browser.close();
    server.kill();
  }
}

export async function openFile(page: Page, text: string): Promise<void> {
  await page.goto('/#/data');
  const file = { name: 'bench.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}
