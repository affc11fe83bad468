import { writeSave } from '../../src/core/storage/save.ts';
import { STAMP } from '../support/runs.ts';
import { crowdedBattle } from '../support/villain.ts';
import { answered, expect, expectAccessible, plantSave, status, test } from './arcade.ts';

/** Presses a button, and waits for the reply, as the cards change under the pointer. */
async function press(page, button) {
  await expect(button).toBeVisible();
  await answered(page, () => button.click());
}

const pick = (page, name) =>
  press(
    page,
    page
      .locator('.cards')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first(),
  );

test('shops, raids, dies, upgrades and comes back stronger after a reload', async ({ page }) => {
  await page.goto('/#/villain?seed=3');
  for (const name of ['Start', 'Shop', 'Sabre', 'No', 'Sabre', 'Yes']) await pick(page, name);
  await expect(status(page)).toContainText('Receipt: bought Sabre for 120 gold');
  await expect(page.getByRole('button', { name: 'Equip Sabre' })).toBeVisible();
  await pick(page, 'Drake');
  await expect(status(page)).toContainText('160 more gold');
  await expectAccessible(page);
  for (const name of ['Back', 'Equipment', 'Weapon', 'Sabre']) await pick(page, name);
  await expect(status(page)).toContainText('Sabre is now equipped');
  for (const name of ['Back', 'Back', 'Battle', 'Skeleton', 'Firebolt']) await pick(page, name);
  await expect(page.locator('.forecast')).toHaveText(['-15', '-15']);
  await expectAccessible(page);
  await page.locator('.actor.hero').last().click();
  await expect(status(page)).toContainText('Your Firebolt hits Boar for 15');
  await page.getByRole('button', { name: 'Items' }).click();
  await pick(page, 'Health Potion');
  await expect(status(page)).toContainText('Your Health Potion heals you');

  let log = '';
  while (!log.includes('You have fallen')) {
    await press(page, page.locator('.card:not(.shut)').first());
    log += await status(page).textContent();
  }
  expect(log).toContain('was added to your inventory');
  await expect(page.locator('.placard')).toContainText(/You fell on level \d+.*of \d+ gold kept/);
  await page.reload();
  await expect(status(page)).toContainText('You have fallen');
  for (const name of ['Back to the lair', 'Upgrade', 'Health']) await pick(page, name);
  await expect(status(page)).toContainText('You improve your health');
  await page.goto('/');
  await page.getByRole('link', { name: /Continue/ }).click();
  for (const name of ['Back', 'Battle']) await pick(page, name);
  await expect(page.locator('.actor.villain')).toContainText('112/112');
});

test('fits four heroes and five summons on a phone, and explains a status', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await plantSave(page, 'villain', writeSave(crowdedBattle().run, STAMP));
  await expect(page.locator('.actor')).toHaveCount(10);
  for (const each of await page.locator('.actor, .intent, .card.strike').all())
    await expect(each).toBeInViewport({ ratio: 0.98 });
  await page.getByRole('button', { name: /^Inquisitor/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Takes 50% more');
});
