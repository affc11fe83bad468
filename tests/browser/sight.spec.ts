// The hall, the lobby and the dialogs that every game shares. Each game has a file of its own.

import { button, expect, firstMove, link, test } from './arcade.ts';
import { expectInSight } from './sight.ts';

test('the hall, the lobby and the shared dialogs are in sight at every size', async ({ page }) => {
  await page.goto('/#/labyrinth?daily=today&mode=fair');
  await firstMove(page, 'labyrinth');
  await page.goto('/#/quest?seed=1');
  await firstMove(page, 'quest');
  await button(page, 'Menu').click();
  await expectInSight(page, 'menu');
  await button(page, 'Share').click();
  await expect(button(page, 'Save replay')).toBeVisible();
  await expectInSight(page, 'share');
  await page.goto('/');
  await expect(link(page, /Continue/)).toBeVisible();
  await expectInSight(page, 'hall');
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectInSight(page, 'settings');
  for (const [room, words] of [
    ['today', 'Streak'],
    ['scores', 'No scores'],
    ['data', 'Move or back up'],
    ['history', 'Unfinished'],
  ]) {
    await page.goto(`/#/${room}`);
    await expect(page.getByText(words).first()).toBeVisible();
    await expectInSight(page, room);
  }
  await button(page, 'Delete many…').click();
  await expectInSight(page, 'sweep');
});
