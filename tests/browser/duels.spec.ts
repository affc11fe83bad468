import { Run } from '../../src/core/sim/run.ts';
import { hintedLines } from '../support/labyrinth.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { botRun, keep } from '../support/sessions.ts';
import { exported } from '../support/transfer.ts';
import { winningLines } from '../support/wizert.ts';
import { answered, button, expect, expectAccessible, openFile, status, test } from './arcade.ts';
import { pressKeysFor } from './labyrinth.ts';
import { story, type } from './quest.ts';
import { expectInSight } from './sight.ts';

const NAME = '<b>Ada</b> & "co"';

const dialog = (page) => page.getByRole('dialog', { name: /Share|Duel/ });

async function importRun(page, run) {
  const profile = memoryProfile();
  await keep(profile, run, { id: 'brought' });
  await openFile(page, (await exported(profile)).text);
  await expect(page.getByText(/^Imported/)).toBeVisible();
}

const doomed = () => botRun('traphouse', 1, { mode: 'campaign', tier: 10 }, 'random');

/** Where each game begins, and a way to play it to an end. */
const GAMES = {
  wizert: [
    'seed=3',
    async (page) => {
      for (const line of winningLines('3'))
        await answered(page, () => page.keyboard.press(line[0]));
    },
  ],
  labyrinth: [
    'seed=20',
    async (page) => {
      for (const line of hintedLines('20').lines) await pressKeysFor(page, line);
    },
  ],
  quest: [
    new URLSearchParams({ seed: '1', world: story() }),
    async (page) => {
      for (const line of ['east', 'dance']) await type(page, line);
    },
  ],
  villain: [
    'seed=1&mode=daily',
    async (page) => {
      for (const name of [/^Battle/, /^Quit/, /^Yes/])
        await answered(page, () => page.getByRole('button', { name }).click());
    },
  ],
  // No script of keys can be sure of a death in real time, so the last moments of one are played.
  traphouse: [
    'seed=1&mode=campaign&tier=10',
    async (page) => {
      const whole = await doomed();
      const run = Run.from(whole.game, whole.start);
      for (const text of whole.recording.inputs.slice(0, -1))
        run.play(run.game.format.readInput(text));
      await importRun(page, run);
      await page.goto('/#/traphouse?run=brought');
      await button(page, 'Resume').click();
      await expect(page.getByRole('dialog', { name: /Killed by|Duel/ })).toBeVisible();
    },
  ],
};

async function linkFrom(page, name, label) {
  await dialog(page).getByRole('textbox', { name: 'From' }).fill(name);
  const field = dialog(page).getByRole('textbox', { name: label });
  await expect(field).toHaveValue(new RegExp(`from=[^&]*${name.slice(-2, -1)}.*&beat=`));
  const long = dialog(page).getByRole('textbox', { name: 'A long link' });
  return ((await long.count()) > 0 ? long : field).inputValue();
}

for (const [id, [query, finish]] of Object.entries(GAMES)) {
  test(`two fresh profiles fight a duel at ${id}, there and back`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await page.goto(`/#/${id}?${query}`);
    if (id !== 'traphouse') await expect(status(page)).not.toBeEmpty();
    await finish(page);
    if (id !== 'traphouse') await button(page, 'Menu').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Share' }).click();
    const there = await linkFrom(page, NAME, 'Challenge a friend');

    const friend = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    await friend.goto(there);
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText(`${NAME} challenges you`);
    await expect(friend.getByText('Verified', { exact: true })).toBeVisible();
    await button(friend, 'Take up the duel').click();
    await expect(friend.getByText(/^Beat \d+/)).toBeVisible();
    if (id === 'traphouse')
      await expect(friend.locator('.rival-tag')).toContainText(`${NAME} on floor 1`);
    else await expect(status(friend)).not.toBeEmpty();
    await finish(friend);
    // These end in a win, which the verdict must not cover.
    if (id !== 'traphouse' && id !== 'villain') await button(friend, 'Duel drawn').click();
    await expect(dialog(friend)).toContainText('The duel is a draw.');
    const back = await linkFrom(friend, 'Bo.', 'Send this link back');
    if (id === 'wizert') await expectInSight(friend, 'verdict', 'draw');
    await friend.close();

    await page.goto(back);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bo. has played too');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['You', 'Bo.']);
    await expect(page.getByText('The duel is a draw.')).toBeVisible();
    if (id !== 'wizert') return;
    await expectAccessible(page);
    await expectInSight(page, 'duel', 'draw');

    for (const bad of [
      back.slice(0, -20),
      back.slice(0, back.indexOf('&from')),
      back.replace(/(beat=\w+\.)/, '$19'),
    ]) {
      await page.goto('/#/');
      await page.goto(bad);
      await expect(page.getByRole('alert').first()).toContainText('damaged or cut short');
    }
    await page.goto(back.replace(/challenge=\w+&/, '').replace(/(beat=\w+\.)/, '$19'));
    await expect(page.getByText('it has been changed')).toBeVisible();
    await expect(page.locator('.duel-sides em')).toHaveText('Claimed');
  });
}
