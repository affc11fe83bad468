// Each turn game is played as with a screen reader: by Tab, Enter, names and the live region.
import { Dice } from '../../src/core/sim/dice.ts';
import { answered, button, expect, expectAccessible, rested, status, test } from './arcade.ts';

// A listener sees no animation, and drawing it with no graphics card is most of these tests' work.
test.use({ reducedMotion: 'reduce' });

const heard = async (page) => (await status(page).textContent()).trim();

async function tabTo(page, role, name, within = page) {
  // Found once, since a search by role works out the name of everything on the page.
  const control = await within.getByRole(role, { name }).first().elementHandle();
  let tabs = 0;
  for (; !(await control.evaluate((each) => each === document.activeElement)); tabs++) {
    expect(tabs, `Tab never reaches ${name}`).toBeLessThan(60);
    await page.keyboard.press('Tab');
  }
  return tabs;
}

let lastPressed = '';

async function press(page, name, within = page) {
  const tabs = await tabTo(page, 'button', name, within);
  // The focus stayed on a button that has another job now, and a listener hears that first.
  if (tabs === 0 && name !== lastPressed) await rested(page);
  lastPressed = name;
  await page.keyboard.press('Enter');
}

const play = (page, name) => answered(page, () => press(page, name));

async function buttonNames(page) {
  const tree = await page.getByRole('main').ariaSnapshot();
  return [...tree.matchAll(/button "((?:[^"\\]|\\.)*)"/g)].map(([, name]) =>
    name.replaceAll("''", "'"),
  );
}

async function open(page, address) {
  await page.goto(address);
  await expect(status(page)).not.toBeEmpty();
}

test('Wizert', async ({ page }) => {
  const dice = Dice.seeded('reader');
  await open(page, '/#/wizert?seed=5');
  while (!/You (win|lose)/.test(await heard(page))) {
    const names = await buttonNames(page);
    const ways = names.filter((name) => /^\d (North|South|East|West)$/.test(name));
    await play(page, names.find((name) => /Attack/.test(name)) ?? dice.pick(ways));
  }
  await expectAccessible(page);
});

test('Labyrinth', async ({ page }) => {
  await open(page, '/#/labyrinth?seed=1&mode=fair&rows=4&cols=4&otyughs=1&treasure=1');
  while (!/you win/.test(await heard(page))) {
    await play(page, 'Hint');
    const [, command, verb, way] = /Try: ((\w+) ?(\w*)[^.]*)\./.exec(await heard(page));
    if (verb === 'shoot') {
      await press(page, 'Shoot');
      await press(page, `Aim ${way}`);
    }
    await play(page, command);
  }
  await expectAccessible(page);
});

test('Quest', async ({ page }) => {
  await open(page, '/#/quest?seed=1');
  await tabTo(page, 'textbox', 'What do you do?');
  const type = (line) => answered(page, () => page.keyboard.type(`${line}\n`));
  while (!(await heard(page)).includes('The game is complete.')) {
    await type('hint');
    const [, command] = /Type: (.*?)(?: To .*)?$/.exec(await heard(page)) ?? [];
    if (command) await type(command);
  }
  await expectAccessible(page);
});

test("A Villain's Revenge", async ({ page }) => {
  await open(page, '/#/villain?seed=3');
  for (const name of ['Start', /^Battle/]) await play(page, name);
  await expect(status(page)).toContainText(/Boar: 32 of 32 health. Next: /);
  const screens = new Set();
  while (!(await heard(page)).includes('You reached level')) {
    const cards = await page.getByRole('group', { name: 'Your choices' }).ariaSnapshot();
    const [, name] = /button "([\w ]+)/.exec(cards);
    if (!screens.has(name)) await expectAccessible(page);
    screens.add(name);
    await answered(page, () =>
      press(page, name, page.getByRole('group', { name: 'Your choices' })),
    );
  }
  await expectAccessible(page);
  // Hearing the ending takes longer than the rest that Enter needs after one.
  await page.waitForTimeout(1000);
  await play(page, 'Back to the lair');
  for (const room of ['Shop', 'Equipment', 'Upgrade', 'Journal']) {
    await play(page, new RegExp(`^${room}`));
    await expectAccessible(page);
    await play(page, /^Back/);
  }
});

// What follows was found by listening to Orca, with scripts/orca.sh.
const keyed = (page) => page.getByRole('application').locator(':focus');

