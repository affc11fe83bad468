import { writeSave } from '../../src/core/storage/save.ts';
import { STAMP } from '../support/runs.ts';
import { huntBefore } from '../support/wizert.ts';
import { answered, button, expect, plantSave, status, test } from './arcade.ts';
import { expectInSight } from './sight.ts';

test.use({ reducedMotion: 'reduce' });

const has = ({ events }, kind) => events.some((event) => event.kind === kind);

async function playTurn(page, isThere) {
  const { run, line } = huntBefore(isThere);
  await plantSave(page, 'wizert', writeSave(run, STAMP));
  await expect(status(page)).not.toBeEmpty();
  await answered(page, () => page.keyboard.press(line[0]));
}

test('a room, help and the title', async ({ page }) => {
  await page.goto('/#/wizert?seed=3');
  await expect(status(page)).toContainText('Root Vault');
  await expectInSight(page, 'wizert room');
  await button(page, 'Help').click();
  await expectInSight(page, 'wizert help');
  await page.keyboard.press('Escape');
  await button(page, 'Modes').click();
  await expectInSight(page, 'wizert title');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });
  test('a battle, with the turn and par', async ({ page }) => {
    await playTurn(page, (frame) => has(frame, 'met') && frame.view.enemy.id === 'queen');
    await expectInSight(page, 'wizert battle', 'winds up');
    for (const [width, height] of [
      [360, 640],
      [750, 340],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.getByText(/turn \d+, par \d+/)).toBeInViewport({ ratio: 1 });
    }
  });
});

test('the boons, and the floor below', async ({ page }) => {
  await playTurn(page, ({ view }) => view.hunt.offers.length > 0);
  await expectInSight(page, 'wizert boons', 'Three gifts');
  await answered(page, () => page.keyboard.press('1'));
  await expectInSight(page, 'wizert below', 'You take the');
});

test("Rabid Hunt's ending", async ({ page }) => {
  await playTurn(page, ({ status }) => status === 'won');
  await expectInSight(page, 'wizert ending', /You win.*Par is/);
});
