import { expect, rested } from './arcade.ts';

export const CENTRED = [0, 0, 0, 0];
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  next: 5,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const TILTS = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] };

/** Holds a stand-in gamepad this way for a few frames. */
export function set(page, axes, ...pressed) {
  return page.evaluate(
    async ([axes, pressed]) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: pressed.includes(index),
      }));
      navigator.getGamepads = () => [null, { mapping: 'standard', axes, buttons }];
      dispatchEvent(new Event('gamepadconnected'));
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    },
    [axes, pressed],
  );
}

/** Several stand-in gamepads, by index. Each is `{ axes, pressed }`, or null for one that is not there. */
export function setAll(page, pads) {
  return page.evaluate(async (pads) => {
    const made = pads.map(
      (pad) =>
        pad && {
          mapping: 'standard',
          axes: pad.axes ?? [0, 0, 0, 0],
          buttons: Array.from({ length: 17 }, (_, index) => ({
            pressed: pad.pressed?.includes(index) === true,
          })),
        },
    );
    navigator.getGamepads = () => made;
    dispatchEvent(new Event('gamepadconnected'));
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  }, pads);
}

export async function press(page, index) {
  await set(page, CENTRED, index);
  await set(page, CENTRED);
}

export async function flick(page, direction) {
  await set(page, [...TILTS[direction], 0, 0]);
  await set(page, CENTRED);
}

/** Steps round with the bumper until a control has the focus, and gives the steps taken. */
export async function reach(page, control) {
  await control.waitFor();
  // Found once, since a search by role works out the name of everything on the page.
  const found = await control.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    if (await found.evaluate((element) => element === document.activeElement)) return presses;
    await press(page, PAD.next);
  }
  throw new Error(`The gamepad never reaches ${control}.`);
}

/** It waits as a person would, since the page ignores an A that runs on from the last. */
export async function choose(page, control) {
  if ((await reach(page, control)) === 0) await rested(page);
  await expect(page.locator('.just-ended')).toHaveCount(0);
  await press(page, PAD.a);
}