test('a dialog takes the focus before its button, and the last reply is not told again', async ({
  page,
}) => {
  await open(page, '/#/wizert?mode=deep&seed=3');
  await expect(status(page)).toContainText(/^The Deep\. The bells/);
  await expect(keyed(page)).toBeVisible();
  await page.evaluate(() => {
    window.focused = [];
    addEventListener('focusin', ({ target }) => window.focused.push(target.localName));
  });
  await page.keyboard.press('?');
  await expect(button(page, 'Back to the game')).toBeFocused();
  expect((await page.evaluate(() => window.focused)).slice(-2)).toEqual(['dialog', 'button']);
  await page.keyboard.press('Escape');
  await expect(keyed(page)).toBeVisible();
  expect(await status(page).ariaSnapshot()).not.toContain('The bells');
  await answered(page, () => page.keyboard.press('p'));
  expect(await status(page).ariaSnapshot()).toContain('0. Back.');
  const refusal = async () => {
    await answered(page, () => page.keyboard.press('b'));
    return status(page).textContent();
  };
  const [first, second] = [await refusal(), await refusal()];
  expect(second.trim()).toBe(first.trim());
  expect(second, 'Orca drops an exact repeat').not.toBe(first);
});

test('Labyrinth answers the presses that play no turn', async ({ page }) => {
  await open(page, '/#/labyrinth?mode=puzzle&lesson=1&seed=1');
  await expect(keyed(page)).toBeVisible();
  await press(page, /Step in/);
  await expect(status(page)).toHaveText('Choose a cell first.');
  await page.keyboard.press('ArrowLeft');
  await expect(status(page)).toHaveText('That is the edge of the map.');
  await page.keyboard.press('ArrowUp');
  await expect(status(page)).toContainText('(0,0) is a tunnel');
  await page.goto('/#/labyrinth?mode=fair&seed=1');
  await press(page, /Shoot$/, page.locator('.hunt:not(.puzzle)'));
  await expect(status(page)).toHaveText('Shoot which way?');
});

test('the campaign names the roads as its map opens, and reads its question', async ({ page }) => {
  await open(page, '/#/villain?mode=campaign&seed=3');
  await press(page, 'Take the road');
  await expect(status(page)).toContainText('Choose your road. Left: battle.');
  await play(page, /^Left/);
  await expect(keyed(page)).toBeVisible();
  const dialog = page.getByRole('dialog');
  while (!(await dialog.isVisible())) {
    await rested(page);
    const before = await page.locator('[data-spoken]').textContent();
    await page.keyboard.press('e');
    await expect(page.locator('[data-spoken]')).not.toHaveText(before);
  }
  await expect(button(page, 'Think again')).toHaveAccessibleDescription(/^You will fall/);
});

test('Quest never leaves the focus nowhere', async ({ page }) => {
  await page.goto('/#/quest');
  await expect(page.locator('.cover').first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.book :focus')).toBeVisible();
});

for (const id of ['wizert', 'labyrinth', 'quest', 'villain']) {
  test(`${id} announces only its new reply, in one lasting region, and its dialogs pass axe`, async ({
    page,
  }) => {
    await open(page, `/#/${id}?seed=3`);
    const region = await status(page).elementHandle();
    const welcome = (await heard(page)).slice(0, 30);
    await play(
      page,
      { wizert: '1 North', labyrinth: 'Hint', quest: 'North', villain: 'Start' }[id],
    );
    expect(await region.textContent()).toBe(await status(page).textContent());
    expect(await heard(page)).not.toContain(welcome);
    await expect(page.locator('[aria-live]')).toHaveCount(1);
    for (const names of [['Help'], ['Menu'], ['Menu', /^Settings/], ['Menu', 'Share']]) {
      for (const name of names) await press(page, name);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
  });

  test(`${id} keeps its newest reply and a control in sight at 360 × 300`, async ({ page }) => {
    await open(page, `/#/${id}?seed=3`);
    await play(
      page,
      { wizert: '1 North', labyrinth: 'Hint', quest: 'North', villain: 'Start' }[id],
    );
    await page.setViewportSize({ width: 360, height: 300 });
    await expect(
      page.locator('.story, .news, .log').locator('p:not(.tip)').last(),
    ).toBeInViewport();
    await expect(
      page.locator('[data-controls] :is(button, input)').filter({ visible: true }).last(),
    ).toBeInViewport({ ratio: 0.9 });
  });
}
