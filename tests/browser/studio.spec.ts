import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  answered,
  button,
  documents,
  downloaded,
  expect,
  expectAccessible,
  status,
  test,
} from './arcade.ts';
import { type } from './quest.ts';
import { dragTo, editor, HANDS, named, openInStudio, verdict } from './studio.ts';

const STARTER = readFileSync('src/games/quest/authoring/starters/lost-dog.yaml', 'utf8');
const TRAPPED = STARTER.replace('    north:', '    east: {one way: Mud!}\n    north:').replace(
  'in: orchard',
  'in: garden',
);

const saved = (page) => expect(page.locator('.sign')).toHaveText('✓ Saved');
const draftsIn = async (page) =>
  JSON.parse((await documents(page, 'drafts')).drafts ?? '{"content":[]}').content;

async function makeStory(page, { press, pick, add, paint }) {
  await page.goto('/#/workshop');
  await press(/My own story/);
  const places = {
    kitchen: 'east of garden',
    cave: 'east of kitchen',
    beach: 'south of cave',
    woods: 'south of garden',
    home: 'north of garden',
  };
  for (const [place, where] of Object.entries(places)) {
    await press(`Add a place ${where}`);
    await press(place);
  }
  await press(/^Between kitchen and cave/);
  await press('Locked door');
  for (const place of ['woods', 'home', 'kitchen']) {
    await add('item', place);
    await press('coin');
  }
  await add('person', 'beach');
  await press('Paint my own');
  await press('purple');
  await paint();
  await press('Done');
  await press('Add an ending');
  await expect(named(page, /gives 3 coins to the creature/)).toBeVisible();
  await press('+ And then…');
  await press('They score');
  await pick('They score', '50');
  await expect(verdict(page)).toContainText('proved');
  await press('Map');
  await press(/^Between cave and beach/);
  await press('One way, to beach');
  await expect(verdict(page)).toContainText('dead-end');
  await expect(page.locator('[data-place="beach"] .place')).toHaveAccessibleName(/has a problem/);
  await press('Mend it: Let the way between Cave and Beach go both ways.');
  await expect(verdict(page)).toContainText('proved');
  await expect(page.locator('.tile')).toHaveCount(6);
  await press('Share');
  const downloading = page.waitForEvent('download');
  await press('Publish');
  return downloading;
}

for (const [name, handsOn] of Object.entries(HANDS)) {
  test(`a story is made by ${name} alone, mended, published, and won offline`, async ({
    page,
    browser,
  }, info) => {
    await page.setViewportSize({ width: 1280, height: 1000 });
    const download = await makeStory(page, handsOn(page));
    expect(download.suggestedFilename()).toBe('my-story.html');
    await download.saveAs(info.outputPath('story.html'));
    expect(readFileSync(info.outputPath('story.html')).length).toBeLessThanOrEqual(400_000);

    const home = await browser.newContext({ offline: true });
    const book = await home.newPage();
    const faults = [];
    home.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    home.on('weberror', (error) => faults.push(error.error().message));
    await book.goto(pathToFileURL(info.outputPath('story.html')).href);
    const play = async (...labels) => {
      for (const label of labels) await answered(book, () => handsOn(book).press(label));
    };
    await play('Take key', 'North', 'Take coin', 'South', 'South', 'Take coin');
    await book.reload();
    await expect(book.locator('.backpack')).toContainText('2 coins');
    await play('North', 'East', 'Take coin');
    await handsOn(book).press('door');
    await play('Use key on door', 'East', 'South');
    await expect(named(book, 'creature').locator('path')).toHaveAttribute('fill', '#8a4fd0');
    await handsOn(book).press('creature');
    await play('Give coin to creature');
    await expect(status(book)).toContainText('You win!');
    expect(faults).toEqual([]);
    await home.close();
  });
}

test('markup stays text in the studio, a link and a published file, which plays in a frame and opens again', async ({
  page,
  context,
}, info) => {
  const markup = '</script><img src=//x.test/a onerror=alert(1)>';
  const text = STARTER.replace('The Lost Dog', markup)
    .replace('Tall flowers nod at you.', markup)
    .replace('  pond: The', `  pond: ${markup} The`);
  await openInStudio(page, text);
  await expect(verdict(page)).toContainText('proved');
  await named(page, /^garden/i).click();
  await expect(page.getByRole('textbox', { name: 'What the player reads' })).toHaveValue(/onerror/);
  await button(page, 'Share').click();
  expect(readFileSync(await downloaded(page, 'Download the text'), 'utf8')).toBe(text);
  const published = readFileSync(await downloaded(page, 'Publish'), 'utf8');
  await page.getByText('No file came?').click();
  expect(await page.getByLabel("The published file's text", { exact: true }).inputValue()).toBe(
    published,
  );

  const friend = await context.newPage();
  await friend.goto(await page.getByLabel('A link to play it', { exact: true }).inputValue());
  await expect(friend.locator('.story')).toContainText(markup);
  await friend.goto('/#/quest?link=AAAA');
  await expect(friend.getByRole('main')).toContainText('damaged or cut short');

  writeFileSync(info.outputPath('story.html'), published);
  writeFileSync(
    info.outputPath('site.html'),
    '<iframe sandbox="allow-scripts" src="story.html" width="900" height="600"></iframe>',
  );
  await friend.goto(pathToFileURL(info.outputPath('site.html')).href);
  const frame = friend.frameLocator('iframe');
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(markup);
  await frame.getByRole('textbox').fill('west');
  await friend.keyboard.press('Enter');
  await expect(frame.locator('.story')).toContainText('still and blue');
  await expect(frame.locator('header')).toContainText('cannot be kept');
  await expect(frame.locator('img')).toHaveCount(0);

  await friend.goto('/#/workshop');
  await friend.getByLabel('A world file').setInputFiles(info.outputPath('story.html'));
  await button(friend, 'Text').click();
  await expect(editor(friend)).toContainText('# A world for Quest');
});

