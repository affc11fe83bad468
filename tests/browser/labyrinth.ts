import { answered } from './arcade.ts';

export const KEYS = { north: 'ArrowUp', south: 's', east: 'd', west: 'ArrowLeft' };
export const ANSWERS = ['punch', 'kick', 'dash', 'evade'];

/** Plays a typed line by the page's keys. */
export function pressKeysFor(page, line) {
  const [verb, way, distance] = line.split(' ');
  const keys = { move: [KEYS[way]], pick: ['p'], shoot: ['k', KEYS[way], `Numpad${distance}`] }[
    verb
  ];
  return answered(page, async () => {
    for (const key of keys ?? [String(ANSWERS.indexOf(verb) + 1)]) await page.keyboard.press(key);
  });
}
