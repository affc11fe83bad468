import { PNG } from 'pngjs';
import { button, documents, expect, expectAccessible, status, test } from './arcade.ts';
import { expectState, openIn, openRange } from './shooter.ts';

async function change(page, tab, act) {
  await page.goto('/#/');
  await button(page, 'Settings').click();
  await button(page, tab).click();
  const before = (await documents(page)).settings;
  await act();
  await expectAccessible(page);
  await expect.poll(async () => (await documents(page)).settings).not.toBe(before);
  await page.reload();
}

const styleOf = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], name);

async function rebind(page, game, action, key) {
  await page
    .getByRole('group', { name: game })
    .getByRole('button', { name: new RegExp(`^${action}`) })
    .click();
  await page.keyboard.press(key);
}

test('larger text, high contrast and stillness reach every page', async ({ page }) => {
  await page.goto('/');
  expect(await styleOf(page.locator('.torch').first(), 'animationName')).toBe('film');
  await change(page, 'General', async () => {
    await page.getByLabel('Text size').selectOption('150');
    await page.getByLabel('High contrast').check();
    await page.getByLabel('Reduce motion').check();
  });
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
  await expect(page.locator('.torch').first()).toHaveCSS('animation-name', 'none');
  for (const id of ['wizert', 'labyrinth', 'quest', 'villain']) {
    await page.goto(`/#/${id}?seed=3`);
    await expect(status(page)).not.toBeEmpty();
    await expect(button(page, 'Menu')).toHaveCSS('color', 'rgb(255, 255, 255)');
    await expect(page.locator('[data-controls] button').last()).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.locator('[data-controls] button').last()).toBeInViewport({ ratio: 0.9 });
    await expect
      .poll(async () =>
        Number.parseFloat(await styleOf(page.locator('.reading p').last(), 'fontSize')),
      )
      .toBeGreaterThan(18);
    await page.setViewportSize({ width: 1280, height: 720 });
  }
});

test('a key can be moved, swaps with its rival, and the tips name it', async ({ page }) => {
  await change(page, 'Keys', async () => {
    await rebind(page, 'Wizert', 'North', '1');
    await expect(page.getByRole('dialog')).toContainText('That key has another job');
    await page.keyboard.press('e');
    await expect(
      page.getByRole('group', { name: 'Wizert' }).getByRole('button', { name: 'East' }),
    ).toHaveText('East N');
    await rebind(page, 'Labyrinth', 'Hint', 'Space');
    await rebind(page, 'Traphouse', 'Up', 'i');
  });
  await page.goto('/#/wizert?seed=3');
  await expect(page.locator('.tip')).toContainText('E S N W');
  await page.keyboard.press('e');
  await expect(status(page)).toContainText('Forgotten Cells');
  await page.goto('/#/labyrinth?seed=4');
  await expect(button(page, 'Space Hint')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(status(page)).toContainText('Hint:');
  await openRange(page);
  await expect(page.locator('.advice')).toContainText('I A S D');
  await page.keyboard.down('i');
  await expectState(page, ({ players }) => players?.[0].y).toBeLessThan(1300);

  await change(page, 'Keys', async () => {
    await page
      .getByRole('group', { name: 'Wizert' })
      .getByRole('button', { name: 'Reset keys' })
      .click();
    await button(page, 'Put them back').click();
  });
  expect(Object.keys(JSON.parse((await documents(page)).settings).content.keys)).toEqual([
    'labyrinth hint',
    'traphouse north',
  ]);
});

test('a slower game is marked on its score', async ({ page }) => {
  await change(page, 'Traphouse', () => page.getByLabel('Game speed').selectOption('50'));
  await openIn(page, 'stairs', ({ players: [player] }) => Object.assign(player, { hp: 1 }));
  await expect(page.getByRole('table')).toContainText('at 50% speed', { timeout: 60_000 });
  await page.goto('/#/scores');
  await expect(page.locator('.ranking')).toContainText('at 50% speed');
});

test('low quality leaves out the darkness', async ({ page }) => {
  const brightness = async () => {
    await openRange(page);
    await expect(page.locator('.standing')).toContainText('0:01');
    const { data } = PNG.sync.read(await page.screenshot());
    return data.reduce((sum, value, index) => sum + (index % 4 === 3 ? 0 : value), 0);
  };
  const high = await brightness();
  await change(page, 'Traphouse', () => page.getByLabel('Quality').selectOption('low'));
  expect(await brightness()).toBeGreaterThan(high * 1.05);
});
