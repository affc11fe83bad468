// Traphouse for a party, in the page.

import { Dice } from '../../src/core/sim/dice.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { addMonster } from '../../src/games/traphouse/rules/arrivals.ts';
import { IDLE } from '../../src/games/traphouse/rules/input.ts';
import { ENDING_MS } from '../../src/ui/presses/press.ts';
import { fallen, party, partyIn } from '../support/party.ts';
import { STAMP } from '../support/runs.ts';
import {
  button,
  expect,
  expectAccessible,
  link,
  plantSave,
  rested,
  skipToSave,
  test,
} from './arcade.ts';
import { PAD, setAll } from './gamepad.ts';
import { expectState, freeze, savedState } from './shooter.ts';
import { expectInSight } from './sight.ts';

const RIGHT_TRIGGER = 7;
const dialog = (page, name) => page.getByRole('dialog', { name });
const seats = (page) => page.getByRole('list', { name: 'The party' }).getByRole('listitem');
const corner = (page, name) => page.getByRole('region', { name });

/** Presses a button on one of two gamepads. */
async function press(page, pad, pressed) {
  await setAll(page, [{}, {}].with(pad, { pressed: [pressed] }));
  await setAll(page, [{}, {}]);
}

async function goOnFrom(page, id, run) {
  run.play({
    ...IDLE,
    friends: run
      .view()
      .players.slice(1)
      .map(() => IDLE),
  });
  await skipToSave(page, 'traphouse', id, writeSave(run, { ...STAMP, id }));
  await rested(page);
  await button(page, 'Resume').click();
}

function bone(state, { x, y }, ticks) {
  const flight = { x: x - 18 - ticks, y, vx: 1, vy: 0, range: 900 };
  state.missiles.push({
    id: state.nextId++,
    kind: 'bone',
    owner: 'skeleton',
    damage: 900,
    ...flight,
  });
}

/** On the stairs, locked in with a sleeper to the south of each pad. Leaf is about to be hit. */
function lastFight(state, room) {
  const world = { state, tuning: party(3, { mode: 'run' }).tuning, dice: Dice.seeded('fight') };
  const [star, moon, leaf] = state.players;
  Object.assign(room, {
    phase: 'fighting',
    tiles: room.tiles.map((line) => '.'.repeat(line.length)),
  });
  Object.assign(moon, { x: star.x + 140 });
  Object.assign(leaf, { x: star.x + 140, y: star.y - 40 });
  for (const { x, y } of [star, moon]) addMonster(world, 'skeleton', { x, y: y + 120 }, 'asleep');
  star.aim = 900;
  bone(state, leaf, 30);
}

