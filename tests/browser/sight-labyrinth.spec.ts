import { writeSave } from '../../src/core/storage/save.ts';
import { beforeAShadow, hintedUntil } from '../support/labyrinth.ts';
import { STAMP } from '../support/runs.ts';
import { answered, button, expect, plantSave, status, test } from './arcade.ts';
import { expectInSight } from './sight.ts';

test.use({ reducedMotion: 'reduce' });

const press = (page, key) => answered(page, () => page.keyboard.press(key));

async function plant(page, run) {
  await plantSave(page, 'labyrinth', writeSave(run, STAMP));
  await expect(status(page)).not.toBeEmpty();
}

test('the opening and the dialogs', async ({ page }) => {
  await page.goto('/#/labyrinth?seed=f9&mode=fair');
  await expectInSight(page, 'labyrinth opening', 'Your torch flickers');
  await button(page, 'Help').click();
  await expectInSight(page, 'labyrinth help');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await expectInSight(page, 'labyrinth menu');
  await button(page, 'Dungeon settings').click();
  await page.getByRole('textbox', { name: 'Columns' }).fill('99');
  await button(page, 'Start this dungeon').click();
  await expectInSight(page, 'labyrinth settings', 'The columns cannot be');
  await page.keyboard.press('Escape');
  await button(page, 'The map in words').click();
  await expectInSight(page, 'labyrinth words');
});

test('a long hint over a stench, and a shot being aimed', async ({ page }) => {
  await plant(
    page,
    hintedUntil(7, { mode: 'fair' }, ({ view }) => view.moves === 28),
  );
  await press(page, 'h');
  await expectInSight(page, 'labyrinth hint', /Hint:.*9 steps away.*There is a strong stench/);
  await page.keyboard.press('k');
  await page
    .getByRole('button', { name: /^Aim \w+$/ })
    .first()
    .click();
  await expectInSight(page, 'labyrinth aim');
});

test('a fight, and its outcome', async ({ page }) => {
  await plant(page, beforeAShadow());
  await press(page, 's');
  await press(page, '1');
  await expectInSight(page, 'labyrinth duel', 'You deal');
  await press(page, '5');
  await expectInSight(page, 'labyrinth auto', /comes apart|closes over you/);
});

test('the ending', async ({ page }) => {
  await plant(
    page,
    hintedUntil('f9', { mode: 'fair' }, ({ status }) => status === 'won'),
  );
  await expectInSight(page, 'labyrinth ending', 'which counts as 0');
});
