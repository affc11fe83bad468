import { hintedLines } from '../support/labyrinth.ts';
import { winningLines } from '../support/wizert.ts';
import { answered, button, expect, link, rested, status, test } from './arcade.ts';
import { CENTRED, choose, flick, PAD, press, reach, set } from './gamepad.ts';

const named = (page, name) => page.getByRole('button', { name }).first();

async function open(page, address) {
  await page.goto(address);
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await set(page, CENTRED);
}

test('wins Wizert from the hall, and works its replay', async ({ page }) => {
  await open(page, '/');
  await press(page, PAD.right);
  await expect(link(page, /^Wizert/)).toBeFocused();
  await press(page, PAD.right);
  await expect(link(page, /^Labyrinth/)).toBeFocused();
  await press(page, PAD.left);
  await press(page, PAD.a);
  await expect(named(page, 'Enter the dungeon')).toBeFocused();

  await open(page, '/#/wizert?seed=3');
  await expect(status(page)).toContainText('Root Vault');
  for (const line of winningLines('3')) {
    await answered(page, () =>
      line === 'attack' ? choose(page, named(page, 'Attack')) : flick(page, line),
    );
  }
  await expect(status(page)).toContainText('You win');
  await press(page, PAD.start);
  await choose(page, button(page, 'Share'));
  await choose(page, button(page, 'Watch replay'));
  await expect(button(page, 'Pause')).toBeFocused();
  await press(page, PAD.y);
  const seek = page.getByRole('slider', { name: 'Seek' });
  const before = Number(await seek.inputValue());
  await press(page, PAD.up);
  await reach(page, seek);
  await press(page, PAD.right);
  await expect(seek).toHaveValue(String(before + 1));
  await press(page, PAD.b);
  await expect(status(page)).toContainText('You win');
});

test('wins Labyrinth', async ({ page }) => {
  await open(page, '/#/labyrinth?seed=4');
  await expect(status(page)).toContainText('You are in a cave');
  for (const [verb, way, distance] of hintedLines('4').lines.map((line) => line.split(' '))) {
    await answered(page, async () => {
      if (verb === 'pick') return press(page, PAD.x);
      if (verb === 'move') return flick(page, way);
      if (verb !== 'shoot') return choose(page, named(page, verb));
      await press(page, PAD.y);
      await flick(page, way);
      await choose(page, button(page, `Shoot ${way} ${distance}`));
    });
  }
  await expect(status(page)).toContainText('you win');
});

test('walks and acts in Quest', async ({ page }) => {
  await open(page, '/#/quest');
  await choose(page, named(page, /Mushroom Kingdom/));
  await expect(status(page)).toContainText('To walk');
  await answered(page, () => flick(page, 'north'));
  await expect(page.locator('.echo').last()).toHaveText('north');
  await choose(page, page.locator('button.token').first());
  await answered(page, () => choose(page, page.locator('.verbs button').first()));
  await expect(page.locator('.echo').last()).not.toHaveText('north');
});

test('plays a raid to its end', async ({ page }) => {
  await open(page, '/#/villain?seed=3&mode=daily');
  await expect(status(page)).toContainText('same kit');
  while (!(await status(page).textContent()).includes('You reached level')) {
    await rested(page);
    await answered(page, () => choose(page, page.locator('.card:not(.shut)').first()));
  }
  await expect(named(page, 'Try again')).toBeVisible();
});

test('reaches every page of the lobby and every setting, and comes back', async ({ page }) => {
  await open(page, '/');
  await choose(page, link(page, 'Dailies'));
  for (const room of ['History', 'High scores', 'Your data']) {
    await choose(page, link(page, room));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(room);
  }
  await reach(page, button(page, 'Export'));
  await press(page, PAD.b);
  await choose(page, button(page, 'Settings'));
  await reach(page, page.getByLabel('Text size'));
  await press(page, PAD.right);
  await expect(page.getByLabel('Text size')).toHaveValue('115');
  await press(page, PAD.down);
  await press(page, PAD.a);
  await expect(page.getByLabel('High contrast')).toBeChecked();
  await choose(page, button(page, 'Traphouse'));
  await choose(page, page.getByLabel('Game speed'));
  await expect(page.getByLabel('Game speed')).toHaveValue('85');
  await press(page, PAD.b);
  await expect(page.getByRole('dialog')).toBeHidden();
});
