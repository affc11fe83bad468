import { Dice } from '../../src/core/sim/dice.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { marksIn } from '../../src/games/labyrinth/text/hints.ts';
import { MARK_LOOKS } from '../../src/games/labyrinth/web/art/marks.ts';
import { framingOf } from '../../src/games/labyrinth/web/board/framing.ts';
import { beforeAShadow, hintedLines, hintedUntil } from '../support/labyrinth.ts';
import { begin, STAMP, typist } from '../support/runs.ts';
import {
  answered,
  button,
  expect,
  expectAccessible,
  plantSave,
  rested,
  status,
  test,
} from './arcade.ts';
import { ANSWERS, KEYS, pressKeysFor } from './labyrinth.ts';

const STEP = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const { lines } = hintedLines('4');

async function open(page, query = 'seed=4') {
  await page.goto(`/#/labyrinth?${query}`);
  await expect(status(page)).toContainText('You are in a cave');
}

// The camera is then where it is going at once.
test.use({ reducedMotion: 'reduce' });

const board = (page) => page.getByRole('img', { name: 'The map' });

/** The board as the player sees it in this view: its size, and the middle of each cell on the page. */
async function boardAt(page, view, marked = []) {
  const { left, top, ...screen } = await board(page).evaluate(async (canvas) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      left,
      top,
      width,
      height,
      rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    };
  });
  const { x, y, zoom } = framingOf(view, marked, screen);
  const middleOf = ([row, col]) => [
    left + screen.width / 2 + (col + 0.5 - x) * zoom,
    top + screen.height / 2 + (row + 0.5 - y) * zoom,
  ];
  return { zoom, middleOf };
}

let lastClick = [0, 0];

async function clickCell(page, view, place) {
  const spot = (await boardAt(page, view)).middleOf(place);
  if (Math.hypot(spot[0] - lastClick[0], spot[1] - lastClick[1]) < 10) await rested(page);
  lastClick = spot;
  await page.mouse.click(...spot);
}

/** Two taps on one spot, the second as soon as the first is answered, and dated as a double tap's. */
async function doubleTap(page, [x, y]) {
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const tap = async (timestamp) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await device.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        timestamp,
        button: 'left',
        clickCount: 1,
      });
  };
  await answered(page, () => tap(began));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await tap(began + 0.15);
  await rested(page);
}

async function plant(page, run) {
  await plantSave(page, 'labyrinth', writeSave(run, STAMP));
  await expect(status(page)).not.toBeEmpty();
}

async function positionOf(page) {
  return /You are in a \w+, at row (\d+), column (\d+)/
    .exec(await status(page).innerText())
    .slice(1)
    .map(Number);
}

test('is won by keyboard alone', async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  for (const line of lines) await pressKeysFor(page, line);
  await expect(status(page)).toContainText('you win');
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Your torch flickers');
});

test('is won by clicks alone', async ({ page }) => {
  await open(page);
  const twin = typist(begin(game, 4));
  for (const line of lines) {
    const [verb, way, distance] = line.split(' ');
    const { view } = twin.frame;
    twin.send(line);
    await answered(page, async () => {
      if (ANSWERS.includes(verb)) return page.getByRole('button', { name: verb }).click();
      const here = await positionOf(page);
      if (verb === 'shoot') await page.getByRole('button', { name: 'Shoot' }).click();
      await clickCell(
        page,
        view,
        here.map((place, axis) => place + (STEP[way]?.[axis] ?? 0)),
      );
      if (verb === 'shoot')
        await page.getByRole('button', { name: `Shoot ${way} ${distance}` }).click();
    });
  }
  await expect(status(page)).toContainText('you win');
});

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test('the map is sharp, and a click on a known cell walks there', async ({ page }) => {
      await open(page, 'seed=4&thieves=0&shadows=0');
      const start = await positionOf(page);
      const twin = typist(begin(game, 4, { thieves: 0, shadows: 0 }));
      for (const line of hintedLines('4', { thieves: 0, shadows: 0 }).lines.slice(0, 8)) {
        twin.send(line);
        await answered(page, () => page.keyboard.press(KEYS[line.split(' ')[1]] ?? 'p'));
      }
      expect(await positionOf(page)).not.toEqual(start);
      await answered(page, () => clickCell(page, twin.frame.view, start));
      expect(await positionOf(page)).toEqual(start);
      const ratio = await page
        .getByRole('img', { name: 'The map' })
        .evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(deviceScaleFactor, 2);
    });
  });
}

test('a shot can be cancelled at no cost', async ({ page }) => {
  await open(page);
  const arrows = page.getByRole('listitem').first();
  for (const key of [
    'k',
    KEYS[lines.find((line) => line.startsWith('move')).split(' ')[1]],
    'Escape',
    '1',
  ])
    await page.keyboard.press(key);
  await answered(page, () => page.keyboard.press('h'));
  await expect(arrows).toHaveText('3');
});

test('the settings refuse a wrong value by name, and start a dungeon with right ones', async ({
  page,
}) => {
  await open(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Dungeon settings' }).click();
  await page.getByRole('button', { name: 'The Abyss' }).click();
  await page.getByRole('textbox', { name: 'Rows' }).fill('26');
  await page.getByRole('button', { name: 'Start this dungeon' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'rows' })).toContainText('from 4 to 25');
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Rows' }).fill('20');
  await page.getByRole('button', { name: 'Start this dungeon' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'The map in words' }).click();
  await expect(page.getByRole('dialog').last()).toContainText('1 cell of 20 rows by 25 columns');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Reset dungeon' }).click();
  await expect(status(page)).toContainText('practice');
});

