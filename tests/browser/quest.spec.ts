import { spawnSync } from 'node:child_process';
import { answered, expect, expectAccessible, status, test } from './arcade.ts';
import { box } from './quest.ts';

async function type(page, line) {
  await box(page).fill(line);
  await page.keyboard.press('Enter');
}

test('is finished by typing, and resumes after a reload', async ({ page }) => {
  const checked = spawnSync(process.execPath, [
    'dist/cli/catacade.cjs',
    'world',
    'check',
    'moon-hiccups',
    '--json',
  ]);
  const { walkthrough } = JSON.parse(checked.stdout);
  await page.goto('/#/quest');
  await expect(page.getByRole('button', { name: /Moon/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Moon/ }).click();
  await expect(status(page)).toContainText('To walk');
  await expectAccessible(page);
  for (const line of walkthrough.slice(0, 9)) await type(page, line);
  await type(page, '<img src=x onerror=alert(1)>');
  await expect(status(page)).toContainText('I do not understand');
  await page.reload();
  await expect(status(page)).toContainText('Resuming');
  for (const line of walkthrough.slice(9)) await type(page, line);
  await expect(status(page)).toContainText('The game is complete.');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
});

test('opens a book where it was left, unless asked to start again', async ({ page }) => {
  await page.goto('/#/quest?world=moon-hiccups');
  await type(page, 'look');
  await expect(page.locator('.echo')).toHaveText('look');
  await page.getByRole('button', { name: 'Stories' }).click();
  await expect(page.getByText('Go on reading')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^The Moon/ }).click();
  await expect(status(page)).toContainText('Resuming');
  await page.getByRole('button', { name: 'Stories' }).click();
  await page.getByRole('button', { name: /^Start again/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  await expect(status(page)).toContainText('The Moon Has Hiccups');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('is finished by tapping the compass and the pictures alone', async ({ page }) => {
    await page.goto('/#/quest?seed=1');
    const tap = (within, name) => page.locator(within).getByRole('button', { name }).first().tap();
    const echo = page.locator('.reply').last().locator('.echo');
    const things = async () => page.locator('button.token').allTextContents();
    for (
      let turn = 0;
      turn < 200 && !(await page.getByRole('button', { name: 'Play again' }).count());
      turn++
    ) {
      do {
        await tap('.tools', 'Hint');
        await expect(echo).toHaveText('hint');
      } while (!/Type: /.test(await status(page).textContent()));
      const [, command] = /Type: (.*?)(?: To .*)?$/.exec((await status(page).textContent()).trim());
      const thing = (await things()).find((name) => command.includes(name));
      if (thing) await page.locator('button.token', { hasText: thing }).first().tap();
      await tap(thing ? '.verbs' : '.compass, .verbs', new RegExp(`^${command}`, 'i'));
      await expect(echo).not.toHaveText('hint');
    }
    await expect(status(page)).toContainText('The game is complete.');
  });

  test('keeps the text box and the newest reply in sight above a keyboard', async ({ page }) => {
    await page.goto('/#/quest?seed=1');
    await type(page, 'look');
    await page.setViewportSize({ width: 360, height: 300 });
    await type(page, 'jump');
    await expect(page.locator('.reply').last().locator('p').nth(1)).toBeInViewport({ ratio: 1 });
    await expect(box(page)).toBeInViewport({ ratio: 1 });
  });
});

test('reads aloud with a voice of the device', async ({ page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const voices = () => [{ lang: 'en-GB', localService: true }];
    Object.assign(speechSynthesis, {
      getVoices: voices,
      speak: ({ text }) => window.spoken.push(text),
    });
  });
  await page.goto('/#/quest?seed=1');
  await page.getByRole('button', { name: 'Read to me' }).click();
  await type(page, 'thanks');
  await expect.poll(() => page.evaluate(() => window.spoken.at(-1))).toContain('You are welcome');
});

test.describe('on a tall phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('keeps the compass still, the badge off the words, and small talk unechoed', async ({
    page,
  }) => {
    await page.goto('/#/quest?world=muddy-mammoth');
    const places = () =>
      Promise.all(
        ['west', 'east', 'north'].map((way) => page.locator(`.compass .${way}`).boundingBox()),
      );
    await expect(status(page)).toContainText('To walk');
    const first = await places();
    for (const line of ['west', 'east', 'east']) {
      await answered(page, () => type(page, line));
      expect(await places()).toEqual(first);
    }
    const verbs = page.locator('.verbs[data-more="beside"]');
    const badge = await verbs.evaluate((row) => getComputedStyle(row, '::after').height);
    const { height } = await verbs.getByRole('button').first().boundingBox();
    expect(Number.parseFloat(badge)).toBeGreaterThanOrEqual(height);
    await answered(page, () => type(page, 'mump have a baf'));
    await expect(page.locator('.reply').last().locator('.echo')).toHaveCount(0);
  });
});
