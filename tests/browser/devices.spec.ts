import { PNG } from 'pngjs';
import { button, expect, test } from './arcade.ts';
import { drawByWebGl, fingers, middleOf, openIn, openRange } from './shooter.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });
const stage = (page, renderer) => page.locator(`canvas[data-renderer=${renderer}]`);

const tired = (page) =>
  page.waitForFunction(() => !document.querySelector('.stamina').textContent.includes('500/500'));

async function expectPlaying(page) {
  const standing = page.locator('.standing');
  await expect(standing).not.toHaveText(await standing.textContent());
}

test('plays on when every optional feature throws', async ({ page }) => {
  await page.addInitScript(() => {
    const fail = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : fail();
    };
    navigator.getGamepads = fail;
    window.matchMedia = fail;
    window.ResizeObserver = undefined;
  });
  await openRange(page);
  await expect(stage(page, 'canvas')).toBeVisible();
  await drawByWebGl(page);
  await button(page, 'Resume').click();
  await expectPlaying(page);
});

test('pauses while WebGL is lost, draws again when it is back, and else falls to the canvas', async ({
  page,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await openRange(page);
  await drawByWebGl(page);
  const context = await stage(page, 'webgl').evaluateHandle((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  const colours = async () => {
    const { data } = PNG.sync.read(
      await page.screenshot({ clip: { x: 140, y: 130, width: 200, height: 100 } }),
    );
    return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
  };
  await button(page, 'Resume').click();
  const said = await context.evaluate(async (context) => {
    context.loseContext();
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    context.restoreContext();
    return document.querySelector('dialog')?.textContent;
  });
  expect(said).toContain('The picture was lost');
  await button(page, 'Resume').click();
  await expect(stage(page, 'webgl')).toBeVisible();
  expect(await colours()).toBeGreaterThan(50);

  await context.evaluate((context) => context.loseContext());
  await expect(stage(page, 'canvas')).toBeVisible();
  await button(page, 'Resume').click();
  await expectPlaying(page);
});

test('a right click swings wherever it lands, and never gives the menu', async ({ page }) => {
  await openRange(page);
  await page.evaluate(() => {
    window.menus = [];
    addEventListener('contextmenu', (event) => menus.push(event));
  });
  const tiring = tired(page);
  await button(page, 'Pause').click({ button: 'right' });
  await tiring;
  await button(page, 'Map').click({ button: 'right' });
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click({ button: 'right' });
  const prevented = await page.evaluate(() => menus.map((event) => event.defaultPrevented));
  expect(prevented).toEqual([true, true, true]);
});

test.describe('in Firefox, whose menu only a held mouse keeps away', () => {
  test.use({ userAgent: 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0' });

  test('a sprint takes hold of the mouse, and being without it pauses', async ({ page }) => {
    const isHeld = () => page.evaluate(() => document.pointerLockElement !== null);
    await openRange(page);
    await page.keyboard.press('w');
    expect(await isHeld()).toBe(false);
    await page.keyboard.press('Shift+KeyW');
    await expect.poll(isHeld).toBe(true);
    await page.keyboard.press('m');
    await expect.poll(isHeld).toBe(false);
    await page.keyboard.press('Escape');
    await expectPlaying(page);
    await page.keyboard.press('Shift+KeyW');
    await expect.poll(isHeld).toBe(true);
    await page.evaluate(() => document.exitPointerLock());
    await button(page, 'Resume').click();

    await page.evaluate(() => {
      Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused'));
    });
    await expectPlaying(page);
    await page.locator('.surface').click({ button: 'right', modifiers: ['Shift'] });
    await expect(dialog(page, 'Paused')).toBeVisible();
  });
});

test.describe('with a thumb on the stick', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test('every control of the HUD works, and so do the menus', async ({ page }) => {
    await openIn(page, 'spawn', (state) => {
      const [player] = state.players;
      player.potions[0] = 'attack';
      state.items = ['mp40', 'sword'].map((loot, index) => ({
        id: state.nextId++,
        loot,
        x: player.x + index,
        y: player.y,
        rounds: null,
        price: 0,
      }));
    });
    const touch = await fingers(page);
    const prompt = page.getByRole('button', { name: /Take/ });
    // Right beside the prompt, where the guard on double taps would hold the next one back.
    const { x, y } = await prompt.boundingBox();
    const thumb = [x + 90, y - 12];
    const tap = async (control) => {
      await touch(thumb, await middleOf(control));
      await touch(thumb);
    };
    await touch(thumb);
    await tap(prompt);
    await expect(prompt).toContainText('Take Sword');
    await tap(prompt);
    await expect(page.locator('.weapons')).toContainText('Sword');
    const pistol = page.locator('.weapons button').first();
    await tap(pistol);
    await expect(pistol).toHaveAttribute('aria-current', 'true');
    await tap(button(page, '1: Attack potion'));
    await expect(page.locator('.timers')).toContainText('Attack');
    for (const name of ['Swing', 'Dodge']) {
      await expect(page.locator('.meter.stamina')).toContainText('500/500');
      const tiring = tired(page);
      await tap(button(page, name));
      await tiring;
    }

    await tap(button(page, 'Pause'));
    await expect(dialog(page, 'Paused')).toBeVisible();
    await tap(button(page, 'Resume'));
    await expect(dialog(page, 'Paused')).toBeHidden();
    await tap(button(page, 'Map'));
    await expect(dialog(page, /^Floor 1/)).toBeVisible();
  });
});
