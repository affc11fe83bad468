import { execFileSync } from 'node:child_process';
import { MODES, titleOf } from '../../src/catalog.ts';
import { writeReplay } from '../../src/core/replay/replay.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { botRun, keep } from '../support/sessions.ts';
import { exported } from '../support/transfer.ts';
import {
  button,
  documents,
  expect,
  expectAccessible,
  firstMove,
  link,
  openFile,
  status,
  test,
} from './arcade.ts';
import { type } from './quest.ts';
import { expectInSight } from './sight.ts';

/** An export as an earlier release would give it, with runs and scores and no logbook. */
async function earlierGames() {
  const profile = memoryProfile();
  await keep(profile, await botRun('wizert', 1, { mode: 'rabid' }));
  await keep(profile, await botRun('wizert', 1, { mode: 'deep' }, 'naive'));
  await keep(profile, await botRun('villain', 1, { mode: 'campaign' }));
  await keep(profile, await botRun('labyrinth', 1, { mode: 'puzzle', grade: 'easy' }));
  await profile.store.remove('logbook');
  return (await exported(profile)).text;
}

test('whoever has only an older game is shown the new modes, and each opens', async ({ page }) => {
  await page.goto('/#/wizert?seed=3');
  await firstMove(page, 'wizert');
  await link(page, 'Arcade').click();
  await link(page, 'New ways to play').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(5);
  await expectAccessible(page);
  await expectInSight(page, 'new ways');
  for (const [name, words] of [
    ['Go down', 'The Landing'],
    ['Take lesson 1', 'Lesson 1 of 8'],
    ['Read a story', 'Mammoth'],
    ['Take the road', 'Act 1'],
    ['Enter the house', 'Floor 1'],
  ]) {
    await page.goto('/#/new');
    await link(page, name).click();
    await expect(status(page)).toContainText(words);
  }
});

test('earlier games fill the hall, the feats, the collection and the statistics, in two tabs at once', async ({
  page,
  context,
}) => {
  const file = await earlierGames();
  for (const _ of [1, 2]) {
    await page.goto('/#/');
    await openFile(page, file);
    await expect(page.getByText(/^Imported/)).toBeVisible();
  }
  const other = await context.newPage();
  await Promise.all([other.goto('/#/statistics'), page.goto('/#/')]);
  await expect(link(page, /^A Villain's Revenge/)).toHaveAccessibleName(/Tier 0 won. \d+ feats/);
  await expect(link(page, 'Next: Labyrinth Puzzle, normal')).toHaveAttribute(
    'href',
    '#/labyrinth?mode=puzzle&grade=normal',
  );
  await expect(other.locator('.bars li')).toHaveText([/ 1$/]);
  await expect(other.locator('.ladder .won')).toHaveText(['1/1', '1/1']);
  await other.close();
  await expectAccessible(page);
  await expectInSight(page, 'hall with trophies');

  await page.goto('/#/custom');
  await expect(page.getByLabel('Game').locator(':checked')).toHaveText('Labyrinth Puzzle');

  for (const [address, words] of [
    ['feats?game=villain', 'Unlocked Madam Tallow.'],
    ['statistics', 'Causes of death'],
    ['custom', 'Begin'],
    ['collection?game=wizert&mode=deep', 'Fireball'],
  ]) {
    await page.goto(`/#/${address}`);
    await expect(page.getByText(words).first()).toBeVisible();
    await expectAccessible(page);
    await expectInSight(page, address.split('?')[0]);
  }
  await button(page, 'Fireball').click();
  await expect(page.getByRole('dialog', { name: 'Fireball' })).toContainText('damage');
  await button(page, 'Back').click();

  for (const mode of MODES.filter(({ manifest }) => manifest.loadGallery)) {
    await page.getByLabel('Game').selectOption(titleOf(mode));
    await expect(page.locator('.unmet').first().or(page.getByText('met')).first()).toBeVisible();
    await expect(page.locator('.portrait:empty')).toHaveCount(0);
  }
});

test('a custom run, and a past day from the calendar, tell their twists', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-01T12:00:00Z');
  await page.goto('/#/custom?game=wizert');
  await page.getByLabel('Kit').selectOption({ index: 1 });
  await expect(page.getByText(/is locked/)).toBeVisible();
  await page.getByLabel('Kit').selectOption({ index: 0 });
  await page.getByLabel('Chinks').check();
  await link(page, 'Begin with 1 twist').click();
  await expect(status(page)).toContainText('Twist, Chinks');

  await page.goto('/#/today');
  await button(page, 'Calendar').click();
  await expect(page.getByRole('button', { name: /, 2 March 2027/ })).toBeDisabled();
  await expectInSight(page, 'calendar');
  await page.getByRole('button', { name: /27 February 2027/ }).click();
  const practise = link(page, "Practise The Villain's Campaign");
  await expect(practise).toHaveAttribute('href', /daily-2027-02-27/);
  const told = await page
    .locator('.panel', { has: practise })
    .locator('.tidings b')
    .allTextContents();
  expect(told).toHaveLength(2);
  await practise.click();
  await expect(status(page).first()).toContainText('This try is practice');
  await button(page, 'Menu').click();
  await expect(page.locator('.tidings b')).toHaveText(told);
});

test('a loss is studied and taken over, and watching earns nothing', async ({ page }) => {
  await openFile(page, writeReplay(await botRun('villain', 4, { mode: 'campaign' }, 'naive')));
  await expect(page.locator('.marks .blow')).toHaveCount(3);
  await expect(page.locator('.marks .boss')).toHaveCount(1);
  await page.getByRole('slider').press('End');
  await button(page, 'Study').click();
  await expectInSight(page, 'study');
  const blow = page.getByRole('dialog').locator('button:has(.blow)').last();
  const turn = Number(/turn (\d+)$/.exec(await blow.textContent())[1]);
  await blow.click();
  await expect(page.getByRole('slider')).toHaveValue(String(turn - 1));
  await button(page, 'Study').click();
  await page.getByRole('button', { name: 'Take over' }).click();
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  const [save] = Object.values(await documents(page, 'runs/')).map((text) => JSON.parse(text));
  expect(save).toMatchObject({ turn: turn - 1, practice: true });
  await page.goto('/#/feats?game=villain');
  await expect(page.getByRole('heading', { level: 2 })).toContainText(' 0 of ');
});

test('an ending tells its feats', async ({ page }) => {
  await page.goto('/#/quest?world=muddy-mammoth&seed=1');
  const words = ['dist/cli/catacade.cjs', 'world', 'check', 'muddy-mammoth', '--json'];
  const { walkthrough } = JSON.parse(String(execFileSync(process.execPath, words)));
  await expect(status(page)).not.toBeEmpty();
  for (const line of walkthrough) await type(page, line);
  await expect(status(page)).toContainText('Feats earned: Bath Time');
  await button(page, '1 feat!').click();
  await expect(page.getByRole('dialog')).toContainText('Feat: Bath Time');
  await page.goto('/#/');
  await expect(link(page, /^Quest/)).toHaveAccessibleName(/1 feat/);
});
