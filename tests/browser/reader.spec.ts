// Each turn game is played as with a screen reader: by Tab, Enter, names and the live region.
import { Dice } from '../../src/core/sim/dice.ts';
import { answered, expect, expectAccessible, rested, status, test } from './arcade.ts';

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
  await expect(status(page)).toContainText(/Boar: 32\/32 health. Next: /);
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