test('keeps the ending in words when the dungeon is shown', async ({ page }) => {
  const dice = Dice.seeded('blunder');
  const play = typist(begin(game, 4));
  // With no arrow shot, the Otyugh at the exit lives, so this can only lose.
  while (play.frame.status === 'playing')
    play.send(play.frame.view.fight ? 'auto' : dice.pick(play.frame.view.exits));
  await plantSave(page, 'labyrinth', writeSave(play.run, STAMP));
  await answered(page, () => page.getByRole('button', { name: 'Show the dungeon' }).click());
  await expect(page.getByRole('region', { name: 'What is happening' })).toContainText(
    /The game is lost.*Score/,
  );
});

test('on a phone, marks each cell that a hint names, and charges for the hint once', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const run = hintedUntil('f9', { mode: 'fair' }, ({ view }) => view.moves === 68);
  await plant(page, run);
  const frame = typist(run).send('hint');
  const marks = marksIn(frame);
  for (const _ of [1, 2]) await answered(page, () => page.keyboard.press('h'));
  await expect(status(page)).toContainText(frame.text[0]);
  await expect(page.getByRole('list', { name: 'What you carry' })).toContainText(
    `for ${frame.view.hints} hints`,
  );
  await expect(page.getByRole('list', { name: "The hint's marks" })).toBeInViewport({ ratio: 1 });
  const { zoom, middleOf } = await boardAt(
    page,
    frame.view,
    marks.map(({ place }) => place),
  );
  expect(marks).not.toEqual([]);
  for (const { kind, place } of marks) {
    const colours = await board(page).evaluate(
      (canvas, [[x, y], side]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas
          .getContext('2d')
          .getImageData(x - left - side / 2, y - top - side / 2, side, side);
        return [...new Set(new Uint32Array(data.buffer))];
      },
      [middleOf(place), zoom],
    );
    expect(colours).toContain(
      Buffer.from(`${MARK_LOOKS[kind].colour.slice(1)}ff`, 'hex').readUInt32LE(),
    );
  }
});

test('a second press south that meets a Shadow plays no blow', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const by of ['pointer', 'Enter']) {
    await plant(page, beforeAShadow());
    await button(page, 'Move south').focus();
    // Both presses are the page's own, so that no slowness of the test can put a rest between them.
    const wouldPlay = await page.evaluate(async (by) => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      const spot = {
        clientX: x + width / 2,
        clientY: y + height / 2,
        pointerType: 'touch',
        isPrimary: true,
        bubbles: true,
      };
      const downs = [1, 2].map(() =>
        by === 'Enter'
          ? new KeyboardEvent('keydown', { code: by, key: by, bubbles: true })
          : new PointerEvent('pointerdown', spot),
      );
      const press = (down) => {
        const target =
          by === 'Enter'
            ? document.activeElement
            : document.elementFromPoint(spot.clientX, spot.clientY);
        target.dispatchEvent(down);
        target.dispatchEvent(
          new MouseEvent('click', { bubbles: true, detail: by === 'Enter' ? 0 : 1 }),
        );
      };
      press(downs[0]);
      while (!document.querySelector('.duel')) await new Promise(requestAnimationFrame);
      press(downs[1]);
      return document.activeElement.textContent;
    }, by);
    expect(wouldPlay).toContain('Punch');
    await rested(page);
    await expect(page.getByRole('region', { name: 'The fight' })).toContainText('50/50');
  }
});

for (const hasCapture of [true, false]) {
  test(`a double tap on the board takes one step, ${hasCapture ? 'with' : 'without'} pointer capture`, async ({
    page,
  }) => {
    if (!hasCapture) await page.addInitScript(() => delete Element.prototype.setPointerCapture);
    const { start } = beforeAShadow();
    const run = begin(game, start.seed, { ...start.options, shadows: 0 });
    const view = run.view();
    await plant(page, run);
    await doubleTap(page, (await boardAt(page, view)).middleOf([view.row + 1, view.col]));
    await expect(status(page)).toContainText('You go south');
    expect(await positionOf(page)).toEqual([view.row + 1, view.col]);
  });
}

test('a half-aimed shot does not outlive its game', async ({ page }) => {
  await open(page);
  await page.keyboard.press('k');
  await button(page, 'Menu').click();
  await answered(page, () => button(page, 'Restart game').click());
  await expect(page.getByRole('button', { name: /^Move north/ })).toBeVisible();
});

test('the settings drop an error once it is mended, and keep their values around Fair mode', async ({
  page,
}) => {
  const field = (name) => page.getByRole('textbox', { name });
  const fromMenu = async (name) => {
    await button(page, 'Menu').click();
    await button(page, name).click();
  };
  await open(page, 'seed=4&rows=5&cols=7&thieves=3');
  await fromMenu('New Fair dungeon');
  await expect(status(page)).toContainText('never have to guess');
  await fromMenu('Dungeon settings');
  await page.getByRole('checkbox', { name: 'Fair mode' }).uncheck();
  for (const [name, value] of Object.entries({
    Rows: '5',
    Columns: '7',
    Thieves: '3',
    Shadows: '1',
  }))
    await expect(field(name)).toHaveValue(value);
  await field('Columns').fill('99');
  await field('Columns').press('Enter');
  const alert = page.getByRole('dialog').getByRole('alert');
  await expect(alert).toHaveText('The columns cannot be "99". Give a whole number from 4 to 25.');
  await expect(field('Columns')).toHaveAttribute('aria-invalid', 'true');
  await field('Columns').fill('9');
  await expect(alert).toHaveCount(0);
});
