import { RECORDINGS } from '../support/recordings.ts';
import { button, documents, expect, expectAccessible, openFile, status, test } from './arcade.ts';
import { shortReplay } from './shooter.ts';

const seekBar = (page) => page.getByRole('slider', { name: 'Seek' });
const position = async (page) => Number(await seekBar(page).inputValue());

for (const [id, record] of Object.entries(RECORDINGS)) {
  test(`pauses, steps, seeks and speeds up a replay of ${id}, and stores nothing`, async ({
    page,
  }) => {
    const text = await record();
    const { turn, result } = JSON.parse(text);
    await openFile(page, text);
    await expect(page.getByText(/^Verified/)).toContainText(`${result.score} points`);
    await expect.poll(() => position(page)).toBeGreaterThan(0);
    await button(page, 'Pause').click();
    await expectAccessible(page);

    const words = page.locator(id === 'traphouse' ? '.condition' : 'main > [role=status]');
    // Every other announcement ends in a space, so that the same words are spoken again.
    const shown = async () => (await words.textContent()).trimEnd();
    await seekBar(page).fill('11');
    await button(page, 'Step forward').click();
    await expect(seekBar(page)).toHaveValue('12');
    const stepped = await shown();
    await seekBar(page).fill(String(turn));
    await expect.poll(shown).not.toBe(stepped);
    await seekBar(page).fill('13');
    await button(page, 'Step back').click();
    await expect.poll(shown).toBe(stepped);

    await seekBar(page).fill(String(turn - (id === 'traphouse' ? 900 : 15)));
    await page.getByLabel('Speed').selectOption('8');
    await button(page, 'Play').click();
    await expect(seekBar(page)).toHaveValue(String(turn));
    await expect(button(page, 'Play')).toBeVisible();
    expect(await documents(page)).toEqual({});
  });
}

test('a short replay goes as a link, and one cut short is refused', async ({ page, context }) => {
  await openFile(page, await RECORDINGS.labyrinth());
  await button(page, 'Share').click();
  await expectAccessible(page);
  const address = await page.getByRole('textbox', { name: 'A link to the replay' }).inputValue();
  const friend = await context.newPage();
  await friend.goto(address);
  await expect(friend.getByText(/^Verified/)).toContainText('Won in');
  await friend.goto(address.slice(0, -30));
  await expect(friend.getByRole('main')).toContainText('damaged or cut short');
});

test('a long replay is offered only as a file', async ({ page }) => {
  await openFile(page, await RECORDINGS.traphouse());
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  await expect(button(page, 'Save replay')).toBeVisible();
});

test('never shows the score that a file claims', async ({ page }) => {
  const replay = JSON.parse(await RECORDINGS.wizert());
  await openFile(page, JSON.stringify({ ...replay, result: { ...replay.result, score: 987654 } }));
  await expect(page.getByRole('main')).toContainText(`does not match at step ${replay.turn}`);
  await expect(page.locator('body')).not.toContainText('987654');
});

test('keys that would play the game only work the viewer', async ({ page }) => {
  await openFile(page, await RECORDINGS.wizert());
  await button(page, 'Pause').click();
  await seekBar(page).fill('3');
  await button(page, 'Play').focus();
  const before = await status(page).last().textContent();
  for (const key of ['n', '1', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(seekBar(page)).toHaveValue('3');
  await expect(status(page).last()).toHaveText(before);
});

test('Space plays after Step back, and a file is still there after a reload', async ({ page }) => {
  await openFile(page, shortReplay());
  await button(page, 'Step back').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^Verified/)).toBeVisible();
});

test('a file that the tab could not keep leaves a way on, and not the file before', async ({
  page,
}) => {
  await openFile(page, shortReplay());
  await expect(page.getByText(/^Verified/)).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openFile(page, await RECORDINGS.wizert());
  await expect(page.getByRole('heading', { name: 'Wizert replay' })).toBeAttached();
  await page.reload();
  await page.getByRole('link', { name: 'Open a file' }).click();
  await expect(button(page, 'Import')).toBeVisible();
});
