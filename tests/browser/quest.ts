import { answered, button } from './arcade.ts';

export const box = (page) => page.getByRole('textbox', { name: 'What do you do?' });

export function type(page, line) {
  return answered(page, async () => {
    await box(page).fill(line);
    await page.keyboard.press('Enter');
  });
}

/** A small story with a dangerous place and much to carry. */
export const story = (title = 'The Sock Hunt', text = 'Socks hang from the line.') => `
title: ${title}
about: Find the lost sock.
goal: Find the sock in the shed.
health: 1
map: |
  pond yard shed
start: yard
places:
  yard: {text: "${text}"}
  pond:
    text: The pond is deep and green, and it smells of old boots. Three ducks look at you and shake their heads. A sign says keep out, but the paint has run. Reeds grow all round it, as tall as a house.
    danger: Splash! In you go, up to your ears in weed.
  shed: {text: It is dark in here.}
items:
${['peg', 'apple', 'bucket', 'spade', 'whistle', 'ladder', 'feather', 'lamp'].map((name) => `  ${name}: {in: yard}`).join('\n')}
events:
  find the sock: {do: [dance], at: shed, text: The sock falls on your head., wins: yes}
`;

export async function openStory(page, text, name = 'story.yaml') {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a story file').click();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}
