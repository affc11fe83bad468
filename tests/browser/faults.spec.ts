import { answered, button, expect, status, test } from './arcade.ts';
import { expectState, laterState, openRange } from './shooter.ts';

const card = (page, name) =>
  page.getByRole('group', { name: 'Your choices' }).getByRole('button', { name });

function keyDown(page, init) {
  return page.evaluate(
    (init) => document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init })),
    init,
  );
}

async function open(page, address) {
  await page.goto(address);
  await expect(status(page)).not.toBeEmpty();
}

test('what a villain does in one tab survives an action in a stale one', async ({
  page,
  context,
}) => {
  await open(page, '/#/villain?seed=3');
  await answered(page, () => card(page, /^Start/).click());
  await expect(page).toHaveURL(/run=/);
  const other = await context.newPage();
  await open(other, page.url());
  for (const name of [/^Shop/, /^Sabre/, /^Yes/])
    await answered(other, () => card(other, name).click());
  await card(page, /^Battle/).click();
  await expect(status(page)).toContainText('another window');
  await expect(page.locator('.standing')).toContainText('180 gold');
});

test('a stale Traphouse is told, and takes up the run where the other tab left it', async ({
  page,
  context,
}) => {
  await openRange(page);
  await laterState(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Resume').click();
  await other.mouse.move(1100, 360);
  await other.mouse.down();
  await expect(other.getByText('Score 10')).toBeVisible();
  await other.keyboard.press('Escape');
  await expectState(other, ({ score }) => score).toBe(10);
  await other.close();
  await button(page, 'Resume').click();
  await expect(page.getByRole('alert')).toContainText('another window');
  await expect(page.getByText('Score 10')).toBeVisible();
});

for (const key of ['z', 'ц']) {
  test(`in Labyrinth the key in W's place moves north when it types ${key}`, async ({ page }) => {
    await open(page, '/#/labyrinth?seed=4');
    await keyDown(page, { key, code: 'KeyW' });
    await expect(status(page)).toContainText('at row 1, column 5');
  });
}

test("Wizert's initials go by the letter, and on a keyboard with other letters by the place", async ({
  page,
}) => {
  await open(page, '/#/wizert?seed=3');
  await answered(page, () => keyDown(page, { key: 'т', code: 'KeyN' }));
  await keyDown(page, { key: 'a', code: 'KeyQ' });
  await expect(status(page)).toContainText('Your Fireball');
});

for (const [id, key, code] of [
  ['wizert', 'n', 'KeyN'],
  ['labyrinth', 'w', 'KeyW'],
  ['villain', '1', 'Digit1'],
]) {
  test(`in ${id} a chord spends no turn, and nor does a key in a dialog`, async ({ page }) => {
    await open(page, `/#/${id}?seed=3`);
    for (const held of ['ctrlKey', 'metaKey', 'altKey'])
      await keyDown(page, { key, code, [held]: true });
    await button(page, 'Menu').click();
    await page.keyboard.press(key);
    await page.keyboard.press('Escape');
    await answered(page, () => page.keyboard.press(key));
    await page.goto('/#/history');
    await expect(page.getByRole('listitem')).toContainText('after 1 turn,');
  });
}
