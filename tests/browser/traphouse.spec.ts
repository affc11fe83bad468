import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';
import { runIn, STAMP } from '../../bench/arena.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { IDLE } from '../../src/games/traphouse/rules/input.ts';
import {
  button,
  documents,
  expect,
  expectAccessible,
  link,
  plantSave,
  rested,
  test,
} from './arcade.ts';
import {
  cleared,
  expectState,
  fingers,
  middleOf,
  openDoomed,
  openIn,
  openRange,
  savedState,
} from './shooter.ts';

test('moves, shoots, opens a chest, pauses, dies, is named, and finds the name in the high scores', async ({
  page,
}) => {
  // Nearly dead in a treasure room, with a row of barrels to the south.
  await openIn(page, 'treasure', (state, room) => {
    Object.assign(state, { score: 120 });
    Object.assign(state.players[0], { hp: 5, y: state.players[0].y - 56 });
    room.tiles = room.tiles.map((line) => '.'.repeat(line.length));
    room.tiles[room.rows - 1] = 'b'.repeat(room.cols);
  });
  const prompt = page.getByRole('button', { name: /Open the chest/ });
  await expect(prompt).toBeHidden();
  await page.keyboard.down('s');
  // From within the page, or on a slow machine he has walked past before the key arrives.
  await page.waitForFunction(() => {
    const isThere = document.body.textContent.includes('Open the chest');
    for (const type of isThere ? ['keydown', 'keyup'] : [])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyF', bubbles: true }));
    return isThere;
  });
  await expectState(page, ({ items }) => items.length).toBe(2);

  await page.keyboard.press('Escape');
  await page.keyboard.up('s');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText(
    /Resume.*Settings.*Exit game/,
  );
  await expectAccessible(page);
  await button(page, 'Resume').click();

  await page.keyboard.down('s');
  await page.mouse.move(640, 700);
  await page.mouse.down();
  const death = page.getByRole('dialog', { name: 'Killed by a barrel' });
  await expect(death).toContainText('120 points');
  await page.mouse.up();
  await page.keyboard.up('s');
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('<b>Wanda</b> R');
  await expect(death.getByRole('row', { name: /<b>Wanda<\/b> R/ })).toContainText('120');
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(page.getByText('100/100')).toBeVisible();
  await page.goto('/#/traphouse');
  await page.reload();
  await page.getByRole('link', { name: 'High scores' }).click();
  await expect(page.getByRole('main')).toContainText('<b>Wanda</b> R');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Traphouse run']);
});

test('kills a skeleton on the range, and the replay plays in the page and verifies in Node', async ({
  page,
}) => {
  await page.goto('/#/traphouse');
  await expectAccessible(page);
  await button(page, 'Firing range').click();
  await expectAccessible(page);
  for (const name of ['Black Widow', 'Giant', 'Enter the range']) await button(page, name).click();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.mouse.move(1100, 360);
  await page.mouse.down();
  await expect(page.getByText('Score 10')).toBeVisible();
  await page.mouse.up();
  await page.keyboard.press('w');
  await page.keyboard.press('Escape');
  await button(page, 'Share, or watch the replay').click();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save replay').click(),
  ]);
  const verdict = execFileSync(process.execPath, [
    'dist/cli/catacade.cjs',
    'replay',
    await download.path(),
    '--verify',
  ]);
  expect(String(verdict)).toMatch(/^Verified: Traphouse.*score 10\./);
  await button(page, 'Watch replay').click();
  await expect(page.getByText(/^Verified/)).toContainText('10 points');
  await expect(page.locator('.hud')).toContainText('Score 10');
});

test('comes back paused after a reload, exactly where it was', async ({ page }) => {
  await openIn(page, 'stairs');
  await expectState(page, ({ monsters }) => monsters.length).toBeGreaterThan(0);
  await page.keyboard.press('m');
  await expect(page.getByRole('dialog')).toContainText('Stairs here');
  await expectAccessible(page);
  const before = await savedState(page);
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Your saved game' })).toBeVisible();
  await button(page, 'Exit game').click();
  await expect(button(page, /^Continue on floor 1 Endless$/)).toBeFocused();
  expect(await savedState(page)).toEqual(before);
});

