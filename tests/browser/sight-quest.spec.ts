import { button, expect, status, test } from './arcade.ts';
import { openStory, story, type } from './quest.ts';
import { expectInSight } from './sight.ts';
import { named, verdict } from './studio.ts';

test('every screen of Quest is in sight at every size', async ({ page }) => {
  await page.goto('/#/quest');
  await page.getByRole('button', { name: /^The Moon/ }).waitFor();
  await expectInSight(page, 'quest shelf');
  await page.getByRole('button', { name: /^The Moon/ }).click();
  await expect(status(page)).toContainText('To walk');
  await expectInSight(page, 'quest opening');
  await button(page, 'Help').click();
  await expectInSight(page, 'quest help');
  await button(page, 'OK').click();
  await button(page, 'Stories').click();
  await openStory(page, story());
  await expect(status(page)).toContainText('Socks hang');
  await type(page, 'take all');
  await expectInSight(page, 'quest laden', 'lamp');
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator('.backpack .token')).toHaveCount(8);
  for (const item of await page.locator('.backpack .token').all())
    await expect(item).toBeInViewport({ ratio: 1 });
  await type(page, 'west');
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
  await expectInSight(page, 'quest lost', 'undo');
  await button(page, 'Start again').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectInSight(page, 'quest question');
  await button(page, 'Not yet').click();
  await expect(status(page)).toContainText('Nothing has changed');
  await type(page, 'undo');
  await type(page, 'east, dance');
  await expectInSight(page, 'quest won', 'complete');
  await button(page, 'More stories').click();
  await button(page, 'Remove: The Sock Hunt').waitFor();
  await expect(page.getByText(/^Finished: \d+ points?$/)).toBeVisible();
  await expectInSight(page, 'quest full shelf');
});

test('the studio is in sight at every size', async ({ page }) => {
  await page.goto('/#/workshop');
  await named(page, /The Toll Bridge/).click();
  await expect(verdict(page)).toContainText('proved');
  await named(page, 'troll').click();
  await expectInSight(page, 'studio map');
  await named(page, 'Event: pay the troll').click();
  await expectInSight(page, 'studio event');
  await button(page, 'Play').click();
  await type(page, 'down');
  await expectInSight(page, 'studio stairs');
});

test('says when more of a reply lies below', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/#/quest');
  await openStory(page, story('Long', 'It goes on. '.repeat(60)));
  await expect(page.locator('.story')).toHaveAttribute('data-more', 'below');
  await page.locator('.story').evaluate((log) => log.scrollTo(0, log.scrollHeight));
  await expect(page.locator('.story')).not.toHaveAttribute('data-more');
});
