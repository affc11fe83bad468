// The devices of a party, when they are pressed out of turn, left alone or lost sight of.

import { writeSave } from '../../src/core/storage/save.ts';
import { partyIn } from '../support/party.ts';
import { STAMP } from '../support/runs.ts';
import { button, expect, rested, skipToSave, test } from './arcade.ts';
import { PAD, setAll } from './gamepad.ts';
import { expectState, laterState, savedState } from './shooter.ts';

test.use({ viewport: { width: 800, height: 480 } });

const dialog = (page, name) => page.getByRole('dialog', { name });

async function press(page, pad) {
  await setAll(page, [{}, {}].with(pad, { pressed: [PAD.a] }));
  await setAll(page, [{}, {}]);
}

/** Seats the keyboard and two gamepads, and goes on from a run. */
async function seated(page, run) {
  await page.goto('/#/traphouse');
  await button(page, /^Play together/).click();
  await press(page, 0);
  await press(page, 1);
  await button(page, 'The campaign').click();
  await skipToSave(page, 'traphouse', 'planted', writeSave(run, STAMP));
}

test("neither Enter nor an impatient friend's A takes a perk out of turn", async ({ page }) => {
  const offered = ({ players }) => {
    for (const player of players.slice(1)) player.offer = ['last-word', 'iron-boots'];
  };
  await seated(page, partyIn('stairs', 3, offered));
  await rested(page);
  await button(page, 'Resume').click();
  await expect(dialog(page, /^Moon: /)).toBeVisible();
  await page.waitForTimeout(750);
  for (const key of ['Enter', 'NumpadEnter', 'Space', '1']) await page.keyboard.press(key);
  await expect(dialog(page, /^Moon: /)).toBeVisible();

  // The page's clock is moved by hand, so that no slowness can put a rest between the presses.
  const pass = (ms) =>
    page.evaluate((ms) => {
      const now = performance.now() + ms;
      performance.now = () => now;
    }, ms);
  await pass(1000);
  await press(page, 1);
  await press(page, 0);
  await expect(dialog(page, /^Leaf: /)).toBeVisible();
  for (let time = 0; time < 5; time++) {
    await pass(200);
    await press(page, 1);
  }
  await expect(dialog(page, /^Leaf: /)).toBeVisible();

  // With his gamepad gone, the keyboard may choose for him.
  await setAll(page, [{}, null]);
  await expect(dialog(page)).toContainText('The gamepad is lost');
  await page.keyboard.press('Enter');
  await expectState(page, ({ level }) => level).toBe(2);
});

test('a switch of windows lets go of the keys, and a worn stick or a resting trigger moves no friend', async ({
  page,
}) => {
  await seated(page, partyIn('spawn', 3));
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(() => {
    const [first, second] = navigator.getGamepads();
    Object.assign(first, { axes: [0.12, 0.12, 0.12, 0] });
    Object.assign(second, { mapping: '', axes: [0, 0, -1, 0, 0, -1] });
  });
  const stand = ({ players }) => players.map(({ x, y, aim }) => ({ x, y, aim }));
  const before = stand(await savedState(page));
  await page.keyboard.down('w');
  await expectState(page, ({ players }) => players[0].y).toBeLessThan(before[0].y);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.down('d');
  const after = await laterState(page);
  expect([after.players[0].vy, after.players[0].x > before[0].x]).toEqual([0, true]);
  expect(stand(after).slice(1)).toEqual(before.slice(1));
});
