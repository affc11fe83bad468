import { linkOfText } from '../../src/core/storage/link.ts';
import { WORLD_BYTES } from '../../src/games/quest/authoring/limits.ts';
import { button, expect } from './arcade.ts';

export const verdict = (page) => page.getByRole('region', { name: 'The verdict' });
export const editor = (page) => page.getByRole('textbox', { name: 'The world file' });
/** In the dialog, if one is open. */
export const named = (page, name) =>
  page
    .locator('dialog[open], body:not(:has(dialog[open]))')
    .getByRole('button', { name, exact: typeof name === 'string' })
    .first();

export async function openInStudio(page, text) {
  await page.goto(`/#/workshop?link=${await linkOfText(text, WORLD_BYTES)}`);
  await expect(button(page, 'Share')).toBeVisible();
}

export async function dragTo(page, source, target) {
  await source.hover();
  await page.mouse.down();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}

/** Goes to a control as the Tab key does, forwards or back. */
async function tabTo(page, control) {
  await expect(control).toBeEnabled();
  const handle = await control.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    const key = await handle.evaluate((element) => {
      if (element === document.activeElement) return null;
      return document.activeElement.compareDocumentPosition(element) &
        Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Tab'
        : 'Shift+Tab';
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}.`);
}

/** Two ways to work the studio. Neither uses anything of the other. */
export const HANDS = {
  pointer: (page) => ({
    press: (name) => named(page, name).click(),
    pick: (label, option) =>
      page.getByLabel(label, { exact: true }).and(page.locator('select')).selectOption(option),
    add: (kind, place) =>
      dragTo(
        page,
        named(page, new RegExp(`^Add: ${kind}`)),
        page.locator(`[data-place="${place}"]`),
      ),
    async paint() {
      const { x, y, width } = await page.locator('.easel').boundingBox();
      await page.mouse.move(x + width * 0.2, y + width * 0.5);
      await page.mouse.down();
      await page.mouse.move(x + width * 0.8, y + width * 0.5);
      await page.mouse.up();
    },
  }),
  keyboard(page) {
    const press = async (name) => {
      await tabTo(page, named(page, name));
      // A key that is not Enter, between two that are, makes them two presses and not a double one.
      await page.keyboard.press('Shift');
      await page.keyboard.press('Enter');
    };
    return {
      press,
      async pick(label, option) {
        const menu = page.getByLabel(label, { exact: true }).and(page.locator('select'));
        await tabTo(page, menu);
        await page.keyboard.type(option);
        await expect(menu).toHaveValue(option);
      },
      async add(kind, place) {
        await press(new RegExp(`^${place}( Start)?$`, 'i'));
        await press(new RegExp(`^Add: ${kind}`));
      },
      async paint() {
        await tabTo(page, page.locator('.easel'));
        for (const key of ['Space', 'Shift+ArrowRight', 'Shift+ArrowRight'])
          await page.keyboard.press(key);
      },
    };
  },
};
