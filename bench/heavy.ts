import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browsers.ts';
import { writeHeavyFolder } from './heavy-folder.ts';
import { type Figure, median, rounded } from './measure.ts';
import { timeToStart } from './start.ts';

const PROGRAM = 'dist/cli/catacade.cjs';
const HEAP = '--max-old-space-size=256';
const STARTS = [['wizert'], ['wizert', '--daily'], ['labyrinth'], ['quest'], ['villain']];

async function secondsOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

function command(home: string, ...words: string[]): string {
  const env = { ...process.env, CATACADE_HOME: home };
  return String(
    execFileSync(process.execPath, [HEAP, PROGRAM, ...words], {
      env,
      maxBuffer: 2 ** 28,
      stdio: 'pipe',
    }),
  );
}

function expectSame(home: string, other: string): void {
  for (const list of ['history', 'scores']) {
    const [ours, theirs] = [home, other].map((each) =>
      command(each, list, '--json').replace(/,"table":{.*?}}/g, ''),
    );
    if (ours !== theirs) throw new Error(`The ${list} did not come through whole.`);
  }
}

/** Seconds to export a folder, and to import that into an empty one. */
async function roundTrip(home: string, tenths: number): Promise<readonly [number, number]> {
  await writeHeavyFolder(home, 500 * tenths, 100 * tenths);
  const exporting = await secondsOf(() => command(home, 'export', `${home}.export`));
  const importing = await secondsOf(() => command(`${home}-copy`, 'import', `${home}.export`));
  expectSame(home, `${home}-copy`);
  rmSync(`${home}-copy`, { recursive: true });
  return [exporting, importing];
}

async function overEmpty(time: (isHeavy: boolean) => Promise<number>): Promise<number> {
  const [heavy, empty]: [number[], number[]] = [[], []];
  for (let round = 0; round < 21; round++) {
    heavy.push(await time(true));
    empty.push(await time(false));
  }
  return median(heavy) / median(empty);
}

async function untilReported(tab: Page, words: RegExp): Promise<void> {
  await tab.locator('progress').waitFor();
  await tab.getByRole('status').filter({ hasNotText: 'Working' }).waitFor({ timeout: 0 });
  const report = await tab.getByRole('status').innerText();
  if (!words.test(report)) throw new Error(report);
}

async function inBrowser(home: string): Promise<Figure[]> {
  const server = spawn(process.execPath, [PROGRAM, '--port', '0', '--no-open']);
  const [baseURL] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
  const options = { ...launchOptions(), baseURL, serviceWorkers: 'block' } as const;
  const args = [...(options.args ?? []), `--js-flags=${HEAP}`];
  const profiles = await Promise.all(
    ['heavy', 'empty'].map((name) =>
      chromium.launchPersistentContext(`${home}-${name}`, { ...options, args }),
    ),
  );
  try {
    const [tab, empty] = await Promise.all(profiles.map((profile) => profile.newPage()));
    if (!tab || !empty) throw new Error('The browser did not open.');
    await tab.goto('/#/data');
    await tab.locator('input[type=file]').setInputFiles(`${home}.export`);
    const importing = await secondsOf(() => untilReported(tab, /6,?000 runs: new/));
    const downloading = tab.waitForEvent('download', { timeout: 0 });
    await tab.getByRole('button', { name: 'Export' }).click();
    const exporting = await secondsOf(() => untilReported(tab, /holds 6,?000 runs/));
    command(`${home}-back`, 'import', await (await downloading).path());
    expectSame(home, `${home}-back`);
    const starting = await overEmpty(async (isHeavy) => {
      const page = isHeavy ? tab : empty;
      await page.goto('about:blank');
      return secondsOf(async () => {
        await page.goto('/#/labyrinth');
        await page.waitForFunction(() => document.querySelector('[role=status] p')?.textContent);
      });
    });
    return [
      { what: 'Importing it in Chromium, s', figure: rounded(importing), target: 'whole' },
      { what: 'Exporting it there, s', figure: rounded(exporting), target: 'whole' },
      {
        what: 'Starting Labyrinth there, over with no runs',
        figure: rounded(starting),
        target: '1.5 at most',
      },
    ];
  } finally {
    await Promise.all(profiles.map((profile) => profile.close()));
    server.kill();
  }
}

/** 5,000 mixed runs and 1,000 of twenty minutes, all under a heap of 256 MB. By the clock on the wall. */
export async function heavy(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'catacade-bench-'));
  const home = join(folder, 'whole');
  try {
    const [tenthOut, tenthIn] = await roundTrip(join(folder, 'tenth'), 1);
    const [exporting, importing] = await roundTrip(home, 10);
    const figures: Figure[] = [
      {
        what: 'The export, MB',
        figure: rounded(statSync(`${home}.export`).size / 1e6),
        target: '',
      },
      { what: 'Exporting, s', figure: rounded(exporting), target: 'whole' },
      { what: 'Importing, s', figure: rounded(importing), target: 'whole' },
      {
        what: 'Exporting, over a tenth of the runs',
        figure: rounded(exporting / tenthOut),
        target: '12 at most',
      },
      {
        what: 'Importing, over a tenth of the runs',
        figure: rounded(importing / tenthIn),
        target: '12 at most',
      },
      {
        what: 'Listing the history, s',
        figure: rounded(await secondsOf(() => command(home, 'history'))),
        target: '',
      },
    ];
    for (const words of STARTS) {
      const ratio = await overEmpty((isHeavy) =>
        timeToStart([PROGRAM, ...words], ', seed ', isHeavy ? home : undefined),
      );
      figures.push({
        what: `Starting ${words.join(' ')}, over with no runs`,
        figure: rounded(ratio),
        target: '1.5 at most',
      });
    }
    return [...figures, ...(await inBrowser(home))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
