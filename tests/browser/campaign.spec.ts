import { letBotPlay } from '../../src/core/sim/bot.ts';
import { readSave, writeSave } from '../../src/core/storage/save.ts';
import { bots } from '../../src/games/villain/bots/campaign/index.ts';
import { game } from '../../src/games/villain/campaign.ts';
import { labelOf } from '../../src/games/villain/text/campaign/labels.ts';
import { battle } from '../support/campaign.ts';
import { begin, STAMP } from '../support/runs.ts';
import {
  answered,
  button,
  documents,
  expect,
  expectAccessible,
  firstMove,
  plantSave,
  rested,
  status,
  test,
} from './arcade.ts';
import { CENTRED, PAD, press, set } from './gamepad.ts';
import { faultsInSight } from './sight.ts';

test.use({ reducedMotion: 'reduce', actionTimeout: 20_000 });

/** The skilled bot's steps through the first seed that it wins, each with the save after it. */
function winningLine() {
  for (let seed = 1; seed <= 20; seed++) {
    const run = begin(game, seed);
    const steps = [];
    letBotPlay(run, bots, 'skilled', {}, (step) =>
      steps.push({ ...step, save: writeSave(run, STAMP) }),
    );
    if (run.result().status === 'won') return { seed, steps };
  }
  throw new Error('The skilled bot wins none of the first 20 seeds.');
}

const fighter = (page, uid) => page.locator(`[data-uid="${uid}"]`);

const byMouse = (control) => control.click();
/** As a screen reader clicks, which waits for no frame. */
const directly = (control) => control.dispatchEvent('click');

async function take(page, { view, input, events }, click) {
  const { verb, id, target } = input;
  const option = view.options.find(
    (each) => game.format.writeInput(each.input) === game.format.writeInput(input),
  );
  const starting = (words) =>
    page
      .locator('.campaign > :not(nav)')
      .getByRole('button', { name: new RegExp(`^${words.replace(/\W/g, '\\$&')}`) });
  let last = starting(labelOf(option, view)).first();
  if (verb === 'go' && view.map.trail.length === 0) await click(button(page, 'Take the road'));
  if (verb === 'play' || verb === 'strike' || verb === 'sacrifice') {
    const held =
      verb === 'play'
        ? page.locator('.hand .card').nth(view.hand.findIndex((card) => card.id === id))
        : button(page, option.name);
    await click(held);
    last = target === undefined ? held : fighter(page, target);
  } else if (verb === 'take' || verb === 'buy' || verb === 'choose') {
    await click(starting(`${option.name},`));
    last = page.getByRole('dialog').locator('.main');
  }
  await answered(page, () => click(last));
  if (events.some(({ kind }) => kind === 'beaten')) await click(button(page, 'See the spoils'));
}

async function expectStored(page, save) {
  const [, id] = /run=([^&]+)/.exec(page.url());
  const stored = readSave((await documents(page, 'runs/'))[`runs/villain/${id}`]);
  const { state, dice } = readSave(save);
  expect([stored.state, stored.dice]).toEqual([state, dice]);
}

