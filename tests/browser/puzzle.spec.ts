import { writeReplay } from '../../src/core/replay/replay.ts';
import { game } from '../../src/games/labyrinth/puzzle.ts';
import { subjectOf } from '../../src/games/labyrinth/web/puzzle/framing.ts';
import { followHints } from '../support/puzzle.ts';
import { begin, typist } from '../support/runs.ts';
import {
  answered,
  button,
  expect,
  expectAccessible,
  openFile,
  rested,
  status,
  test,
} from './arcade.ts';
import { CENTRED, flick, PAD, press, set } from './gamepad.ts';
import { expectInSight } from './sight.ts';

test.use({ reducedMotion: 'reduce' });

const named = (page, name) => page.getByRole('button', { name });
const key = (page, name) => answered(page, () => page.keyboard.press(name));
const news = (page) => page.getByRole('region', { name: 'What is happening' });
const lesson = (number) => begin(game, 1, { lesson: number }).view();

async function open(page, query) {
  await page.goto(`/#/labyrinth?mode=puzzle&seed=1&${query}`);
  await expect(status(page)).not.toBeEmpty();
}

/** Where a cell is on the page, with the whole board on show. */
async function pointOf(page, view, [row, col]) {
  const box = await page.getByRole('img', { name: /^The map/ }).boundingBox();
  const rem = await page.evaluate(() =>
    Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  const { x, y, zoom } = subjectOf(view, [0, 0], false).whole({ ...box, rem });
  return [
    box.x + box.width / 2 + (col + 0.5 - x) * zoom,
    box.y + box.height / 2 + (row + 0.5 - y) * zoom,
  ];
}

async function ended(page) {
  await expect(page.locator('.controls.ended')).toBeVisible();
  await expect(page.locator('.just-ended')).toHaveCount(0);
  await rested(page);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a newcomer is sent to the first lesson, wins it by touch, and is led to the next', async ({
    page,
  }) => {
    await page.goto('/#/labyrinth');
    await expect(named(page, 'Start with lesson 1')).toBeFocused();
    await expectAccessible(page);
    await named(page, 'Start with lesson 1').tap();
    await expect(status(page)).toContainText('Lesson 1 of 8');
    await rested(page);
    await answered(page, () => named(page, 'Explore').tap());
    await page.touchscreen.tap(...(await pointOf(page, lesson(1), [0, 3])));
    await expect(news(page)).toContainText(/\(0,3\) is in doubt.*8 shots reach it/);
    await expectAccessible(page);
    await named(page, 'Shoot').tap();
    await expect(status(page)).toContainText(/You win!.*Your time: \d+:\d\d/);
    await ended(page);
    await button(page, 'All lessons').tap();
    await expect(named(page, /^1\. .*Done/)).toBeVisible();
    await expect(named(page, 'Go on to lesson 2')).toBeFocused();
  });

  test('a double tap on Step in takes one step', async ({ page }) => {
    await open(page, 'lesson=7');
    await key(page, 'x');
    await page.touchscreen.tap(...(await pointOf(page, lesson(7), [0, 1])));
    const { x, y } = await named(page, 'Step in').boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 20, y + 20);
    await rested(page);
    await button(page, 'Menu').tap();
    await button(page, 'The map in words').tap();
    await expect(page.getByRole('dialog').last()).toContainText('stench at (0,1)');
    await expect(page.getByRole('list', { name: 'The puzzle', includeHidden: true })).toContainText(
      '2 Otyughs left',
    );
  });

  test("a hint's cells are brought back into view, and marked", async ({ page }) => {
    const play = typist(begin(game, 1, { grade: 'fiendish' }));
    play.send('explore');
    const { view } = play.send('hint');
    const clues = view.hint.proof.flatMap(({ rule, cells }) =>
      rule.startsWith('no-') ? [] : cells,
    );
    await open(page, 'grade=fiendish');
    await key(page, 'x');
    for (const _ of [1, 2, 3, 4]) await page.keyboard.press('+');
    await key(page, 'h');
    const isGold = (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext('2d').getImageData(x - left - 14, y - top - 14, 8, 8);
      return data.some((red, at) => at % 4 === 0 && red > 240 && Math.abs(data[at + 1] - 194) < 12);
    };
    expect(clues).not.toEqual([]);
    for (const place of clues) {
      const point = await pointOf(page, view, place);
      await expect.poll(() => page.locator('.map canvas').evaluate(isGold, point)).toBe(true);
    }
  });
});