test('a keyboard and two gamepads play a run together, from joining to the high scores', async ({
  page,
}) => {
  test.slow();
  await test.step('join', async () => {
    await page.goto('/#/traphouse');
    await button(page, /^Play together/).click();
    await press(page, 0, PAD.a);
    await press(page, 1, PAD.a);
    await expect(seats(page)).toContainText([
      'Keyboard',
      'Gamepad 1',
      'Gamepad 2',
      'Needs a gamepad',
    ]);
    await expectAccessible(page);
    await dialog(page).getByRole('button', { name: 'Endless', exact: true }).click();
    await expect(corner(page, 'Leaf')).toContainText('100/100');
    await page.keyboard.down('w');
    await setAll(page, [{ axes: [1, 0, 0, 0] }, { axes: [-1, 0, 0, 0] }]);
    await expectState(page, ({ players }) =>
      players.map(({ vx, vy }) => [Math.sign(vx), Math.sign(vy)]),
    ).toEqual([
      [0, -1],
      [1, 0],
      [-1, 0],
    ]);
    await page.keyboard.up('w');
    await setAll(page, [{}, {}]);
  });

  await test.step('fight, and revive a friend', async () => {
    await goOnFrom(page, 'fight', partyIn('stairs', 3, lastFight, { mode: 'run' }));
    await expect(corner(page, 'Leaf')).toContainText('Ghost');
    const { width, height } = page.viewportSize();
    await page.mouse.move(width / 2 - 100, height - 20);
    await page.keyboard.down('j');
    await setAll(page, [{ axes: [0, 0, 0, 1], pressed: [RIGHT_TRIGGER] }, {}]);
    await expectState(page, ({ players }) => players.map(({ tally }) => tally.kills)).toEqual([
      1, 1, 0,
    ]);
    await page.keyboard.up('j');
    await expect(page.locator('.advice').getByRole('button')).toHaveAccessibleName(
      /^Star F Go down/,
    );
    await expect(corner(page, 'Moon')).toContainText('Revive Leaf for 30 health');
    await expectAccessible(page);
    await press(page, 0, PAD.a);
    await expect(corner(page, 'Leaf')).toContainText('30/100');
    await expect(corner(page, 'Moon')).toContainText('70/100');
  });

  await test.step('take a perk each, and only by their own devices', async () => {
    await page.keyboard.press('f');
    await expect(dialog(page, /^Star: Take one perk/)).toBeVisible();
    await expectState(page, (state) => state.players[0].offer).toHaveLength(3);
    const { players } = await savedState(page);
    await page.waitForTimeout(ENDING_MS);
    await press(page, 0, PAD.a);
    await page.keyboard.press('3');
    await expect(dialog(page, /^Moon: /)).toBeVisible();
    await rested(page);
    await page.keyboard.press('3');
    await press(page, 1, PAD.a);
    await press(page, 0, PAD.right);
    await press(page, 0, PAD.a);
    await expect(dialog(page, /^Leaf: /)).toBeVisible();
    await rested(page);
    await press(page, 1, PAD.a);
    await expectState(page, (state) => [
      state.level,
      ...state.players.map(({ perks }) => Object.keys(perks)),
    ]).toEqual([2, ...[2, 1, 0].map((choice, seat) => [players[seat].offer[choice]])]);
  });

  await test.step('lose a gamepad, and get it back', async () => {
    await setAll(page, [null, {}]);
    await expect(dialog(page, 'Paused')).toContainText('Waiting for Moon');
    await button(page, 'Resume').click();
    await expect(dialog(page, 'Paused')).toBeVisible();
    await setAll(page, [{}, {}]);
    await expect(seats(page)).toContainText(['Keyboard', 'Gamepad 1', 'Gamepad 2']);
    await press(page, 0, PAD.a);
    await expect(dialog(page, 'Paused')).toBeVisible();
    await press(page, 0, PAD.start);
    await expect(dialog(page)).toHaveCount(0);
  });

  await test.step('reload', async () => {
    await page.reload();
    await expect(dialog(page, 'Your saved game')).toContainText('Waiting for Moon and Leaf');
    await setAll(page, [{}, {}]);
    await button(page, 'Resume').click();
    await setAll(page, [{}, { axes: [0, 0, 0, -1] }]);
    await expectState(page, ({ level, players }) => [
      level,
      players.map(({ aim }) => aim === 2700),
    ]).toEqual([2, [false, false, true]]);
  });

  await test.step('find the party in the high scores', async () => {
    const doom = (state) => {
      state.score = 450;
      for (const player of state.players)
        bone(state, Object.assign(player, { y: player.y + 50 * player.seat }), 20);
    };
    await goOnFrom(page, 'end', partyIn('spawn', 3, doom, { mode: 'run' }));
    await expect(dialog(page, /^The party fell/)).toContainText('1 fall');
    await page.waitForTimeout(ENDING_MS);
    await page.getByLabel('Party name').fill('The Three');
    await expect(page.getByRole('table')).toContainText('The Three');
    await button(page, 'Exit game').click();
    await link(page, 'High scores').click();
    const table = page.getByRole('listitem').filter({ hasText: 'run, party of 3' });
    await expect(table).toContainText(/450 points.*The Three/);
  });
});

