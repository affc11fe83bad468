import { writeSave } from '../../src/core/storage/save.ts';
import { STAMP } from '../support/runs.ts';
import { battle, crowdedBattle, lair, twoArchers, victory } from '../support/villain.ts';
import {
  answered,
  button,
  expect,
  expectAccessible,
  plantSave,
  rested,
  status,
  test,
} from './arcade.ts';

/** Presses a button, and waits for the reply, as the cards change under the pointer. */
async function press(page, button) {
  await expect(button).toBeVisible();
  await answered(page, () => button.click());
}

const pick = (page, name) =>
  press(
    page,
    page
      .locator('.cards')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first(),
  );

test('shops, raids, dies, upgrades and comes back stronger after a reload', async ({ page }) => {
  await page.goto('/#/villain?seed=3');
  for (const name of ['Start', 'Shop', 'Sabre', 'No', 'Sabre', 'Yes']) await pick(page, name);
  await expect(status(page)).toContainText('Receipt: bought Sabre for 120 gold');
  await expect(page.getByRole('button', { name: 'Equip Sabre' })).toBeVisible();
  await pick(page, 'Drake');
  await expect(status(page)).toContainText('160 more gold');
  await expectAccessible(page);
  for (const name of ['Back', 'Equipment', 'Weapon', 'Sabre']) await pick(page, name);
  await expect(status(page)).toContainText('Sabre is now equipped');
  for (const name of ['Back', 'Back', 'Battle', 'Skeleton', 'Firebolt']) await pick(page, name);
  await expect(page.locator('.forecast')).toHaveText(['-15', '-15']);
  await expectAccessible(page);
  await page.locator('.actor.hero').last().click();
  await expect(status(page)).toContainText('Your Firebolt hits Boar for 15');
  await page.getByRole('button', { name: 'Items' }).click();
  await pick(page, 'Health Potion');
  await expect(status(page)).toContainText('Your Health Potion heals you');

  let log = '';
  while (!log.includes('You have fallen')) {
    await press(page, page.locator('.card:not(.shut)').first());
    log += await status(page).textContent();
  }
  expect(log).toContain('was added to your inventory');
  await expect(page.locator('.placard')).toContainText(/You fell on level \d+.*of \d+ gold kept/);
  await page.reload();
  await expect(status(page)).toContainText('You have fallen');
  for (const name of ['Back to the lair', 'Upgrade', 'Health']) await pick(page, name);
  await expect(status(page)).toContainText('You improve your health');
  await page.goto('/');
  await page.getByRole('link', { name: /Continue/ }).click();
  for (const name of ['Back', 'Battle']) await pick(page, name);
  await expect(page.locator('.actor.villain')).toContainText('112/112');
});

