// The studio in a browser, or under a keyboard, that is not the author's own.

import { readFileSync } from 'node:fs';
import { button, downloaded, expect, test } from './arcade.ts';
import { blockStorage, withhold } from './hosts.ts';
import { named, openInStudio, verdict } from './studio.ts';

const STARTER = readFileSync('src/games/quest/authoring/starters/lost-dog.yaml', 'utf8');

const title = (page) => page.getByRole('textbox', { name: 'Title' });

test('with no storage and no optional feature, a story is painted, left, found again and downloaded', async ({
  page,
}) => {
  await page.addInitScript(withhold, 'throw');
  await page.addInitScript(blockStorage);
  await page.goto('/#/workshop');
  await named(page, /My own story/).click();
  await expect(page.locator('.sign')).toHaveText('Not saved!');
  await button(page, 'Dismiss').click();
  await named(page, /^Add: item/).click();
  await named(page, 'Paint my own').click();
  await page.locator('.easel').click();
  await expect(page.locator('.easel path')).toHaveCount(1);
  await named(page, 'Done').click();
  await button(page, 'Cover').click();
  await title(page).fill('Hard won');
  for (const story of [/Lost Dog/, /^Hard won/]) {
    await button(page, 'My stories').click();
    await named(page, story).click();
  }
  await expect(page.locator('.sign')).toHaveText('Not saved!');
  await button(page, 'Share').click();
  expect(readFileSync(await downloaded(page, 'Download the text'), 'utf8')).toContain('Hard won');
});

test("Undo works on a keyboard with other letters, and an input method's Enter ends no name", async ({
  page,
}) => {
  await openInStudio(page, STARTER);
  await expect(verdict(page)).toContainText('proved');
  await named(page, 'frog').click();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await name.fill('かえ');
  for (const composing of [{ isComposing: true }, { keyCode: 229 }])
    await name.dispatchEvent('keydown', { key: 'Enter', ...composing });
  await expect(button(page, 'Undo')).toBeDisabled();
  await name.fill('蛙');
  await name.press('Enter');
  await expect(named(page, '蛙')).toBeVisible();
  await page.locator('main').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(named(page, 'frog')).toBeVisible();
});
