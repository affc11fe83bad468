import { execFileSync } from 'node:child_process';
import { writeSave } from '../../src/core/storage/save.ts';
import { STAMP } from '../support/runs.ts';
import { huntBefore, losingLines, winningLines } from '../support/wizert.ts';
import {
  answered,
  documents,
  expect,
  expectAccessible,
  plantSave,
  rested,
  test,
} from './arcade.ts';

const choice = (page, name) => page.getByRole('button', { name: new RegExp(`^\\d ${name}`, 'i') });
const reply = (page) => page.getByRole('status');

async function begin(page) {
  await page.goto('/#/wizert?seed=3');
  await expect(reply(page)).toContainText('The Root Vault');
}

test('is won by clicks, and its replay verifies in the terminal', async ({ page }) => {
  await begin(page);
  for (const line of winningLines('3')) await choice(page, line).click();
  await expect(reply(page)).toContainText('You win.');
  await expect(choice(page, 'Play again')).toBeFocused();
  await expectAccessible(page);

  await choice(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save replay' }).click(),
  ]);
  const verdict = execFileSync(process.execPath, [
    'dist/cli/catacade.cjs',
    'replay',
    await download.path(),
    '--verify',
  ]);
  expect(String(verdict)).toContain('seed 3, won');

  await page.keyboard.press('Escape');
  await choice(page, 'Play again').click();
  await expect(reply(page)).toContainText('You are the Wizert');
});

test('is lost by keyboard, and a reload does not undo it', async ({ page }) => {
  await begin(page);
  for (const line of losingLines('3')) await page.keyboard.press(line[0]);
  await expect(reply(page)).toContainText('You lose.');
  await page.reload();
  await expect(reply(page)).toContainText('You lose.');
});

test('starts from the hall, and resumes after a reload and from Continue', async ({ page }) => {
  await page.goto('/');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Wizert/ }).click();
  await expect(choice(page, 'Enter the dungeon')).toBeFocused();
  await expectAccessible(page);

  await begin(page);
  await page.keyboard.press('ArrowUp');
  await expect(reply(page)).toContainText('Screech');
  await page.reload();
  await expect(reply(page)).toHaveText(/Resuming.*Banshee.*8 HP/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Arcade' }).click();
  await page.getByRole('link', { name: 'Continue Wizert' }).click();
  await expect(page.getByRole('region', { name: 'The Wizert' })).toContainText('95/100');
});

test('announces only the new reply, and keeps the focus', async ({ page }) => {
  await begin(page);
  await choice(page, 'North').press('Enter');
  await expect(choice(page, 'Attack')).toBeFocused();
  await rested(page);
  await page.keyboard.press('Enter');
  await expect(reply(page)).toHaveText(/^You spend 3 MP.*90 HP left\.$/);
});

test('spends no turn on a chord, or while help is open', async ({ page }) => {
  await begin(page);
  await page.keyboard.press('Alt+n');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('There is no map');
  await expectAccessible(page);
  await page.keyboard.press('n');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('w');
  await expect(reply(page)).toContainText('You cannot go west');
});

test('tells a stale tab, and keeps the progress of the other', async ({ page, context }) => {
  await begin(page);
  await answered(page, () => choice(page, 'North').click());
  const other = await context.newPage();
  await other.goto(page.url());
  await choice(other, 'Attack').click();
  await expect(reply(other)).toContainText('Fireball');
  await choice(page, 'Heal').click();
  await expect(reply(page)).toHaveText(/another window.*Forgotten Cells/);
});

for (const damage of ['{', null, []]) {
  test(`reports a save that has become ${JSON.stringify(damage)}, and leaves it`, async ({
    page,
  }) => {
    await begin(page);
    await choice(page, 'North').click();
    await expect(reply(page)).toContainText('Screech');
    await answered(page, () => choice(page, 'Attack').click());
    const damaged = await documents(page, 'runs/', damage);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('left as it is');
    await expect(reply(page)).toContainText(/Forgotten Cells.*8 HP/);
    expect(await documents(page)).toMatchObject(damaged);
  });
}

test('plays with a notice when storage is blocked', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  await begin(page);
  await choice(page, 'North').click();
  await expect(reply(page)).toContainText(/cannot be saved.*Screech/);
});

