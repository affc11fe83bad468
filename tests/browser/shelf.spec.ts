import { readFileSync } from 'node:fs';
import { linkOfText } from '../../src/core/storage/link.ts';
import { WORLD_BYTES } from '../../src/games/quest/authoring/limits.ts';
import {
  button,
  documents,
  downloaded,
  expect,
  expectAccessible,
  openFile,
  status,
  test,
} from './arcade.ts';
import { box, openStory, story, type } from './quest.ts';

const cover = (page, title) => page.locator('.cover', { hasText: title });

async function halfPlayed(page, text = story()) {
  await page.goto('/#/quest');
  await openStory(page, text);
  await expect(status(page)).toContainText('Socks hang');
  await type(page, 'take peg, east');
}

async function expectResumed(page) {
  await expect(status(page)).toContainText('Resuming');
  await expect(status(page)).toContainText('It is dark in here.');
}

test('a story file is a saved game, and the same story resumes by any door', async ({ page }) => {
  await halfPlayed(page);
  await page.reload();
  await expectResumed(page);
  await button(page, 'Stories').click();
  await expect(cover(page, 'The Sock Hunt')).toContainText('Go on reading');
  await expectAccessible(page);
  // Saved again by another editor, under another name.
  await openStory(
    page,
    Buffer.from(`\ufeff# Mine\r\n${story().replaceAll('\n', '\r\n')}`, 'utf16le'),
    'copy.txt',
  );
  await expectResumed(page);
  await page.goto('/');
  await page.goto(`/#/quest?link=${await linkOfText(story(), WORLD_BYTES)}`);
  await expectResumed(page);
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  const shared = await page.getByLabel(/Challenge a friend/).inputValue();
  await page.goto('/');
  await page.goto(`${shared}.`);
  await expectResumed(page);
  expect(Object.keys(await documents(page, 'runs/'))).toHaveLength(1);
});

test('a changed story stands beside the old, and a borrowed title displaces nothing', async ({
  page,
}) => {
  await halfPlayed(page, story('The Moon Has Hiccups'));
  await button(page, 'Stories').click();
  await openStory(page, story('The Moon Has Hiccups', 'Shirts hang from the line.'));
  await expect(status(page)).toContainText('Shirts hang');
  await button(page, 'Stories').click();
  const versions = cover(page, 'The Moon Has Hiccups');
  await expect(versions).toHaveText([
    /The original$/,
    /A new version$/,
    /you read on.*Go on reading/,
  ]);
  await versions.last().click();
  await expectResumed(page);
});

test('a story outlasts its games and travels in an export, until it is removed', async ({
  page,
}) => {
  await halfPlayed(page);
  await page.goto('/#/history');
  await page.getByRole('button', { name: /^Delete Quest/ }).click();
  await button(page, 'Delete it').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await page.goto('/#/data');
  const exported = readFileSync(await downloaded(page, 'Export'));
  await page.goto('/#/quest');
  await button(page, 'Remove: The Sock Hunt').click();
  await button(page, 'Keep it').click();
  await button(page, 'Remove: The Sock Hunt').click();
  await button(page, 'Remove it').click();
  await expect(cover(page, 'The Sock Hunt')).toHaveCount(0);
  expect(await documents(page, 'stories/')).toEqual({});
  await openFile(page, exported);
  await expect(status(page)).toContainText('Imported');
  await expect(status(page)).not.toContainText('could not be read');
  await page.goto('/#/quest');
  await cover(page, 'The Sock Hunt').click();
  await expect(status(page)).toContainText('Socks hang');
});

test('a file that is no story is refused with its line, and leaves the shelf alone', async ({
  page,
}) => {
  await page.goto('/#/quest');
  await openStory(page, story().replace('start: yard', 'start: garden'));
  await expect(page.locator('.notices')).toContainText(/story\.yaml, line 8: .*garden/);
  expect(await documents(page, 'stories/')).toEqual({});
});

test('what is played in the workshop is there after a reload, and on the shelf', async ({
  page,
}) => {
  await page.goto(`/#/workshop?link=${await linkOfText(story(), WORLD_BYTES)}`);
  const play = async () => {
    await expect(page.getByRole('region', { name: 'The verdict' })).toContainText('proved');
    await button(page, 'Play').click();
    await expect(status(page)).not.toBeEmpty();
  };
  await play();
  await type(page, 'east');
  await page.reload();
  await play();
  await expectResumed(page);
  await page.goto('/#/quest');
  await button(page, 'Stories').click();
  await expect(cover(page, 'The Sock Hunt')).toContainText('Go on reading');
});

test("no button gives away a riddle's answer, until a hint does", async ({ page }) => {
  await halfPlayed(page);
  await expect(button(page, 'Dance')).toHaveCount(0);
  await type(page, 'hint');
  await type(page, 'hint');
  await expect(button(page, 'Dance')).toBeVisible();
});

test("the arrow keys keep a half-typed line, and leave an input method's keys alone", async ({
  page,
}) => {
  await halfPlayed(page);
  await box(page).fill('take the b');
  await page.keyboard.press('ArrowDown');
  await expect(box(page)).toHaveValue('take the b');
  await page.keyboard.press('ArrowUp');
  await expect(box(page)).toHaveValue('take peg, east');
  await page.keyboard.press('ArrowDown');
  await expect(box(page)).toHaveValue('take the b');
  const isLeftAlone = (init) =>
    box(page).evaluate(
      (input, init) =>
        input.dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init })),
      init,
    );
  expect(await isLeftAlone({ key: 'ArrowUp', isComposing: true })).toBe(true);
  // Safari's Enter at the end of a word must not send the line.
  expect(await isLeftAlone({ key: 'Enter', keyCode: 229 })).toBe(false);
  await expect(box(page)).toHaveValue('take the b');
});

test('a Hebrew sentence has its mark at its own end', async ({ page }) => {
  await page.goto('/#/quest');
  await openStory(page, story('Socks', 'שלום לכולם!'));
  const [first, mark] = await page
    .locator('.story p', { hasText: 'שלום' })
    .evaluate(({ firstChild }) =>
      [0, firstChild.length - 1].map((index) => {
        const range = new Range();
        range.setStart(firstChild, index);
        range.setEnd(firstChild, index + 1);
        return range.getBoundingClientRect().left;
      }),
    );
  expect(mark).toBeLessThan(first);
});
