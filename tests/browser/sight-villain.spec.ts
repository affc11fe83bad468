import { writeSave } from '../../src/core/storage/save.ts';
import { WARES } from '../../src/games/villain/rules/types.ts';
import { waresOf } from '../../src/games/villain/rules/wares.ts';
import { STAMP } from '../support/runs.ts';
import {
  encounter,
  fullestBattle,
  lair,
  lastBlow,
  TUNING,
  twoArchers,
} from '../support/villain.ts';
import { answered, button, expect, plantSave, status, test } from './arcade.ts';
import { expectInSight } from './sight.ts';

async function open(page, { run }) {
  await plantSave(page, 'villain', writeSave(run, STAMP));
  await expect(status(page)).not.toBeEmpty();
}

/** A click with no pointer, as a screen reader makes, which need not rest between presses. */
function pick(page, name) {
  const control = page.locator('[data-controls]').getByRole('button', { name }).first();
  return answered(page, () => control.dispatchEvent('click'));
}

/** Scrolling would reach these, and that is not enough. */
async function expectAllShown(page, selector, count) {
  for (const [width, height] of [
    [360, 640],
    [750, 340],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const hidden = (elements) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          const cut = entries.filter(({ intersectionRatio }) => intersectionRatio < 0.98);
          resolve(cut.map(({ target }) => `${innerWidth}x${innerHeight}: ${target.textContent}`));
        });
        for (const element of elements) observer.observe(element);
      });
    await expect(page.locator(selector)).toHaveCount(count);
    expect.soft(await page.locator(selector).evaluateAll(hidden)).toEqual([]);
  }
}

test('the lair', async ({ page }) => {
  await page.goto('/#/villain?seed=3');
  await expectInSight(page, 'start', 'They took your work');
  const hoarder = lair((villain) => {
    Object.assign(villain, { gold: 12345, experience: 9000, pages: TUNING.story.length });
    for (const ware of WARES.flatMap((kind) => waresOf(kind, TUNING))) {
      if (!villain.stock.includes(ware)) villain.owned[ware] ??= 1;
    }
  });
  await open(page, hoarder);
  await expectInSight(page, 'menu', 'The lair');
  const longest = TUNING.story.toSorted((a, b) => b.text.length - a.text.length)[0];
  for (const [screen, presses, outcome] of [
    ['confirm', [/^Shop/, /^Sabre/], 'Buy Sabre'],
    ['shop', [/^Yes/], 'Receipt'],
    ['sell', [/^Sell/], 'What will you sell'],
    ['equipment', [/^Back/, /^Back/, /^Equipment/], 'Items'],
    ['choose', [/^Summons/], 'Choose your'],
    ['upgrade', [/^Back/, /^Back/, /^Upgrade/, /^Health/], 'You improve'],
    ['journal', [/^Back/, /^Journal/, longest.title], longest.text],
  ]) {
    for (const name of presses) await pick(page, name);
    await expectInSight(page, screen, outcome);
  }
});

test('the fullest battle', async ({ page }) => {
  await open(page, fullestBattle());
  await expectInSight(page, 'battle');
  await expectAllShown(page, '.actor, .card > b', 19);
  for (const [screen, presses, outcome] of [
    ['target', [/^Firebolt/], 'at whom'],
    ['items', [/^Items/], 'takes the turn'],
    ['sacrifice', [/^Attack/, /^Sacrifice/], 'which summon'],
    ['flee', [/^Quit/], 'Flee?'],
    ['round', [/^No/, /^Blizzard/], 'Dealt'],
  ]) {
    for (const name of presses) await pick(page, name);
    await expectInSight(page, screen, outcome);
  }
  await page.locator('.actor.villain').click();
  await expectInSight(page, 'fighter');
  await page.keyboard.press('Escape');
  await button(page, 'Help').click();
  await expectInSight(page, 'help');
});

test('a lethal round', async ({ page }) => {
  await open(page, twoArchers());
  await expectInSight(page, 'lethal', 'DANGER');
});

test('between battles, and the end of a raid', async ({ page }) => {
  await open(page, lastBlow());
  await pick(page, /^Strike/);
  await expectInSight(page, 'boon', /Victory.*Found/);
  await expectAllShown(page, '.actor, .card', 9);
  await pick(page, /./);
  await expectInSight(page, 'road', 'You gain the boon');
  await pick(page, /^Retreat/);
  await answered(page, () => button(page, 'Retreat').dispatchEvent('click'));
  await expectInSight(page, 'summary', /Home safe.*deepest.*Found/);
  const [id, wordiest] = Object.entries(TUNING.encounters)
    .filter(([, { answers }]) => answers.length > 2)
    .sort(([, a], [, b]) => b.text.length - a.text.length)[0];
  await open(page, encounter(id));
  await expectInSight(page, 'event', wordiest.text);
});
