import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, status, test } from './arcade.ts';
import { box } from './quest.ts';

const STARTER = readFileSync('src/games/quest/authoring/starters/lost-dog.yaml', 'utf8');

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

test.describe('the workshop', () => {
  const verdict = (page) => page.getByRole('region', { name: 'The verdict' });
  const open = (page, text) =>
    page
      .getByLabel('A world file')
      .setInputFiles({ name: 'world.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });

  test('marks a mistake in place, draws the world, and keeps the draft', async ({ page }) => {
    await page.goto('/#/workshop');
    await expect(verdict(page)).toContainText('proved');
    await expect(page.locator('.plan li')).toHaveCount(4);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Events' }).click();
    await expect(
      page.getByRole('img', { name: /open the gate needs feed the frog/ }),
    ).toBeVisible();
    await page.getByRole('textbox', { name: 'The world file' }).click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('helth: 2');
    await expect(verdict(page)).toContainText('Did you mean "health"?');
    await expect(page.locator('.cm-lintRange-error')).toHaveText('helth');
    await page.reload();
    await expect(verdict(page)).toContainText('Did you mean "health"?');
  });

  test('offers no link to play a draft that has a mistake', async ({ page }) => {
    await page.goto('/#/workshop');
    await open(page, `${STARTER}oops`);
    await expect(verdict(page)).toContainText('invalid');
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog')).toContainText('Not ready to play');
    await expect(page.getByLabel('A link to edit a copy', { exact: true })).toBeVisible();
    await expect(page.getByLabel('A link to play it', { exact: true })).toBeHidden();
  });

  test('replays a dead end', async ({ page }) => {
    await page.goto('/#/workshop');
    await expect(verdict(page)).toContainText('proved');
    await open(
      page,
      STARTER.replace(
        'orchard: The trees are full of fruit.',
        'orchard: {text: Trees., west: Mud!}',
      )
        .replace('    north:', '    east: {one way: Mud!}\n    north:')
        .replace('in: orchard', 'in: garden'),
    );
    await page.getByRole('button', { name: /Replay the dead end/ }).click();
    await expect(status(page)).toContainText('Trees.');
    await type(page, 'hint');
    await expect(status(page)).toContainText('You cannot win from here');
  });

  test('downloads a world, and shares it as a link in which markup stays text', async ({
    page,
    context,
  }) => {
    const text = STARTER.replace('The Lost Dog', '<script>alert(1)</script><b>Dog</b>');
    await page.goto('/#/workshop');
    await expect(verdict(page)).toContainText('proved');
    await open(page, text);
    await expect(page.getByRole('textbox', { name: 'The world file' })).toContainText('<b>Dog');
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(text);
    await page.getByRole('button', { name: 'Share' }).click();
    const friend = await context.newPage();
    await friend.goto(await page.getByLabel('A link to play it').inputValue());
    await expect(friend.locator('.story')).toContainText('<script>alert(1)</script><b>Dog</b>');
    await friend.goto('/#/quest?link=AAAA');
    await expect(friend.getByRole('main')).toContainText('damaged or cut short');
  });
});