test('answers a wrong link with words, shown as text', async ({ page }) => {
  await page.goto('/#/wizert?mode=<b>hard</b>');
  await expect(page.getByRole('main')).toContainText('cannot be "<b>hard</b>"');
  await page.goto('/#/chess');
  await expect(page.getByRole('main')).toContainText('no game "chess"');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [390, 844],
    [768, 1024],
    [3840, 2160],
  ]) {
    test(`keeps every choice in sight at ${width} × ${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await begin(page);
      await choice(page, 'North').tap();
      for (const name of ['Attack', 'Heal', 'Flee'])
        await expect(choice(page, name)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.story p').last()).toBeInViewport({ ratio: 0.95 });
      await expect(page.getByRole('button', { name: 'Help' })).toBeInViewport({ ratio: 1 });
    });
  }
});

test('keeps the ending on show while the key that brought it is still being tapped', async ({
  page,
}) => {
  await begin(page);
  const lines = winningLines('3');
  for (const line of lines.slice(0, -1)) await answered(page, () => choice(page, line).click());
  await choice(page, lines.at(-1)).focus();
  // The page's own taps, so that no slowness of the test can put a rest between them.
  await page.evaluate(() => {
    let due = performance.now();
    // A keyboard stamps each tap as it is made, and a busy page gets them all afterwards.
    const tap = () => {
      for (const now = performance.now(); due <= now; due += 30) {
        const event = new KeyboardEvent('keydown', { code: 'Digit1', key: '1', bubbles: true });
        document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: due }));
      }
    };
    document.activeElement.click();
    // At once, or a quick page would show the ending before any key had been tapped.
    tap();
    window.tapping = setInterval(tap, 30);
  });
  await expect(reply(page)).toContainText('You win.');
  await page.waitForTimeout(1000);
  await expect(choice(page, 'Play again')).toBeVisible();
  await page.evaluate(() => clearInterval(window.tapping));
  await page.waitForTimeout(1000);
  await page.keyboard.press('1');
  await expect(reply(page)).toContainText('You are the Wizert');
});

test('wards on W in Rabid Hunt, and its help gives the costs of that mode', async ({ page }) => {
  await page.goto('/#/wizert?mode=rabid&seed=fbmre45e');
  await expect(reply(page)).toContainText('draught');
  await page.keyboard.press('n');
  await page.keyboard.press('w');
  await expect(reply(page)).toContainText('You spend 2 MP');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('costs 3 MP and restores 7 HP');
});

for (const by of ['pointer', 'Enter', 'Digit1']) {
  test(`a second press on Attack after the kill does not walk north, by ${by}`, async ({
    page,
  }) => {
    const { run } = huntBefore(
      ({ events, view }) => events[1]?.kind === 'defeated' && view.hunt.senses?.doors.north,
    );
    await plantSave(page, 'wizert', writeSave(run, STAMP));
    await choice(page, 'Attack').focus();
    // Both presses are the page's own, so that no slowness of the test can put a rest between them.
    await page.evaluate(async (by) => {
      const first = document.activeElement;
      const { x, y, width, height } = first.getBoundingClientRect();
      const spot = {
        clientX: x + width / 2,
        clientY: y + height / 2,
        isPrimary: true,
        bubbles: true,
      };
      const key = { code: by, key: by === 'Enter' ? by : '1', bubbles: true };
      const downs = [1, 2].map(() =>
        by === 'pointer'
          ? new PointerEvent('pointerdown', spot)
          : new KeyboardEvent('keydown', key),
      );
      const press = (down) => {
        const target =
          by === 'pointer' ? document.elementFromPoint(spot.clientX, spot.clientY) : first;
        target.dispatchEvent(down);
        if (by !== 'Digit1')
          target.dispatchEvent(
            new MouseEvent('click', { bubbles: true, detail: by === 'Enter' ? 0 : 1 }),
          );
      };
      press(downs[0]);
      while (!first.textContent.includes('North')) await new Promise(requestAnimationFrame);
      press(downs[1]);
    }, by);
    await rested(page);
    await expect(reply(page)).toContainText('is defeated');
  });
}

test('New has a way back to the run in play', async ({ page }) => {
  await begin(page);
  await answered(page, () => choice(page, 'North').click());
  await page.getByRole('button', { name: 'Modes' }).click();
  await choice(page, 'Continue').click();
  await expect(reply(page)).toContainText(/Banshee.*8 HP/);
});