test('things are dragged and renamed, the text follows, and one Undo serves both', async ({
  page,
}) => {
  await openInStudio(page, STARTER);
  await expect(verdict(page)).toContainText('proved');
  await dragTo(page, named(page, 'apple'), named(page, 'gate'));
  await dragTo(page, named(page, /^orchard/i), button(page, 'Add a place north of pond'));
  await expect(verdict(page)).toContainText('walk round the door');
  await named(page, 'frog').click();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('toad');
  await button(page, 'Events').click();
  await named(page, /gives the apple to the toad/).click();
  await expectAccessible(page);
  await button(page, 'Show their order').click();
  await expect(page.getByRole('img', { name: /open the gate needs feed the toad/ })).toBeVisible();
  await button(page, 'Text').click();
  await expect(editor(page)).toContainText('orchard  cave');
  await editor(page).press('Control+Home');
  await page.keyboard.press('Shift+End');
  await page.keyboard.type('helth: 2');
  await expect(verdict(page)).toContainText('Did you mean "health"?');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('helth');
  for (const _step of ['text', 'name', 'place', 'apple']) await page.keyboard.press('Control+z');
  await expect(button(page, 'Undo')).toBeDisabled();
  await saved(page);
  expect((await draftsIn(page)).map(({ text }) => text)).toEqual([STARTER]);
  await button(page, 'Redo').click();
  await button(page, 'Map').click();
  await expect(named(page, 'apple in gate')).toBeVisible();
});

test('a closed tab loses no keystroke, a link adds no draft, a fork is told of, and versions come back', async ({
  page,
  context,
}) => {
  const title = (tab) => tab.getByRole('textbox', { name: 'Title' });
  await openInStudio(page, STARTER);
  await page.reload();
  await expect(verdict(page)).toContainText('proved');
  expect(await draftsIn(page)).toEqual([]);

  const closing = await context.newPage();
  await openInStudio(closing, STARTER);
  await button(closing, 'Cover').click();
  // The database never answers, as when a tab is closed too soon for it.
  await closing.evaluate(
    () =>
      Object.assign(IDBDatabase.prototype, {
        transaction: () => ({
          objectStore: () => ({ get: () => new Promise(() => {}) }),
          store: { get: () => new Promise(() => {}) },
          done: new Promise(() => {}),
        }),
      }) && null,
  );
  await title(closing).fill('Last words');
  await expect(closing.locator('.sign')).toHaveText('Saving…');
  await closing.close();

  const [one, other] = [page, await context.newPage()];
  for (const tab of [one, other]) {
    await tab.goto('/#/workshop');
    await button(tab, 'Cover').click();
    await expect(title(tab)).toHaveValue('Last words');
  }
  await title(one).fill('One');
  await saved(one);
  await title(other).fill('Other');
  await expect(other.getByRole('alert')).toContainText('changed in another tab');
  await title(one).pressSequentially(', again');
  await saved(one);
  await other.reload();
  await button(other, 'Cover').click();
  await expect(title(other)).toHaveValue('Other');
  expect(await draftsIn(other)).toHaveLength(2);
  await button(other, 'My stories').click();
  await expect(named(other, /^One, again/)).toBeVisible();
  await named(other, /^Bring back: Last words/).click();
  await expect(title(other)).toHaveValue('Last words');

  await other.goto(one.url());
  await button(other, 'Cover').click();
  await title(other).fill('Shared');
  await saved(other);
  await one.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(title(one)).toHaveValue('Shared');
});

test('a dead end is replayed to where the player is stuck, and play can begin anywhere', async ({
  page,
}) => {
  await openInStudio(page, TRAPPED);
  await named(page, /Replay the dead end/).click();
  await expect(page.locator('.stuck')).toContainText('Stuck here, in Orchard!');
  await type(page, 'hint');
  await expect(status(page)).toContainText('You cannot win from here');
  await button(page, 'Map').click();
  await named(page, /^cave/i).click();
  await button(page, 'Play from here').click();
  await expect(status(page)).toContainText('dark and drippy');
});

test('a mistake is shown on the thing at fault, and such a story is not handed out', async ({
  page,
}) => {
  await openInStudio(page, STARTER.replace('in: pond', 'in: pnod'));
  await expect(named(page, /^frog/)).toHaveAccessibleName(/has a problem/);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('Not ready to play');
  await expect(page.getByLabel('A link to edit a copy', { exact: true })).toBeVisible();
  await expect(
    page.getByLabel('A link to play it', { exact: true }).or(button(page, 'Publish')),
  ).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await expect(page.locator('.trial')).toContainText('not ready');
  await named(page, /There is no place called/).click();
  await page.getByRole('combobox', { name: 'Where it is' }).selectOption('pond');
  await expect(verdict(page)).toContainText('proved');
  await button(page, 'Play').click();
  await expect(status(page)).toContainText('sunny garden');
});

test('the map and a walkthrough are printed, and nothing else', async ({ page }) => {
  await openInStudio(page, STARTER);
  await page.evaluate(
    () =>
      Object.assign(window, {
        print: () =>
          Object.assign(window, { printed: document.querySelectorAll('.plan li').length }),
      }) && null,
  );
  await button(page, 'Share').click();
  await button(page, 'Print the map and walkthrough').click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(4);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText('north needs "open the gate"');
  await expect(page.getByRole('listitem').last()).toHaveText('hug pip');
  await expect(page.getByRole('button')).toHaveCount(0);
});
