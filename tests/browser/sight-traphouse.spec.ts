import { RECORDINGS } from '../support/recordings.ts';
import { button, expect, openFile, rested, test } from './arcade.ts';
import { cleared, freeze, openDoomed, openIn, shortReplay } from './shooter.ts';
import { expectInSight } from './sight.ts';

/** The fullest that the HUD can be, over a gun that would push another out. */
function laden(state) {
  const [player] = state.players;
  for (const [id, clip, reserve] of [
    ['desert-eagle', 7, 35],
    ['minigun', 60, 180],
  ])
    player.guns.push({ id, clip, reserve, cooldown: 0 });
  player.potions = ['speed', 'health', 'stamina', 'attack', 'time'];
  player.effects = { health: 0, speed: 1200, stamina: 1200, attack: 1200, time: 1200 };
  player.perks = { 'hollow-points': 2, 'last-word': 1, 'iron-boots': 1 };
  state.score = 12345;
  state.items = [
    { id: state.nextId++, loot: 'barrett', x: player.x, y: player.y, rounds: null, price: 0 },
  ];
}

for (const device of ['keyboard', 'touch']) {
  test.describe(`by ${device}`, () => {
    test.use({ hasTouch: device === 'touch' });

    test('the fullest HUD, and Pause, are in sight', async ({ page }) => {
      await openIn(page, 'spawn', laden, 'run', true);
      await expect(page.locator(`.hud.by-${device}`)).toContainText('drops Minigun');
      await freeze(page);
      await expectInSight(page, `hud ${device}`, 'Floor 1');
      await page.keyboard.press('Escape');
      await expectInSight(page, `pause ${device}`, 'practice');
    });
  });
}

test('the map and the perks are in sight', async ({ page }) => {
  await openIn(page, 'stairs', (state, room) => {
    cleared(state, room);
    state.players[0].offer = ['last-word', 'iron-boots', 'scavenger'];
    state.players[0].perks = { scavenger: 1 };
  });
  await expectInSight(page, 'perks', 'You have 1 already');
  await rested(page);
  await page.keyboard.press('1');
  await page.keyboard.press('m');
  await expectInSight(page, 'map', '1 room visited');
});

test('a death, the title and its dialogs are in sight', async ({ page }) => {
  await openDoomed(page, { mode: 'easy' });
  await expect(page.getByRole('table')).toContainText('Nameless');
  await expectInSight(page, 'death', '120 points');
  await button(page, 'Exit game').click();
  await expect(button(page, /^Continue on floor 1 /)).toBeVisible();
  await expectInSight(page, 'title');
  for (const name of ['Help', 'Firing range']) {
    await button(page, name).click();
    await expectInSight(page, name);
    await page.keyboard.press('Escape');
  }
});

for (const [id, record] of Object.entries({ ...RECORDINGS, traphouse: shortReplay })) {
  test(`a replay of ${id} is in sight`, async ({ page }) => {
    await openFile(page, await record());
    await button(page, 'Pause').click();
    await page.getByRole('slider', { name: 'Seek' }).fill('5');
    await expectInSight(page, `replay ${id}`, 'Verified');
  });
}
