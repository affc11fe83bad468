import { writeSave } from '../../src/core/storage/save.ts';
import { crossroads, fightAgainst, runBefore, winningKeys } from '../support/deep.ts';
import { STAMP } from '../support/runs.ts';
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
import { CENTRED, flick, PAD, press, set } from './gamepad.ts';
import { expectInSight } from './sight.ts';

test.use({ reducedMotion: 'reduce' });

const choice = (page, name) => page.getByRole('button', { name: new RegExp(`^\\w ${name}`) });

async function plant(page, { run }) {
  await plantSave(page, 'wizert', writeSave(run, STAMP));
  await expect(status(page)).toContainText('You have');
}

test('is won by keyboard, with reloads that reroll nothing, and opens the next tier', async ({
  page,
}) => {
  test.slow();
  await page.goto('/#/wizert?mode=deep&seed=1');
  await expect(status(page)).toContainText('The Landing');
  await expectAccessible(page);
  for (const [index, { key, frame }] of winningKeys('1').entries()) {
    // Another key parts two presses of the same one, which would otherwise be a double tap.
    await page.keyboard.press('Shift');
    await answered(page, () => page.keyboard.press(key));
    if (index % 60 !== 59 || frame.status === 'won') continue;
    await page.reload();
    await expect(status(page)).toContainText(
      frame.text.slice(frame.text.indexOf('Press...') + 1).join(' '),
    );
  }
  await expect(status(page)).toContainText(/You win\..*Unlocked: Tier 1/);
  await expect(choice(page, 'Play again')).toBeFocused();
  await expectAccessible(page);
  await expectInSight(page, 'deep win', 'You win');

  await choice(page, 'Choose a tier').click();
  await page.getByLabel('Tier of the Deep').selectOption('2');
  await expect(choice(page, 'The Deep, tier 2')).toContainText('Locked. Win at tier 1.');
  await page.getByLabel('Tier of the Deep').selectOption('1');
  await choice(page, 'The Deep, tier 1').click();
  await expect(status(page)).toContainText('The Deep, tier 1');
});

test('plays each door from its own side, and says it in words', async ({ page }) => {
  await page.addInitScript(() => {
    window.pans = [];
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        window.pans.push(options.pan);
      }
    };
  });
  const rooms = { west: { foes: ['orc'] }, east: { foes: ['goblin'] } };
  await plant(page, crossroads({ rooms, ways: { south: 'wall' } }));
  await expect(status(page)).toContainText(
    /1\. North: A draught\. Silence.*3\. East: Giggling.*4\. West: A draught\. Snoring/,
  );
  const heardOn = async (act) => {
    await page.evaluate(() => window.pans.splice(0));
    await act();
    await rested(page);
    return page.evaluate(() => window.pans);
  };
  await expect.poll(() => heardOn(() => page.keyboard.press('l'))).toEqual([0, 1, -1]);
  await choice(page, 'East').focus();
  expect(await heardOn(() => page.keyboard.press('Tab'))).toEqual([-1]);
});

test('a second press after the kill does not walk north', async ({ page }) => {
  const play = fightAgainst('goblin', 1);
  play.lines('fireball');
  await plant(page, play);
  // Both presses are stamped at once, so that no slowness of the test can put a rest between them.
  await page.evaluate(async () => {
    const [first, second] = [1, 2].map(
      () => new KeyboardEvent('keydown', { code: 'Digit1', key: '1', bubbles: true }),
    );
    document.body.dispatchEvent(first);
    while (document.querySelector('.foes')) await new Promise(requestAnimationFrame);
    document.body.dispatchEvent(second);
  });
  await rested(page);
  await expect(status(page)).toContainText('is defeated');
});

test('its letters go by their place on a keyboard with other letters', async ({ page }) => {
  await plant(page, fightAgainst('orc'));
  await page.locator('body').dispatchEvent('keydown', { key: 'и', code: 'KeyB' });
  await expect(status(page)).toContainText('You brace');
});

test('is played by gamepad', async ({ page }) => {
  await plant(page, crossroads({ rooms: { east: { foes: ['orc'] } } }));
  await set(page, CENTRED);
  await answered(page, () => flick(page, 'east'));
  await choice(page, 'Pack').focus();
  await answered(page, () => press(page, PAD.a));
  await answered(page, () => press(page, PAD.b));
  await expect(choice(page, 'Staff')).toBeFocused();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a fight with a pair, its help and a loss are in sight', async ({ page }) => {
    const hero = { hp: 4, spells: ['fireball', 'ward', 'icicle', 'nettle'], potions: ['fizzing'] };
    await plant(page, fightAgainst('duchess puffball', 0, hero));
    for (const name of ['Staff', 'Nettle', 'Aim at'])
      await expect(choice(page, name)).toBeInViewport({ ratio: 0.95 });
    await expectAccessible(page);
    await expectInSight(page, 'deep fight');
    await answered(page, () => page.getByRole('button', { name: /Glass Duchess, 27 HP/ }).tap());
    await expect(status(page)).toContainText('A staff does double damage');
    await button(page, 'Help').tap();
    await expectInSight(page, 'deep help');
    await button(page, 'Back to the game').tap();
    await choice(page, 'Staff').tap();
    await button(page, 'Do it').tap();
    await expectInSight(page, 'deep loss', /Cutting Remark did it/);
  });

  test('the stairs and their gifts are in sight', async ({ page }) => {
    await plant(
      page,
      runBefore(({ view }) => view.floor === 4 && view.holds === 'stairs' && !view.fight, '2'),
    );
    await expectAccessible(page);
    await expectInSight(page, 'deep stairs');
  });
});
