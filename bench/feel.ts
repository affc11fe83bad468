// What a player feels on a slow phone: Chromium at a phone's size, with its processor slowed.

import type { Page } from '@playwright/test';
import { GAMES } from '../src/catalog.ts';
import { writeReplay } from '../src/core/replay/replay.ts';
import { letBotPlay } from '../src/core/sim/bot.ts';
import { Dice } from '../src/core/sim/dice.ts';
import { Run } from '../src/core/sim/run.ts';
import { bots as campaignBots } from '../src/games/traphouse/bots/campaign/index.ts';
import { bots } from '../src/games/traphouse/bots/index.ts';
import { game as campaign } from '../src/games/traphouse/campaign.ts';
import { game } from '../src/games/traphouse/index.ts';
import { DECIDING_MS } from '../src/ui/presses/press.ts';
import { inArcade, openFile } from './arcade.ts';
import { type Figure, median, rounded } from './measure.ts';

const SLOWDOWN = 4;
const PRESSES = 100;
const FIGHT_TICKS = 600;
const SEEDS_SEARCHED = 8;
const FIGHTS = [
  ['the endless game', false, 1],
  ['the campaign', true, 1],
  ['the campaign for four', true, 4],
] as const;
const PLAYING =
  ':is([data-controls], dialog[open]) button:enabled:visible:not([aria-disabled=true])';
/** The campaign's choices are also on its map, its stage and its shelves. */
const MARCHING = `${PLAYING}, .march :is(.stop.open, .aimable, .card-rack button, .answer)`;

function percentile99(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * 0.99) - 1] ?? Number.NaN;
}

function figureOf(what: string, samples: readonly number[], target: string): Figure {
  const figure = rounded(percentile99(samples));
  console.error(`${what}: ${figure}`);
  return {
    what: `${what}, 99th percentile, ms (median ${rounded(median(samples))})`,
    figure,
    target,
  };
}

async function slow(page: Page, rate = SLOWDOWN): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Runs in the page. It times each click, until the frame with the first change in it is painted. */
function timePresses(): number[] {
  const times: number[] = [];
  let pressedAt: number | undefined;
  const note = ({ timeStamp }: Event): void => {
    pressedAt = timeStamp;
  };
  addEventListener('click', note, true);
  new MutationObserver(() => {
    const began = pressedAt;
    pressedAt = undefined;
    if (began === undefined) return;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - began)));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  return times;
}

/** Any control that plays, from the very first press on. */
async function pressTimes(page: Page, id: string, mode?: 'campaign' | 'deep'): Promise<number[]> {
  await page.goto(`/#/${id}?seed=1${mode ? `&mode=${mode}` : ''}`, { waitUntil: 'networkidle' });
  await slow(page);
  const times = await page.evaluateHandle(timePresses);
  const dice = Dice.seeded(id);
  const controls = page
    .locator(mode === 'campaign' ? MARCHING : PLAYING)
    .filter({ hasNotText: /Share|Arcade|Change villain|Modes|Quit$|Go$/ })
    .or(page.getByRole('button', { name: /again|new dungeon|restart/i }));
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForTimeout(DECIDING_MS);
    const asked = page.locator('dialog[open] button:visible');
    const some = (await asked.count()) > 0 ? asked : controls;
    await some.first().waitFor();
    await some.nth(dice.between(0, (await some.count()) - 1)).click();
  }
  return times.jsonValue();
}

/** The ten seconds with the most monsters and shots, of all that the skilled bot meets in some games. */
function heaviestFight(
  isCampaign: boolean,
  players: number,
): { replay: string; from: number; bodies: number } {
  const [played, team] = isCampaign ? [campaign, campaignBots] : [game, bots];
  const options = played.options({
    players,
    ...(isCampaign ? { assist: true } : { mode: 'easy' }),
  });
  const fights = Array.from({ length: isCampaign ? 2 : SEEDS_SEARCHED }, (_, seed) => {
    const sums = [0];
    const run = Run.begin(played, String(seed + 1), options);
    letBotPlay(run, team, 'skilled', {}, ({ view: { monsters, bullets, missiles } }) =>
      sums.push((sums.at(-1) ?? 0) + monsters.length + bullets.length + missiles.length),
    );
    const loads = sums.slice(FIGHT_TICKS).map((sum, from) => sum - (sums[from] ?? 0));
    const most = loads.reduce((one, other) => Math.max(one, other));
    return {
      replay: writeReplay(run) ?? '',
      from: loads.indexOf(most),
      bodies: most / FIGHT_TICKS,
    };
  });
  return fights.reduce((one, other) => (other.bodies > one.bodies ? other : one));
}

/** The viewer plays the rules and draws the stage just as the game does. */
async function frameTimes(
  page: Page,
  replay: string,
  from: number,
  slowdown: number,
): Promise<number[]> {
  await openFile(page, replay);
  await page.getByRole('button', { name: 'Pause' }).click();
  const bar = page.getByRole('slider');
  await bar.fill(String(from));
  await page.waitForTimeout(2000);
  await slow(page, slowdown);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  return bar.evaluate(
    async (slider: HTMLInputElement, end) => {
      const times: number[] = [];
      for (let last = await new Promise(requestAnimationFrame); Number(slider.value) < end; ) {
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times;
    },
    from + FIGHT_TICKS - 60,
  );
}

export async function feel(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { id } of GAMES.filter(({ pace }) => pace === 'turns')) {
    const times = await inArcade({ width: 390, height: 844 }, (page) => pressTimes(page, id));
    figures.push(figureOf(`Press to paint in ${id}`, times, 'under 100'));
  }
  const marching = await inArcade({ width: 390, height: 844 }, (page) =>
    pressTimes(page, 'villain', 'campaign'),
  );
  figures.push(figureOf("Press to paint in Villain's campaign", marching, 'under 100'));
  const delving = await inArcade({ width: 390, height: 844 }, (page) =>
    pressTimes(page, 'wizert', 'deep'),
  );
  figures.push(figureOf('Press to paint in the Deep', delving, 'under 100'));
  return figures;
}

/** The heaviest fight of the endless game and of the campaign, and of that for four, at full speed and slowed. */
export async function frames(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, isCampaign, players] of FIGHTS) {
    const { replay, from, bodies } = heaviestFight(isCampaign, players);
    for (const slowdown of [1, SLOWDOWN]) {
      const times = await inArcade({ width: 844, height: 390 }, (page) =>
        frameTimes(page, replay, from, slowdown),
      );
      const fight = `${name}, ${rounded(bodies)} bodies`;
      figures.push(figureOf(`A frame of ${fight}, slowed ${slowdown} times`, times, 'under 20'));
    }
  }
  return figures;
}