test('gamepads alone make up a party, and a bot covers for one that is lost', async ({ page }) => {
  await page.goto('/#/traphouse');
  await button(page, /^Play together/).focus();
  await setAll(page, [{}, {}]);
  await press(page, 1, PAD.a);
  await expect(dialog(page, 'Play together')).toBeVisible();
  await press(page, 0, PAD.a);
  await expect(seats(page)).toContainText([
    'Gamepad 2',
    'Gamepad 1',
    'Needs a gamepad',
    'Needs a gamepad',
  ]);
  await press(page, 0, PAD.b);
  await expect(seats(page).nth(1)).toContainText('Needs a gamepad');
  // Twice, and the second must not start the game.
  for (const _ of [1, 2]) await press(page, 0, PAD.a);
  await expect(dialog(page, 'Play together')).toContainText('Gamepad 1');
  for (const name of ['The campaign', undefined]) {
    await rested(page);
    await press(page, 1, PAD.a);
    await expect(dialog(page, name)).toHaveCount(name ? 1 : 0);
  }
  await expect(corner(page, 'Moon').getByRole('img', { name: 'Turret: ready' })).toBeVisible();
  await setAll(page, [null, {}]);
  await button(page, 'Let a bot play: Moon').click();
  await button(page, 'Resume').click();
  await expect(corner(page, 'Moon')).toContainText('bot');
  await expect(dialog(page)).toHaveCount(0);
});

test("a party's link waits to be seated, and a gamepad takes a bot's place", async ({ page }) => {
  await page.goto('/#/traphouse?mode=easy&players=3&seed=1');
  await expect(seats(page)).toContainText(['Keyboard', 'Bot', 'Bot']);
  await press(page, 1, PAD.a);
  await press(page, 0, PAD.a);
  await expect(seats(page)).toContainText(['Keyboard', 'Gamepad 2', 'Gamepad 1']);
  for (const name of ['Moon', 'Leaf']) await button(page, `Let a bot play: ${name}`).click();
  await press(page, 0, PAD.a);
  await expect(seats(page)).toContainText(['Keyboard', 'Bot', 'Gamepad 1']);
});

for (const device of ['keyboard', 'touch']) {
  test.describe(`by ${device}`, () => {
    test.use({ hasTouch: device === 'touch' });

    test("a party's HUD and pause are in sight, and a bot revives a person", async ({ page }) => {
      const run = partyIn('spawn', 4, ({ players }) => {
        players[0].potions = ['speed', 'health', 'stamina', 'attack', 'time'];
        Object.assign(players[0], fallen());
      });
      await plantSave(page, 'traphouse', writeSave(run, STAMP));
      await expect(seats(page)).toHaveCount(4);
      await expectInSight(page, `party pause ${device}`);
      await button(page, 'Resume')[device === 'touch' ? 'tap' : 'click']();
      await expect(page.locator('.hud')).toContainText('30/100');
      await freeze(page);
      await expectInSight(page, `party hud ${device}`);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test("one tap gives a child a bot, and a friend's gamepad leaves the child's thumbs alone", async ({
    page,
  }) => {
    await page.goto('/#/traphouse');
    await button(page, /^Play together/).tap();
    await rested(page);
    await dialog(page).getByRole('button', { name: 'Endless on Easy' }).tap();
    await expect(corner(page, 'Moon')).toBeVisible();
    await rested(page);
    await button(page, 'Pause').tap();
    await expect(seats(page)).toContainText(['Touch', 'Bot']);
    await press(page, 0, PAD.a);
    await expect(seats(page)).toContainText(['Touch', 'Gamepad 1']);
    await rested(page);
    await button(page, 'Resume').tap();
    await expect(button(page, 'Dodge')).toBeVisible();
  });
});

test('the making of a party, and its perks, are in sight', async ({ page }) => {
  await page.goto('/#/traphouse');
  await button(page, /^Play together/).click();
  await press(page, 0, PAD.a);
  await press(page, 1, PAD.a);
  await button(page, /^Add a bot/).click();
  await expectInSight(page, 'party');
  await dialog(page).getByRole('button', { name: 'The campaign' }).click();
  await expectInSight(page, 'party hunters');
  const offered = ({ players }) => {
    for (const player of players) player.offer = ['last-word', 'iron-boots', 'scavenger'];
  };
  await skipToSave(page, 'traphouse', 'perks', writeSave(partyIn('stairs', 4, offered), STAMP));
  await rested(page);
  await button(page, 'Resume').click();
  await expect(dialog(page, /^Star: /)).toContainText('Crown is ready');
  await expectInSight(page, 'party perks');
});
