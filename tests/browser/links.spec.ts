import { readFileSync } from 'node:fs';
import { button, documents, downloaded, expect, expectAccessible, test } from './arcade.ts';

const SEED = '<img src=x onerror=alert(1)> & #ü?';
const WORLD = readFileSync('src/games/quest/authoring/starters/lost-dog.yaml', 'utf8');

const STARTS = [
  ['wizert', { mode: 'rabid' }],
  ['labyrinth', { mode: 'fair', rows: '5', cols: '7', wrapping: 'true', pits: '1' }],
  ['quest', { world: 'moon-hiccups' }],
  ['quest', { world: WORLD }],
  ['villain', { mode: 'daily' }],
  ['traphouse', { mode: 'range', weapon: 'ksg', targets: 'giant,ogre' }],
];

async function openShare(page, id) {
  await button(page, id === 'traphouse' ? 'Pause' : 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Share' }).click();
}

async function challengeOf(page, id, settings) {
  await page.goto(`/#/${id}?${new URLSearchParams({ ...settings, seed: SEED })}`);
  await openShare(page, id);
  return page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue();
}

/** How the run in play began, by the replay that Share hands over. */
async function startOf(page) {
  const { game, edition, seed, options } = JSON.parse(
    readFileSync(await downloaded(page, 'Save replay'), 'utf8'),
  );
  return { game, edition, seed, options };
}

for (const [id, settings] of STARTS) {
  test(`a challenge starts the same ${id} (${Object.values(settings)[0].slice(0, 12)})`, async ({
    page,
  }) => {
    const address = await challengeOf(page, id, settings);
    expect(address).toContain(`edition=${settings.mode === 'range' || id === 'quest' ? 2 : 1}`);
    await expectAccessible(page);
    const mine = await startOf(page);
    await page.goto('/#/');
    await page.goto(address);
    await openShare(page, id);
    expect(await startOf(page)).toEqual(mine);
    expect(mine).toMatchObject({ game: id, seed: SEED });
  });
}

test("a career's challenge is a raid with the fixed kit", async ({ page }) => {
  expect(await challengeOf(page, 'villain', {})).toContain('mode=daily');
});

test('a link that is cut short, or is for something else, says so and starts nothing', async ({
  page,
}) => {
  const address = await challengeOf(page, 'labyrinth', { rows: '12' });
  const before = await documents(page);
  const from = address.indexOf('challenge=') + 'challenge='.length;
  const cuts = [
    from,
    from + 3,
    address.indexOf('rows=12') + 6,
    address.indexOf('&seed'),
    address.length - 3,
  ];
  const links = [
    ...cuts.map((cut) => [address.slice(0, cut), 'damaged or cut short']),
    ['/#/wizert?edition=99&seed=1', 'needs a newer Catacade'],
    ['/#/traphouse?rows=5', 'There is no setting "rows"'],
    [`/#/villain?seed=${'x'.repeat(201)}`, 'too long'],
    ['/#/villain?run=someone-elses', 'not saved in this browser'],
    ['/#/replay?link=AAAA', 'damaged or cut short'],
    ['/#/replay?game=chess&run=1', 'needs a newer Catacade'],
    ['/#/replay', 'Open a replay from History'],
  ];
  for (const [bad, message] of links) {
    await page.goto('/#/');
    await page.goto(bad);
    await expect(page.getByRole('main').getByRole('alert')).toContainText(message);
  }
  await expectAccessible(page);
  expect(await documents(page)).toEqual(before);
});
