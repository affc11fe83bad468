// Measures whether what a screen shows can be seen, read and pressed.

import { expect } from '@playwright/test';

const SIZES = [
  [360, 640],
  [390, 844],
  [750, 340],
  [844, 390],
  [1024, 768],
  [1280, 800],
];

/** Runs in the page. An element marked `data-outcome` holds the newest outcome. */
function faultsOfSight() {
  const SLACK = 1.5;
  const faults = new Set();
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const named = (node) =>
    `"${(node.textContent.trim() || node.ariaLabel || node.className || '').slice(0, 40)}"`;
  const isForTheEar = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isForTheEar(element.parentElement));
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('option, textarea, .cm-editor, svg') &&
    !isForTheEar(element);
  const within = (start, end, from, to) => start >= from - SLACK && end <= to + SLACK;

  /** The part of a box that shows, and whether some of it is where no scrolling can reach. */
  const seen = (box, element) => {
    let { left, right, top, bottom } = box;
    let isCut = false;
    const scrolls = { x: false, y: false };
    const crop = (frame, x, y) => {
      scrolls.x ||= /auto|scroll/.test(x);
      scrolls.y ||= /auto|scroll/.test(y);
      if (x !== 'visible') {
        isCut ||= !scrolls.x && !within(left, right, frame.left, frame.right);
        [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      }
      if (y !== 'visible') {
        isCut ||= !scrolls.y && !within(top, bottom, frame.top, frame.bottom);
        [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
      }
    };
    for (let outer = element; outer && outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      crop(outer.getBoundingClientRect(), overflowX, overflowY);
      if (outer.matches('dialog')) break;
    }
    crop({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, 'hidden', 'hidden');
    const isWhole =
      within(box.left, box.right, left, right) && within(box.top, box.bottom, top, bottom);
    return { left, right, top, bottom, isCut, isWhole };
  };

  const pieces = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || !isShown(parent)) continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (size < 11.95) faults.add(`${named(node)} is ${size.toFixed(1)} px`);
    const range = new Range();
    range.selectNodeContents(node);
    for (const { left, right, top, height, width } of range.getClientRects()) {
      if (width < 1) continue;
      // A line's box is taller than its letters.
      const middle = top + height / 2;
      const letters = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      const part = seen(letters, parent);
      // A map drawn in characters is a picture, which follows the player.
      if (part.isCut && !parent.closest('[role=img] pre')) faults.add(`${named(node)} is cut off`);
      if (!part.isWhole && parent.closest('[data-outcome]'))
        faults.add(`the outcome ${named(node)} is out of sight`);
      const control = parent.closest('button, .button')?.getBoundingClientRect();
      const fits =
        control &&
        within(left, right, control.left, control.right) &&
        within(letters.top, letters.bottom, control.top, control.bottom);
      if (control && !fits) faults.add(`${named(node)} spills out of its button`);
      if (!parent.closest('.closer, .notices')) pieces.push({ node, ...part });
    }
  }
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && across > SLACK && down > SLACK)
        faults.add(`${named(one.node)} runs into ${named(other.node)}`);
    }
  }

  for (const control of scope.querySelectorAll('button, a, select, input, summary')) {
    // A link in a sentence is as large as its words, and a label takes the press for its field.
    if (!isShown(control) || control.matches('p a')) continue;
    const box = (control.closest('label') ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5)
      faults.add(`${named(control)} is ${Math.round(box.width)} × ${Math.round(box.height)} px`);
    if (seen(box, control.parentElement).isCut)
      faults.add(`the control ${named(control)} is cut off`);
  }
  return [...faults];
}

async function settled(page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Number.POSITIVE_INFINITY)
        animation.finish();
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
}

/** What is wrong with the screen on show, at its present size alone. */
export async function faultsInSight(page) {
  await settled(page);
  return page.evaluate(faultsOfSight);
}

/** Sets the page's text size as its Settings would, without covering the screen with them. */
function enlarge(page, size) {
  return page.evaluate((size) => {
    const layout = Math.min(size, Math.max(1, Math.min(innerWidth, innerHeight) / 360));
    document.documentElement.style.setProperty('--layout-size', layout);
    document.documentElement.style.setProperty('--reading-size', size / layout);
  }, size);
}

/**
 * Checks the screen on show at every size, with ordinary and 150% text. `outcome` is text that must
 * be in a `data-outcome` element. With SHOTS set to a folder, it leaves a picture of each there.
 */
export async function expectInSight(page, name, outcome = undefined) {
  if (outcome)
    await expect(
      page.locator('[data-outcome]').filter({ hasText: outcome }).first(),
    ).toBeAttached();
  const before = page.viewportSize();
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await settled(page);
    for (const size of [1.5, 1]) {
      await enlarge(page, size);
      await settled(page);
      const where = `${name} ${width}x${height} ${size * 100}`;
      faults.push(...(await page.evaluate(faultsOfSight)).map((fault) => `${where}: ${fault}`));
      if (process.env.SHOTS)
        await page.screenshot({ path: `${process.env.SHOTS}/${where.replaceAll(' ', '-')}.png` });
    }
  }
  await page.setViewportSize(before);
  await settled(page);
  expect.soft(faults).toEqual([]);
}