test('takes a perk by its number, and goes down', async ({ page }) => {
  await openIn(page, 'stairs', cleared);
  await expect(page.getByRole('button', { name: /Go down/ })).toBeVisible();
  await page.keyboard.press('f');
  await expect(page.getByRole('dialog').getByRole('button')).toHaveCount(3);
  await expectAccessible(page);
  await rested(page);
  await page.keyboard.press('2');
  await expectState(page, ({ level, players: [player] }) => [
    level,
    Object.keys(player.perks).length,
  ]).toEqual([2, 1]);
});

test('restarts the floor after a death on Easy, and scores it apart', async ({ page }) => {
  await openIn(page, 'stairs', ({ players: [player] }) => Object.assign(player, { hp: 1 }), 'easy');
  await expect(page.getByRole('table', { name: 'High scores on Easy' })).toContainText('Nameless');
  await button(page, 'Restart the floor').click();
  await expectState(page, ({ retries, players: [player] }) => [retries, player.hp]).toEqual([
    1, 100,
  ]);
});

/** Presses keys and a pad's A again and again until a dialog has been up for a while. */
function hammer(page, codes, until) {
  return page.evaluate(
    async ([codes, until]) => {
      // The guard's clock goes by frames, so that a slow machine does not space the presses out.
      let now = performance.now();
      performance.now = () => now;
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
      const strike = (type, code) => {
        const target = document.activeElement;
        const key = code === 'Space' ? ' ' : code.at(-1).toLowerCase();
        const event = new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true });
        if (!target.dispatchEvent(event) || type === 'keyup') return;
        // What the browser would do for a real key.
        if (target.matches('input')) document.execCommand('insertText', false, key);
        else if (key === ' ') target.click();
      };
      const hold = async (pressed) => {
        for (const code of codes) strike(pressed ? 'keydown' : 'keyup', code);
        navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons: [{ pressed }] }];
        now += 50;
        await new Promise(requestAnimationFrame);
      };
      dispatchEvent(new Event('gamepadconnected'));
      // For longer than a dialog is deaf to everything.
      for (let end = Number.POSITIVE_INFINITY; now < end; ) {
        if (document.querySelector(until)) end = Math.min(end, now + 800);
        await hold(true);
        await hold(false);
      }
    },
    [codes, until],
  );
}

test('presses that run on from the fight do not skip a death, or name its score', async ({
  page,
}) => {
  await openDoomed(page, { ticks: 90 });
  await hammer(page, ['KeyR', 'KeyJ'], '.death');
  await expect(page.getByRole('dialog')).toContainText('120 points');
  await expect(page.getByLabel('Your name')).toHaveValue('');
});

test('presses that run on from the fight take no perk', async ({ page }) => {
  await openIn(page, 'stairs', cleared);
  await hammer(page, ['Space', 'Digit1'], '.perks');
  await expect(page.locator('.perks button')).toHaveCount(3);
});

test('clicks that run on from the fight take no perk', async ({ page }) => {
  await openIn(page, 'stairs', cleared);
  await expect(page.getByRole('button', { name: /Go down/ })).toBeVisible();
  const takesClick = await page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyF', bubbles: true }));
    while (!document.querySelector('.perks')) await new Promise(requestAnimationFrame);
    return document.elementFromPoint(innerWidth / 2, innerHeight / 2).closest('button') !== null;
  });
  expect(takesClick).toBe(false);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  for (const [manner, heldMs] of [
    ['short', 0],
    ['held', 750],
  ]) {
    test(`a ${manner} tap on Go down takes no perk`, async ({ page }) => {
      await openIn(page, 'stairs', cleared);
      const touch = await fingers(page);
      await touch(await middleOf(page.getByRole('button', { name: /Go down/ })));
      await expect(page.locator('.perks')).toBeVisible();
      await page.waitForTimeout(heldMs);
      await touch();
      await rested(page);
      await expect(page.locator('.perks button')).toHaveCount(3);
      await page.locator('.perks button').nth(1).tap();
      await expect(page.locator('.standing')).toContainText('Floor 2');
    });
  }
});

test('says that a try is practice on the HUD, in Pause and at the death, and P resumes', async ({
  page,
}) => {
  await page.goto('/#/traphouse?seed=daily-2020-01-01');
  await expect(page.locator('.hud')).toContainText('Practice');
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toContainText('practice');
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toBeHidden();
  await openDoomed(page, { practice: true });
  await expect(page.getByRole('dialog', { name: /^Killed/ })).toContainText('practice');
});

