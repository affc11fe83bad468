import { DAILY_GAMES } from '../../src/catalog.ts';
import { winningLines } from '../support/wizert.ts';
import {
  answered,
  button,
  documents,
  expect,
  expectAccessible,
  firstMove,
  link,
  status,
  test,
} from './arcade.ts';

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

const saves = async (page) =>
  Object.values(await documents(page, 'runs/')).map((text) => JSON.parse(text));

/** Late in the UTC day, when the player's own clock says that it is tomorrow. */
async function openToday(page, day) {
  await page.clock.setFixedTime(`${day}T23:30:00Z`);
  await page.goto('/');
  await page.goto('/#/today');
}

async function win(page, day) {
  await expect(status(page)).toContainText('You are the Wizert');
  for (const line of winningLines(`daily-${day}`)) await page.keyboard.press(line[0]);
  await expect(status(page)).toContainText('You win');
}

test('counts the first try, calls the next practice, and keeps a streak', async ({ page }) => {
  for (const [day, streak] of [
    ['2027-02-28', '1 day'],
    ['2027-03-01', '2 days'],
    ['2027-03-03', '1 day'],
  ]) {
    await openToday(page, day);
    await link(page, /^Play Wizert$/).click();
    await win(page, day);
    await page.getByRole('button', { name: 'Share' }).click();
    await button(page, 'Copy').first().click();
    await expect(button(page, 'Copied')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(
        `^Catacade daily ${day}: Wizert \\(classic\\)\nWon in \\d+ turns?, \\d+ points\nStreak: ${streak}$`,
      ),
    );
  }
  await page.goto('/#/today');
  await expect(page.getByRole('textbox')).toHaveValue(/Won in/);
  await expectAccessible(page);
  const { scores } = await documents(page);
  await link(page, /^Practise Wizert$/).click();
  await expect(status(page)).toContainText('This try is practice');
  await win(page, '2027-03-03');
  expect((await documents(page)).scores).toBe(scores);
});

test('has a daily for every game but Quest, and takes an unfinished first try up again', async ({
  page,
}) => {
  const titles = ['Wizert', 'Labyrinth', "A Villain's Revenge", 'Traphouse'];
  await openToday(page, '2027-01-31');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    ...titles
      .toSpliced(3, 0, "The Villain's Campaign")
      .toSpliced(2, 0, 'Labyrinth Puzzle')
      .toSpliced(1, 0, 'Wizert: the Deep'),
    'The Traphouse Campaign',
  ]);
  for (const verb of ['Play', 'Continue']) {
    for (const [index, title] of titles.entries()) {
      await link(page, new RegExp(`^${verb} ${title}$`)).click();
      if (verb === 'Play')
        await firstMove(page, ['wizert', 'labyrinth', 'villain', 'traphouse'][index]);
      await expect(page).toHaveURL(/run=/);
      await page.goto('/#/today');
    }
  }
  expect(
    (await saves(page)).map(({ seed, practice, label }) => [seed, practice, label]).sort(),
  ).toEqual(
    ['classic', 'classic', 'fixed kit', 'run'].map((label) => ['daily-2027-01-31', false, label]),
  );
});

test("the campaign's daily has an address of its own, and counts", async ({ page }) => {
  await openToday(page, '2027-01-31');
  await link(page, "Play The Villain's Campaign").click();
  await expect(page).toHaveURL(/mode=campaign.*seed=daily-2027-01-31\.campaign/);
  await expect(status(page)).toContainText('Your first try counts');
});

test('deleting a first try does not buy another', async ({ page }) => {
  await openToday(page, '2027-01-31');
  await link(page, /^Play Labyrinth$/).click();
  await firstMove(page, 'labyrinth');
  await expect(page).toHaveURL(/run=/);
  await page.goto('/#/history');
  await page.getByRole('button', { name: 'Delete Labyrinth' }).click();
  await button(page, 'Delete it').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await link(page, 'Dailies').click();
  await link(page, 'Practise Labyrinth').click();
  await expect(status(page)).toContainText('This try is practice');
});

test("a page left open overnight plays the new day's challenge, which counts", async ({ page }) => {
  for (const [address, name] of [
    ['/', /^Today's challenge/],
    ['/#/today', 'Play Traphouse'],
  ]) {
    await page.clock.setFixedTime('2027-01-31T23:59:00Z');
    await page.goto(address);
    await expect(link(page, name)).toBeVisible();
    await page.clock.setFixedTime('2027-02-01T08:00:00Z');
    await link(page, name).click();
    await expect(page).toHaveURL(/seed=daily-2027-02-01/);
  }
  await firstMove(page, 'traphouse');
  await page.goto('/#/today');
  await expect(link(page, 'Continue Traphouse')).toBeVisible();
  expect(await saves(page)).toMatchObject([{ seed: 'daily-2027-02-01', practice: false }]);
});

test('a daily begun before midnight is shown, and holds the streak, until it is finished', async ({
  page,
}) => {
  await openToday(page, '2027-02-28');
  await link(page, /^Play Wizert$/).click();
  await win(page, '2027-02-28');
  await openToday(page, '2027-03-01');
  await link(page, /^Play Wizert$/).click();
  await expect(status(page)).toContainText('You are the Wizert');
  const [first, ...rest] = winningLines('daily-2027-03-01');
  await answered(page, () => page.keyboard.press(first[0]));
  await page.goto('/#/today');
  await page.clock.setFixedTime('2027-03-02T00:01:00Z');
  await expect(page.getByText('The challenges of 2027-03-02')).toBeVisible();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await link(page, 'Continue Wizert, 2027-03-01').click();
  await expect(status(page)).toContainText('Resuming');
  for (const line of rest) await page.keyboard.press(line[0]);
  await expect(status(page)).toContainText('You win');
  await page.goto('/#/today');
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await expect(link(page, /2027-03-01/)).toHaveCount(0);
});

test('practice always shows, in every game with a daily', async ({ page }) => {
  for (const { id, daily } of DAILY_GAMES) {
    await page.goto(`/#/${id}?${new URLSearchParams({ seed: 'daily-2020-01-01', ...daily })}`);
    await firstMove(page, id);
    await expect(page).toHaveURL(/run=/);
    await page.reload();
    await expect(
      page
        .locator('main')
        .getByText(/^Practice/)
        .first(),
    ).toBeVisible();
  }
});

test("Reset asks before it gives up a daily's first try", async ({ page }) => {
  await openToday(page, '2027-01-31');
  await link(page, /^Play Labyrinth$/).click();
  for (const answer of ['Keep playing', 'Give it up']) {
    await button(page, 'Menu').click();
    await button(page, 'Reset dungeon').click();
    expect(await documents(page, 'scores')).toEqual({});
    await button(page, answer).click();
  }
  await expect(status(page)).toContainText('Your first try is given up');
  await page.goto('/#/today');
  await expect(link(page, 'Practise Labyrinth')).toBeVisible();
});

test('Play again, twice from one old game, gives two new ones', async ({ page }) => {
  await page.goto('/#/wizert?seed=daily-2020-01-01');
  await win(page, '2020-01-01');
  await expect(page).toHaveURL(/run=/);
  const old = page.url();
  const seeds = new Set();
  for (let time = 0; time < 2; time++) {
    await page.goto('/');
    await page.goto(old);
    await page.getByRole('button', { name: /again/i }).click();
    await expect(page).toHaveURL(/seed=/);
    seeds.add(page.url());
  }
  expect(seeds.size).toBe(2);
});
