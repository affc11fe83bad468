// Traphouse's campaign in the page.

import { Run } from '../../src/core/sim/run.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { game } from '../../src/games/traphouse/campaign.ts';
import { dummy, hall, staged, visiting } from '../support/descent.ts';
import { arranged, begin, STAMP } from '../support/runs.ts';
import { button, expect, expectAccessible, link, plantSave, rested, test } from './arcade.ts';
import { CENTRED, PAD, press, set } from './gamepad.ts';
import { expectState, middleOf } from './shooter.ts';
import { expectInSight, faultsInSight } from './sight.ts';

const LEFT_TRIGGER = 6;
const cleared = (_state, room) => Object.assign(room, { phase: 'clear', waves: [] });

async function resume(page, run) {
  if (run.play.run.turn === 0) run.tick();
  await plantSave(page, 'traphouse', writeSave(run.play.run, STAMP));
  await button(page, 'Resume').click();
}

const duel = () => staged(hall('........1'), { monsters: [dummy('footman')] });
const hasUsedKit = ({ players: [player] }) => [player.belt[0].ticks > 0, player.skillTicks > 0];

test('is begun from the title, with only its first wing fetched', async ({ page }) => {
  const wings = [];
  page.on('request', (request) =>
    wings.push(/\/(manor|crypt|cistern|furnace|works)-/.exec(request.url())?.[1]),
  );
  await page.goto('/#/traphouse');
  await button(page, /^The campaign/).click();
  await expectAccessible(page);
  await button(page, 'Bodkin Locked').click();
  await expect(page.getByText('Reach floor 3')).toBeVisible();
  await button(page, 'Rook').click();
  await page.getByLabel('Assist').check();
  expect(wings.filter(Boolean)).toEqual([]);
  await button(page, 'Enter the house').click();
  await expect(page.getByRole('img', { name: 'Snare: ready' })).toBeVisible();
  await page.keyboard.press('c');
  await page.keyboard.press('v');
  await expectState(page, hasUsedKit).toEqual([true, true]);
  await expectState(page, ({ options }) => options.assist).toBe(true);
  expect(wings.filter(Boolean)).toEqual(['manor']);
});

test('sets a trap and uses the skill by gamepad', async ({ page }) => {
  await resume(page, duel());
  await set(page, CENTRED);
  await press(page, LEFT_TRIGGER);
  await press(page, PAD.b);
  await expectState(page, hasUsedKit).toEqual([true, true]);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 750, height: 340 },
]) {
  test.describe(`by touch at ${viewport.width} px`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("has its buttons within a thumb's reach of the stick", async ({ page }) => {
      await resume(page, duel());
      await page.touchscreen.tap(40, viewport.height - 40);
      await rested(page);
      const [x, y] = await middleOf(page.locator('.stick.right'));
      for (const name of [/Trap$/, /Skill$/]) {
        const [across, down] = await middleOf(button(page, name));
        expect(Math.hypot(across - x, down - y)).toBeLessThan(190);
        await button(page, name).tap();
      }
      await expectState(page, hasUsedKit).toEqual([true, true]);
      expect(await faultsInSight(page)).toEqual([]);
    });
  });
}

test('goes to a visited room by the map', async ({ page }) => {
  await resume(page, visiting('fight', cleared));
  await page.keyboard.press('m');
  await rested(page);
  await button(page, /^Go to the first room/).click();
  await expectState(page, ({ room }) => room).toBe(0);
});

test('ends with its story and unlocks, after a reload too, and can be gone round again', async ({
  page,
}) => {
  await resume(page, visiting('boss', cleared, { level: 10 }));
  await expect(button(page, /Leave the house/)).toBeVisible();
  await page.keyboard.press('f');
  const ending = page.getByRole('dialog', { name: 'The House Stands Still' });
  await expect(ending).toContainText(/Unlocked: Bodkin, Mrs Ladle, Wisp and Tier 1.*front door/);
  await expectAccessible(page);
  await page.reload();
  await expect(ending).toBeVisible();
  await rested(page);
  await button(page, 'Go round again, harder').click();
  await expect(page.getByRole('dialog')).toContainText('floor 11');
});