test('fits four heroes and five summons on a phone, and explains a status', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await plantSave(page, 'villain', writeSave(crowdedBattle().run, STAMP));
  await expect(page.locator('.actor')).toHaveCount(10);
  for (const each of await page.locator('.actor, .intent, .card.strike').all())
    await expect(each).toBeInViewport({ ratio: 0.98 });
  await page.getByRole('button', { name: /^Inquisitor/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Takes 50% more');
});

async function open(page, { run }) {
  await plantSave(page, 'villain', writeSave(run, STAMP));
  await expect(status(page)).not.toBeEmpty();
}

test('warns of a lethal round to the eye and the ear, and marks the card that survives it', async ({
  page,
}) => {
  await open(page, twoArchers());
  await expect(page.locator('.intent')).toHaveText([/9at Imp/, /8on to you/]);
  await expect(page.locator('.peril')).toHaveText(['Will fall', 'Will fall']);
  await expect(page.locator('.danger')).toContainText('you fall this round');
  await expect(status(page)).toContainText(/at you once Imp falls: 8 damage\. DANGER/);
  await expect(page.getByRole('button', { name: /^Strike.*Then YOU FALL/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Ward.*Then you have 5 health/ })).toBeVisible();
  await expectAccessible(page);
});

test('shows a blow at all as it will land on each', async ({ page }) => {
  const change = ({ fighters }) => {
    fighters[1].statuses = { curse: 2 };
    fighters[3].step = 1;
  };
  await open(
    page,
    battle({ heroes: ['archer'], summons: ['imp', 'bat'], wares: ['gear robe'], change }),
  );
  await expect(page.locator('.intent .chip')).toHaveText(['2 you', '5 Imp', '3 Bat']);
  await expect(page.locator('.peril')).toHaveText(['-2 next', '-5 next', '-3 next']);
});

test('asks before a potion is wasted', async ({ page }) => {
  await open(page, battle());
  await press(page, button(page, 'Items'));
  await pick(page, 'Health Potion');
  await expect(page.getByRole('dialog')).toContainText('would gain you nothing');
  await press(page, button(page, 'Choose again'));
  await expect(page.locator('.card').first()).toContainText('Health Potion ×1');
});

test("Share says how a career's challenge differs", async ({ page }) => {
  for (const [mode, what, notes] of [
    ['career', 'a raid with the fixed kit', 1],
    ['daily', 'the same game', 0],
  ]) {
    await page.goto(`/#/villain?seed=3&mode=${mode}`);
    await expect(status(page)).toContainText(notes ? 'They took' : 'One raid');
    await button(page, 'Menu').click();
    await button(page, 'Share').click();
    await expect(
      page.getByRole('textbox', { name: `Challenge a friend to ${what}` }),
    ).toBeVisible();
    await expect(page.getByText('leaves out your villain')).toHaveCount(notes);
    await button(page, 'Done').click();
  }
});

test.describe('a double press', () => {
  test.use({ hasTouch: true, viewport: { width: 844, height: 390 } });

  test.beforeEach(({ page }) => page.clock.install());

  /** The page's clock is held, so that a busy machine cannot draw the two presses apart. */
  async function twice(page, act) {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await answered(page, act);
    await page.clock.runFor(120);
    await act();
    await page.clock.resume();
    await rested(page);
  }

  const WAYS = {
    async touch(page, place) {
      const { x, y, height } = await page
        .locator('.card')
        .nth(place - 1)
        .boundingBox();
      await twice(page, () => page.touchscreen.tap(x + 60, y + height - 15));
    },
    number: (page, place) => twice(page, () => page.keyboard.press(`Digit${place}`)),
    async Enter(page, place) {
      await page
        .locator('.card')
        .nth(place - 1)
        .focus();
      await twice(page, () => page.keyboard.press('Enter'));
    },
  };

  test('on Strike strikes once by touch, and twice by its key though its forecast has changed', async ({
    page,
  }) => {
    await open(page, battle({ heroes: ['golem'] }));
    await WAYS.touch(page, 1);
    await expect(page.locator('.standing')).toContainText('Turn 2');
    await WAYS.number(page, 1);
    await expect(page.locator('.standing')).toContainText('Turn 4');
  });

  for (const [way, doublePress] of Object.entries(WAYS)) {
    test(`by ${way} on the third boon does not retreat`, async ({ page }) => {
      await open(page, victory());
      await doublePress(page, 3);
      await expect(status(page)).toContainText('You gain the boon');
      await expect(page.locator('.card').nth(2)).toContainText('Retreat');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });

    test(`by ${way} on the first shop card does not buy`, async ({ page }) => {
      // With one row of wares, Yes comes up just where the first was.
      await page.setViewportSize({ width: 1024, height: 768 });
      const play = lair((villain) => Object.assign(villain, { stock: ['gear sabre'] }));
      play.send('shop');
      await open(page, play);
      await doublePress(page, 1);
      await expect(page.locator('.prompt')).toContainText('Buy Sabre for 120 gold? You have 300');
    });
  }
});