test('a campaign is won, and no reload on the way rolls anything again', async ({ page }) => {
  test.slow();
  const { seed, steps } = winningLine();
  const reloadedOn = new Set();
  await page.goto(`/#/villain?mode=campaign&seed=${seed}`);
  for (const [index, step] of steps.entries()) {
    const place = `${step.view.act} ${step.view.screen}`;
    const isNew = index > 0 && !reloadedOn.has(place);
    if (isNew) {
      reloadedOn.add(place);
      await expect(page).toHaveURL(/run=/);
      await page.reload();
      await expectStored(page, steps[index - 1].save);
    }
    await take(page, step, isNew ? byMouse : directly);
  }
  await expectStored(page, steps.at(-1).save);
  await expect(page.locator('.tableau')).toContainText('You have won.');
  await expect(page.locator('.tableau')).toContainText(/Unlocked: .*The Understudy/);
  await expect(button(page, 'Play again')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Change villain').click();
  await button(page, /^The campaign/).click();
  await button(page, 'The Understudy').click();
  await page.getByLabel('Tier').selectOption('1');
  await button(page, 'Begin the march').click();
  await expect(status(page)).toContainText(/You are The Understudy.*Tier 1/);
});

test("a boss's fall is told before its spoils are offered", async ({ page }) => {
  const { run } = battle({ heroes: [{ kind: 'mayor', hp: 1 }], group: 'mayor' });
  await plantSave(page, 'villain', writeSave(run, STAMP));
  await button(page, 'Strike').click();
  await answered(page, () => fighter(page, 20).click());
  await expect(page.locator('.tableau')).toContainText(/Mayor Gilt is beaten.*ledger/);
  await rested(page);
  await button(page, 'See the spoils').click();
  await expect(page.locator('.tableau .card')).toHaveCount(3);
});

test('a stale tab is told, and takes up the battle where the other left it', async ({
  page,
  context,
}) => {
  const { run } = battle({ hand: ['spite', 'cloak'] });
  await plantSave(page, 'villain', writeSave(run, STAMP));
  await expect(page.locator('.hand .card')).toHaveCount(2);
  const other = await context.newPage();
  await other.goto(page.url());
  await answered(other, () => button(other, 'End turn').click());
  await button(page, 'Strike').click();
  await fighter(page, 20).click();
  await expect(status(page)).toContainText('another window');
  await expect(page.locator('.facts')).toContainText('Turn 2');
  await expect(button(page, 'Strike')).toBeEnabled();
});

test('nine cards, four heroes and five summons are in sight on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { run } = battle({
    hand: ['spite', 'cloak', 'heel', 'wolf', 'snuff', 'taper', 'tincture', 'icicle+', 'bedside'],
    summons: ['wolf', 'skeleton', 'toad', 'sparedDruid', 'gerald'],
    heroes: [
      'frostmage',
      'alchemist',
      'scribe',
      { kind: 'apprentice', statuses: { burn: 3, chill: 2 } },
    ],
  });
  await plantSave(page, 'villain', writeSave(run, STAMP));
  const all = page.locator('.actor, .hand .card, .deeds button');
  await expect(all).toHaveCount(10 + 9 + 4);
  for (const each of await all.all()) await expect(each).toBeInViewport({ ratio: 0.98 });
  expect(await faultsInSight(page)).toEqual([]);
  await expectAccessible(page);
  await fighter(page, 23).click();
  await expect(page.getByRole('dialog')).toContainText(/Burn\..*Chill\./);
});

test('a card is played by key, drag or gamepad, as foretold, and can be taken back', async ({
  page,
}) => {
  const { run } = battle({ hand: ['spite', 'cloak'], heroes: ['boar', 'hound'] });
  await plantSave(page, 'villain', writeSave(run, STAMP));
  const life = fighter(page, 21).locator('.gauge');
  const whole = Number.parseInt(await life.textContent(), 10);
  await page.keyboard.press('1');
  const blow = Number(await fighter(page, 21).locator('.result .hit').textContent());
  await answered(page, () => page.keyboard.press('b'));
  await expect(life).toContainText(`${whole - blow}/`);
  await answered(page, () => page.keyboard.press('u'));
  await expect(life).toContainText(`${whole}/`);
  await answered(page, () => page.locator('.hand .card').first().dragTo(fighter(page, 21)));
  await expect(life).toContainText(`${whole - blow}/`);
  await set(page, CENTRED);
  await page.locator('.hand .card').focus();
  await press(page, PAD.a);
  await answered(page, () => press(page, PAD.a));
  await expect(status(page)).toContainText('You play Cloak');
  await rested(page);
  await button(page, 'End turn').dblclick();
  await expect(page.locator('.facts')).toContainText('Turn 2');
});

test('the opening page offers the campaign, and keeps the way to a villain', async ({ page }) => {
  await page.goto('/#/villain');
  await expect(button(page, /^The campaign.*Start here/)).toBeFocused();
  await expectAccessible(page);
  await button(page, /^The endless career/).click();
  await firstMove(page, 'villain');
  await expect(page).toHaveURL(/run=/);
  const career = page.url();
  await button(page, 'Modes').click();
  await button(page, /^The campaign/).click();
  await button(page, 'Madam Tallow Locked').click();
  await expect(page.getByText('Reach act 2')).toBeVisible();
  await expect(button(page, 'Begin the march')).toHaveCount(0);
  for (const name of ['The Keeper', 'Begin the march', 'Take the road'])
    await button(page, name).click();
  await expectAccessible(page);
  await answered(page, () => button(page, /^Left/).click());
  await button(page, 'Modes').click();
  await expect(button(page, 'Continue')).toBeFocused();
  await button(page, /Your villain is waiting/).click();
  await expect(page).toHaveURL(career);
});
