import { button, expect, test } from './arcade.ts';
import { CENTRED, press, set } from './gamepad.ts';
import { expectState, laterState, openRange, savedState } from './shooter.ts';

const MIDDLE = 1300;
const paused = (page) => expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
const keyEvent = (page, type, init) =>
  page.evaluate(
    ([type, init]) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...init })),
    [type, init],
  );

async function expectAtRest(page) {
  const first = (await laterState(page)).players[0];
  const second = (await laterState(page)).players[0];
  expect([second.x, second.y, second.guns[0].clip, second.guns[0].cooldown]).toEqual([
    first.x,
    first.y,
    first.guns[0].clip,
    0,
  ]);
}

test('a key and a button held through a switch of windows are let go, and the game paused', async ({
  page,
}) => {
  await openRange(page);
  await page.keyboard.down('w');
  await page.mouse.move(600, 100);
  await page.mouse.down();
  await expectState(page, ({ players: [player] }) => player.y).toBeLessThan(MIDDLE);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await paused(page);
  await page.keyboard.press('Escape');
  await expectAtRest(page);
});

for (const key of ['z', 'ц']) {
  test(`the key in W's place moves north when it types ${key}`, async ({ page }) => {
    await openRange(page);
    await keyEvent(page, 'keydown', { key, code: 'KeyW' });
    await expectState(page, ({ players: [player] }) => [player.x, player.y < MIDDLE]).toEqual([
      MIDDLE,
      true,
    ]);
  });
}

test('a chord moves nobody', async ({ page }) => {
  await openRange(page);
  for (const held of ['ctrlKey', 'metaKey', 'altKey'])
    await keyEvent(page, 'keydown', { key: 'w', code: 'KeyW', [held]: true });
  await expectState(page, ({ tick }) => tick).toBeGreaterThan(60);
  expect((await savedState(page)).players[0].y).toBe(MIDDLE);
});

test('no sound is made before the first gesture, and none is saved up for it', async ({ page }) => {
  await page.addInitScript(() => {
    window.started = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.started++;
      window.latest = Math.max(window.latest ?? 0, this.context.currentTime - when);
      start.call(this, when);
    };
  });
  await openRange(page);
  await laterState(page);
  expect(await page.evaluate(() => window.started)).toBe(0);
  await page.mouse.click(900, 300);
  await expect.poll(() => page.evaluate(() => window.started)).toBeGreaterThan(3);
  expect(await page.evaluate(() => window.latest)).toBeLessThan(1);
});

test.describe('a gamepad', () => {
  test('does not drift when worn, moves and shoots with assist, and pauses when unplugged', async ({
    page,
  }) => {
    await openRange(page);
    await set(page, [0.12, -0.12, 0.12, 0]);
    expect((await laterState(page)).players[0]).toMatchObject({ x: MIDDLE, y: MIDDLE });
    await set(page, [0, 0, 1, 0.2], 7);
    await expect(page.getByText('Score 10')).toBeVisible();
    await set(page, [0, -1, 0, 0]);
    await expectState(page, ({ players: [player] }) => player.y).toBeLessThan(MIDDLE);
    await page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')));
    await paused(page);
  });

  test('works the menus', async ({ page }) => {
    await page.goto('/#/traphouse');
    await expect(button(page, /^The campaign/)).toBeFocused();
    await set(page, CENTRED);
    await press(page, 13);
    await press(page, 13);
    await press(page, 0);
    await expect(page).toHaveURL(/mode=easy/);
    await set(page, [1, 0, 0, 0]);
    await expectState(page, ({ options }) => options.mode).toBe('easy');
    await set(page, CENTRED);
    await press(page, 9);
    await paused(page);
    await press(page, 1);
    await expect(page.getByRole('dialog')).toBeHidden();
    expect((await laterState(page)).players[0].stamina).toBe(500);
  });
});

test.describe('touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test('moves and shoots with two thumbs, and lets go when the touch is cancelled', async ({
    page,
    context,
  }) => {
    await openRange(page);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...places) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
      });
    await touch('touchStart', [150, 250], [620, 200]);
    await touch('touchMove', [110, 250], [670, 200]);
    await expect(page.getByText('Score 10')).toBeVisible();
    await expectState(page, ({ players: [player] }) => player.x).toBeLessThan(MIDDLE);
    await touch('touchCancel');
    await expectAtRest(page);

    const { x } = (await savedState(page)).players[0];
    await button(page, 'Dodge').tap();
    await expectState(page, ({ players: [player] }) => Math.abs(player.x - x)).toBeGreaterThan(100);
  });
});
