// Whatever is optional in a browser may be missing or may throw.

import { GAMES } from '../../src/catalog.ts';
import { answered, button, documents, expect, firstMove, status, test } from './arcade.ts';
import { blockStorage, translate, withhold } from './hosts.ts';
import { type } from './quest.ts';

for (const manner of ['are missing', 'throw']) {
  test(`every game plays and saves when the optional features ${manner}`, async ({ page }) => {
    await page.addInitScript(withhold, manner);
    for (const { id } of GAMES) {
      await page.goto(`/#/${id}?seed=1`);
      await firstMove(page, id);
      if (id === 'traphouse') await page.keyboard.press('Escape');
      else await button(page, 'Menu').click();
      await page
        .getByRole('button', { name: /^Share/ })
        .last()
        .click();
      await button(page, 'Copy').first().click();
      await expect(button(page, 'Selected')).toBeVisible();
      await expect
        .poll(async () => Object.keys(await documents(page, `runs/${id}`)).length)
        .toBe(1);
    }
    await page.goto('/#/data');
    await expect(page.getByText('cannot store the arcade here')).toBeVisible();
    await expect(
      page.getByText(/Safari may clear .* seven days.* export here first/),
    ).toBeVisible();
    await expect(page.locator('.notices')).toBeEmpty();
  });
}

test('each separate mode plays, with a notice, when they throw and storage is blocked too', async ({
  page,
}) => {
  await page.addInitScript(withhold, 'throw');
  await page.addInitScript(blockStorage);
  for (const [address, ...names] of [
    ['wizert?mode=deep', /^\d South/],
    ['labyrinth?mode=puzzle', /Hint/],
    ['villain?mode=campaign', 'Take the road', /^Left/],
  ]) {
    await page.goto(`/#/${address}&seed=1`);
    for (const name of names) await button(page, name).click();
    await expect(page.locator('main')).toContainText('cannot be saved');
  }
});

test('on an iPhone, speech begins inside the tap in a real voice, and sound is not muted', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {};
    navigator.audioSession = { type: 'auto' };
    const voice = (name, lang) => ({ name, lang, localService: true, default: true });
    Object.assign(speechSynthesis, {
      getVoices: () => [
        voice('Albert', 'en-US'),
        voice('Amélie', 'fr-CA'),
        voice('Daniel', 'en-GB'),
      ],
      speak: ({ voice }) => window.spoken.push([voice.name, window.event?.type]),
    });
  });
  await page.goto('/#/quest?seed=1');
  await button(page, 'Read to me').click();
  await type(page, 'look');
  await expect.poll(() => page.evaluate(() => window.spoken.length)).toBe(2);
  expect(await page.evaluate(() => [window.spoken[0], navigator.audioSession.type])).toEqual([
    ['Daniel', 'click'],
    'playback',
  ]);
});

for (const { id } of GAMES.filter(({ pace }) => pace === 'turns')) {
  test(`${id} says the same when the browser translates the page`, async ({ page }) => {
    const play = async (between) => {
      await page.goto('/');
      await page.goto(`/#/${id}?seed=1`);
      await expect(status(page)).not.toBeEmpty();
      const seen = [];
      for (let turn = 0; turn < 6; turn++) {
        await between();
        const controls = id === 'quest' ? '.verbs' : 'fieldset[data-controls]';
        const moves = page
          .locator(`${controls} button:enabled`)
          .filter({ hasNotText: /Shoot|Hint/ });
        const move = id === 'villain' ? moves.first() : moves.nth(turn % (await moves.count()));
        await answered(page, () => move.dispatchEvent('click'));
        seen.push(await page.locator('main').textContent());
      }
      return seen;
    };
    expect(await play(() => page.evaluate(translate))).toEqual(await play(() => {}));
  });
}