test('a loss by keyboard is explained, outlasts a reload, and goes on as practice', async ({
  page,
}) => {
  await open(page, 'lesson=7');
  await key(page, 'x');
  for (const way of ['Up', 'Up', 'Up', 'Left', 'Left', 'Left'])
    await page.keyboard.press(`Arrow${way}`);
  await expect(status(page)).toContainText('(0,1) is in doubt for an Otyugh');
  await key(page, '2');
  await expect(named(page, 'Mark Otyugh')).toHaveAttribute('aria-pressed', 'true');
  await key(page, 'k');
  await page.reload();
  await expect(news(page)).toContainText(/You miss.*so \(0,1\) has no Otyugh/);
  await expectInSight(page, 'puzzle loss', 'You miss');
  await button(page, 'Go on as practice').click();
  await expect(page.getByRole('list', { name: 'The puzzle' })).toContainText('Practice');
});

test('is won by gamepad', async ({ page }) => {
  await open(page, 'lesson=1');
  await set(page, CENTRED);
  await answered(page, () => press(page, PAD.x));
  for (const way of ['north', 'east', 'east', 'east']) await flick(page, way);
  await press(page, PAD.y);
  await expect(status(page)).toContainText('You win');
});

test('a second tab that has fallen behind plays nothing, and catches up', async ({
  page,
  context,
}) => {
  await open(page, 'lesson=7');
  await key(page, 'x');
  await expect(page).toHaveURL(/run=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(status(other)).toContainText('Resuming');
  await key(page, 'h');
  await key(other, 'h');
  await expect(status(other)).toContainText('moved on in another window');
  await expect(other.getByRole('list', { name: 'The puzzle' })).toContainText('1 hint');
});

test('is made by a worker for a link, the menu and a replay, and is the same as in Node', async ({
  page,
}) => {
  const play = typist(begin(game, 1, { grade: 'hard' }));
  const [explored] = play.send('explore').text;
  followHints(play);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.orders = [];
    Worker.prototype.postMessage = function (order, ...rest) {
      if (order?.grade) window.orders.push(order.grade);
      return post.call(this, order, ...rest);
    };
  });
  await open(page, 'grade=hard');
  await key(page, 'x');
  await expect(status(page)).toContainText(explored);
  await button(page, 'Menu').click();
  await named(page, 'Another puzzle').click();
  await expect(status(page)).toContainText('A hard puzzle');
  await openFile(page, writeReplay(play.run));
  await expect(page.getByText('Verified')).toBeVisible();
  expect(await page.evaluate(() => window.orders)).toEqual(['hard', 'hard', 'hard']);
});

test('the choice of modes, a lesson, a hint and Help are in sight', async ({ page }) => {
  await page.goto('/#/labyrinth');
  await expect(named(page, 'Start with lesson 1')).toBeVisible();
  await expectInSight(page, 'labyrinth modes');
  await open(page, 'lesson=8');
  await expectInSight(page, 'puzzle lesson', 'Lesson 8');
  await open(page, 'grade=fiendish');
  await expect(status(page)).toContainText('fiendish');
  for (const name of ['x', 'h', 'h', 'h']) await key(page, name);
  await expectInSight(page, 'puzzle hint', 'Hint:');
  await button(page, 'Help').click();
  await expectInSight(page, 'puzzle help');
});