test('adds what has been met to the range', async ({ page }) => {
  const run = staged(hall('^....1'), {
    monsters: [dummy()],
    change: ({ arrivals }) => arrivals.push({ kind: 'footman', master: null, ticks: 30 }),
  });
  await resume(page, run);
  await expect(page.getByRole('status').filter({ hasText: 'Footman' })).toContainText(
    'from the front',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Exit game').click();
  await button(page, 'Firing range').click();
  await expect(button(page, 'Harpoon')).toHaveCount(0);
  for (const name of ['Footman', 'Snare', 'Spike trap', 'Enter the range'])
    await button(page, name).click();
  await expect(page.getByRole('img', { name: 'Snare: ready' })).toBeVisible();
});

test('waits, and says why, while a wing cannot be fetched', async ({ browser, baseURL }) => {
  // A page of its own, since the refused request is logged as an error.
  const page = await browser.newPage({ baseURL });
  await page.route(/\/crypt-/, (route) => route.abort());
  const run = visiting('spawn', () => {}, { level: 3 });
  await resume(page, run);
  await expect(page.getByText('This wing could not be fetched')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectState(page, ({ tick }) => tick).toBe(1);
  await page.unrouteAll();
  await page.reload();
  await button(page, 'Resume').click();
  await page.keyboard.down('d');
  await expectState(page, ({ tick }) => tick).toBeGreaterThan(1);
  await page.close();
});

function doom({ players: [player], missiles }) {
  player.hp = 1;
  const orb = { kind: 'orb', owner: 'wraith', damage: 9, range: 900 };
  missiles.push({ ...orb, id: 900, x: player.x + 40, y: player.y, vx: -1, vy: 0 });
}

test('tells after a death what is left to aim for, and R plays again', async ({ page }) => {
  await resume(page, visiting('spawn', doom, { level: 3 }));
  const death = page.getByRole('dialog', { name: /^Killed/ });
  await expect(death).toContainText(/Floor 3 of 10.*Next to unlock: Mrs Ladle.*Assist halves/);
  await page.keyboard.press('r');
  await expect(page.locator('.standing')).toContainText('Floor 1');
});

test("says that a daily counted, and does not lend the day's hunter again", async ({ page }) => {
  const options = game.options({ mode: 'campaign', character: 'wisp' });
  const start = { edition: 1, seed: 'daily-2020-01-01.campaign', options, practice: false };
  await plantSave(page, 'traphouse', writeSave(arranged(Run.from(game, start), doom), STAMP));
  await expect(page.getByRole('dialog')).toContainText('the daily, and it counted. Streak: 1 day');
  await expect(button(page, 'Practise this house')).toBeFocused();
  await button(page, 'New house as Rook').click();
  await expect(page).toHaveURL(/character=rook/);
});

test('fades whatever of the HUD lies over the hunter, and nothing else', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await resume(page, duel());
  await expect(page.locator('[data-veiled]').first()).toHaveCSS('opacity', '0.25');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator('[data-veiled]')).toHaveCount(0);
});

test('is offered again in the hall after a death with Assist', async ({ page }) => {
  await resume(page, visiting('spawn', doom, { settings: { assist: true } }));
  await expect(button(page, /Restart the floor/)).toBeVisible();
  await expectState(page, ({ players }) => players[0].hp).toBe(0);
  await page.goto('/');
  await expect(link(page, 'Continue Traphouse')).toBeVisible();
});

test('has its three wordiest perks in sight together', async ({ page }) => {
  const offer = ['live-wire', 'blood-money', 'static'];
  const run = arranged(begin(game), ({ players }) => Object.assign(players[0], { offer }));
  await plantSave(page, 'traphouse', writeSave(run, STAMP));
  await expectInSight(page, 'wordy perks', 'Live Wire');
});

test('has its choice of hunter and its ending in sight', async ({ page }) => {
  await page.goto('/#/traphouse');
  await button(page, /^The campaign/).click();
  await expectInSight(page, 'hunters');
  await resume(page, visiting('boss', cleared, { level: 10 }));
  await expect(button(page, /Leave the house/)).toBeVisible();
  await page.keyboard.press('f');
  await expect(page.getByRole('dialog', { name: 'The House Stands Still' })).toBeVisible();
  await expectInSight(page, 'won');
});
