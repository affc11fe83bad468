import { Dice } from '../../src/core/sim/dice.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { hintedLines } from '../support/labyrinth.ts';
import { begin, STAMP, typist } from '../support/runs.ts';
import { answered, expect, expectAccessible, plantSave, status, test } from './arcade.ts';

const KEYS = { north: 'ArrowUp', south: 's', east: 'd', west: 'ArrowLeft' };
const STEP = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const ANSWERS = ['punch', 'kick', 'dash', 'evade'];
const { lines } = hintedLines('4');

async function open(page, query = 'seed=4') {
  await page.goto(`/#/labyrinth?${query}`);
  await expect(status(page)).toContainText('You are in a cave');
}

/** Clicks the map, of 6 rows by 8 columns, which is shown whole and in the middle. */
async function clickCell(page, [row, col]) {
  const { x, y, width, height } = await page.getByRole('img', { name: 'The map' }).boundingBox();
  const size = Math.min(width / 8.84, height / 6.84);
  await page.mouse.click(x + width / 2 + (col - 3.5) * size, y + height / 2 + (row - 2.5) * size);
}

async function positionOf(page) {
  return /row (\d+), column (\d+)/
    .exec(await status(page).innerText())
    .slice(1)
    .map(Number);
}

test('is won by keyboard alone', async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  for (const [verb, way, distance] of lines.map((line) => line.split(' '))) {
    const keys = { move: [KEYS[way]], pick: ['p'], shoot: ['k', KEYS[way], `Numpad${distance}`] }[
      verb
    ];
    await answered(page, async () => {
      for (const key of keys ?? [String(ANSWERS.indexOf(verb) + 1)]) await page.keyboard.press(key);
    });
  }
  await expect(status(page)).toContainText('you win');
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Your torch flickers');
});

test('is won by clicks alone', async ({ page }) => {
  await open(page);
  for (const [verb, way, distance] of lines.map((line) => line.split(' '))) {
    await answered(page, async () => {
      if (ANSWERS.includes(verb)) return page.getByRole('button', { name: verb }).click();
      const here = await positionOf(page);
      if (verb === 'shoot') await page.getByRole('button', { name: 'Shoot' }).click();
      await clickCell(
        page,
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
      for (const line of hintedLines('4', { thieves: 0, shadows: 0 }).lines.slice(0, 8)) {
        await answered(page, () => page.keyboard.press(KEYS[line.split(' ')[1]] ?? 'p'));
      }
      expect(await positionOf(page)).not.toEqual(start);
      await answered(page, () => clickCell(page, start));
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
