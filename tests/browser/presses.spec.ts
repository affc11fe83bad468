import { DECIDING_MS } from '../../src/ui/presses/press.ts';
import { answered, button, documents, expect, firstMove, rested, status, test } from './arcade.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'reduce' });

const STEPS = 16;

/** Runs in the page. Notes the name of each control that takes a click, and when each touch began. */
function listen() {
  const nameOf = (control) =>
    control && (control.dataset.means ?? control.ariaLabel ?? control.textContent);
  Object.assign(window, { clicked: [], touchedAt: [], nameOf });
  addEventListener('touchstart', ({ timeStamp }) => window.touchedAt.push(timeStamp), true);
  document.addEventListener(
    'click',
    ({ target, isTrusted }) => {
      const control = target.closest('button, a');
      if (control && isTrusted) window.clicked.push(nameOf(control));
    },
    true,
  );
}

/** Runs in the page. The control in sight that has been tried least, and of those the last. */
function nextControl(tries) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const found = [...scope.querySelectorAll('button:enabled, a[href^="#"]')].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    const name = window.nameOf(control);
    const isOnTop = control.contains(document.elementFromPoint(point.x, point.y));
    // These hand over to the browser's own dialogs.
    return isOnTop && !/file|Import|Export|Save replay/.test(name) ? { name, ...point } : [];
  });
  return found.reverse().sort((a, b) => (tries[a.name] ?? 0) - (tries[b.name] ?? 0))[0];
}

for (const address of [
  '',
  'wizert?seed=1',
  'labyrinth?seed=1',
  'quest?seed=1',
  'villain?seed=1',
  'traphouse',
]) {
  test(`a double tap or a held one does one thing, on a walk from #/${address}`, async ({
    page,
    context,
  }) => {
    await page.addInitScript(listen);
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const tries = {};
    let traps = 0;
    await page.goto(`/#/${address}`);
    for (let step = 0; step < STEPS; step++) {
      if (address && !page.url().includes(address.split('?')[0])) await page.goto(`/#/${address}`);
      // A reply that came between choosing a control and tapping it would put another in its place.
      await documents(page);
      await page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 300 })));
      await expect(page.locator('[data-unready], .just-ended')).toHaveCount(0);
      const { name, x, y } = await (await page.waitForFunction(nextControl, tries)).jsonValue();
      tries[name] = (tries[name] ?? 0) + 1;
      const isHeld = step % 4 === 3;
      await page.evaluate(() => Object.assign(window, { clicked: [], touchedAt: [] }));
      await touch('touchStart', { x, y });
      if (isHeld) await page.waitForTimeout(DECIDING_MS + 50);
      await touch('touchEnd');
      await page.waitForTimeout(100);
      traps += await page.locator('[data-unready]').count();
      if (!isHeld) {
        await touch('touchStart', { x: x + 3, y: y - 2 });
        await touch('touchEnd');
      }
      await page.waitForTimeout(50);
      const { clicked, touchedAt } = await page.evaluate(() => ({ clicked, touchedAt }));
      // On a busy machine, two taps may come too far apart to be one gesture.
      if (touchedAt.at(-1) - touchedAt[0] < DECIDING_MS)
        expect(
          clicked.filter((each) => each !== name),
          `after ${name}`,
        ).toEqual([]);
    }
    expect(traps, 'times that another control came under the finger').toBeGreaterThan(1);
  });
}

async function doubleTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(listen);
  for (const pause of [100, DECIDING_MS]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(pause);
  }
  const gap = await page.evaluate(() => touchedAt.at(-1) - touchedAt[0]);
  test.skip(gap >= DECIDING_MS, 'The machine is too busy to make two taps one gesture.');
}

test('a double tap does not run past a new place in Quest, or undo a choice of picture', async ({
  page,
}) => {
  await page.goto('/#/quest?world=moon-hiccups');
  await expect(status(page)).not.toBeEmpty();
  await answered(page, () => button(page, 'Look').click());
  await doubleTap(page, page.locator('.compass .east'));
  await expect(page.locator('.echo')).toHaveText(['look', 'east']);
  await doubleTap(page, button(page, 'Gran'));
  await expect(button(page, 'Gran')).toHaveAttribute('aria-pressed', 'true');
});

test('a double tap plays one round of a raid', async ({ page }) => {
  await page.goto('/#/villain?seed=3&mode=daily');
  await firstMove(page, 'villain');
  await rested(page);
  await doubleTap(page, page.locator('.card', { hasText: 'Skeleton' }));
  await expect(page.locator('main')).toContainText('Turn 2,');
});

test('a double tap answers one cue of a Shadow', async ({ page }) => {
  await page.goto('/#/labyrinth?seed=z5s57n4m');
  await answered(page, () => button(page, 'Move east').click());
  await rested(page);
  await doubleTap(page, page.getByRole('button', { name: 'Dash' }));
  const turns = async () =>
    Object.values(await documents(page, 'runs/')).map((text) => JSON.parse(text).turn);
  await expect.poll(turns).toEqual([2]);
});

test('quick taps on a control that stays the same all count', async ({ page }) => {
  await page.goto('/#/quest?seed=1');
  await expect(status(page)).not.toBeEmpty();
  const { x, y } = await button(page, 'Look').boundingBox();
  for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator('.echo')).toHaveCount(5);
});

test('a held Enter presses one button', async ({ page }) => {
  await page.goto('/#/wizert?seed=1');
  await button(page, 'Menu').focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
});
