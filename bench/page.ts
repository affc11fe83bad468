import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeReplay } from '../src/core/replay/replay.ts';
import { letBotPlay } from '../src/core/sim/bot.ts';
import { Run } from '../src/core/sim/run.ts';
import { writeSave } from '../src/core/storage/save.ts';
import { bots } from '../src/games/traphouse/bots/index.ts';
import { game } from '../src/games/traphouse/index.ts';
import { inArcade, openFile, PROGRAM } from './arcade.ts';
import { runIn, STAMP } from './arena.ts';
import { type Figure, median, rounded } from './measure.ts';

const TEN_MINUTES = 36_000;

/** The room just fills the window, and its bullets bounce and pierce for ever, so all stay in sight. */
async function framesASecond(page: Page): Promise<number> {
  const arena = { cols: 21, rows: 11, monsters: 200, bullets: 500 };
  const run = runIn(arena, (bullet) => ({ ...bullet, bounces: 1e9, pierces: 1e9 }));
  await openFile(page, writeSave(run, STAMP));
  await page.getByText('1 run: new').waitFor();
  await page.goto(`/#/traphouse?run=${STAMP.id}`);
  await page.locator('.standing').getByText('0:02').waitFor();
  return page.evaluate(async () => {
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < 10_000; frames++) await new Promise(requestAnimationFrame);
    if (document.querySelector('dialog[open]')) throw new Error('The game stopped.');
    return (1000 * frames) / (performance.now() - began);
  });
}

/** From moving the bar until the frame after the one that shows the new place. */
async function slowestSeek(page: Page, replay: string): Promise<number> {
  await openFile(page, replay);
  await page.getByRole('button', { name: 'Pause' }).click();
  return page.getByRole('slider').evaluate(async (bar: HTMLInputElement) => {
    let slowest = 0;
    for (let seek = 1; seek <= 50; seek++) {
      const began = performance.now();
      bar.value = String((seek * 13_799) % Number(bar.max));
      bar.dispatchEvent(new Event('input'));
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      slowest = Math.max(slowest, performance.now() - began);
    }
    return slowest;
  });
}

function secondsToVerify(replay: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'catacade-bench-'));
  const file = join(folder, 'replay.json');
  writeFileSync(file, replay);
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    execFileSync(process.execPath, [PROGRAM, 'replay', file, '--verify']);
    return (performance.now() - began) / 1000;
  });
  rmSync(folder, { recursive: true });
  return median(times);
}

/** These are by the clock on the wall, since that is what a player waits by. */
export async function page(): Promise<Figure[]> {
  const run = letBotPlay(
    Run.begin(game, '2', { mode: 'easy' }),
    { ...bots, mostTurns: TEN_MINUTES },
    'skilled',
  );
  const replay = writeReplay(run) ?? '';
  const verifying = secondsToVerify(replay);
  return inArcade({ width: 1280, height: 720 }, async (tab) => {
    return [
      {
        what: 'Verifying ten minutes of Traphouse, s',
        figure: rounded(verifying),
        target: 'under 2',
      },
      {
        what: 'The slowest of 50 seeks in them, ms',
        figure: rounded(await slowestSeek(tab, replay)),
        target: 'under 200',
      },
      {
        what: 'Frames a second, 200 monsters and 500 bullets',
        figure: rounded(await framesASecond(tab)),
        target: '55 or more',
      },
    ];
  });
}