test('plays again in another house each time, but not for the Enter of an input method', async ({
  page,
}) => {
  await openDoomed(page);
  const name = page.getByLabel('Your name');
  await name.evaluate((field) =>
    field.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true }),
    ),
  );
  await expect(page.getByRole('table')).toContainText('Nameless');
  const seeds = new Set();
  for (const _ of [1, 2]) {
    await page.goto('/#/traphouse?run=planted');
    await button(page, 'Play again').click();
    await expect(page).toHaveURL(/seed=/);
    seeds.add(/seed=([^&]+)/.exec(page.url())[1]);
  }
  expect(seeds.size).toBe(2);
});

test('a death on Easy can be continued, from the title and from the hall', async ({ page }) => {
  await openDoomed(page, { mode: 'easy' });
  await button(page, 'Exit game').click();
  await expect(button(page, /^Continue on floor 1 /)).toBeVisible();
  await page.reload();
  await expect(button(page, /^Continue on floor 1 /)).toBeVisible();
  await link(page, 'Arcade').click();
  await link(page, 'Continue Traphouse').click();
  await button(page, 'Restart the floor').click();
  await expect(page.getByText('100/100')).toBeVisible();
});

test('asks before leaving a game that could not be saved', async ({ page }) => {
  await openIn(page, 'spawn');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.keyboard.press('d', { delay: 100 });
  await page.keyboard.press('Escape');
  await button(page, 'Exit game').click();
  await link(page, 'Arcade').click();
  await button(page, 'Keep it').click();
  await button(page, /^Endless go/).click();
  await button(page, 'Lose it').click();
  await expect(button(page, 'Pause')).toBeVisible();
});

const SCENES = {
  'a quiet room': async (page) => {
    await openRange(page);
    await page.keyboard.press('Escape');
  },
  'a crowd': (page) => {
    const run = runIn({ cols: 21, rows: 11, monsters: 130, bullets: 130 });
    run.play(IDLE);
    return plantSave(page, 'traphouse', writeSave(run, STAMP));
  },
};

for (const [scene, open] of Object.entries(SCENES)) {
  test(`draws ${scene} the same with the canvas renderer as with WebGL`, async ({ page }) => {
    await open(page);
    await button(page, 'Settings').click();
    await button(page, 'Traphouse').click();
    const pictures = [];
    for (const renderer of ['webgl', 'canvas']) {
      await page.getByLabel('Drawing').selectOption(renderer);
      await expect(page.locator(`canvas[data-renderer=${renderer}]`)).toBeVisible();
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      const hidden = page.locator('dialog, .hud');
      await hidden.evaluateAll((all) =>
        all.map((each) => each.style.setProperty('display', 'none')),
      );
      pictures.push(PNG.sync.read(await page.screenshot()).data);
      await hidden.evaluateAll((all) => all.map((each) => each.style.removeProperty('display')));
    }
    const [webgl, canvas] = pictures;
    expect(new Set(new Uint32Array(Uint8Array.from(canvas).buffer)).size).toBeGreaterThan(200);
    expect(
      canvas.filter((value, index) => Math.abs(value - webgl[index]) > 16).length / canvas.length,
    ).toBeLessThan(0.005);
  });
}

test('keeps its settings, and plays on with ones that cannot be read', async ({ page }) => {
  await page.goto('/#/traphouse');
  await button(page, 'Settings').click();
  await page.getByLabel('Music').fill('20');
  await expect.poll(async () => (await documents(page)).settings).toContain('"musicVolume":0.2');
  await page.reload();
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Music')).toHaveValue('20');

  await documents(page, 'settings', '{');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The record of settings is damaged');
  await button(page, /^Endless go/).click();
  await page.keyboard.press('w');
  await expect(button(page, 'Pause')).toBeVisible();
  expect((await documents(page)).settings).toBe('{');
});

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 700, height: 420 } });
    test('each pixel of art is a whole number of screen pixels, and the aim follows the mouse', async ({
      page,
    }) => {
      await openRange(page);
      const scale = await page
        .locator('canvas[data-renderer]')
        .evaluate(
          (canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width,
        );
      expect(scale).toBeCloseTo(Math.round(scale), 3);
      await page.mouse.move(350 - 100, 210 + 100);
      await expectState(page, ({ players: [player] }) => Math.abs(player.aim - 1350)).toBeLessThan(
        20,
      );
    });
  });
}
