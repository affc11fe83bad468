import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { writeReplay } from '../../src/core/replay/replay.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { game as puzzle } from '../../src/games/labyrinth/puzzle.ts';
import { bots as marchers } from '../../src/games/villain/bots/campaign/index.ts';
import { game as march } from '../../src/games/villain/campaign.ts';
import { playedBy } from '../support/deep.ts';
import { descend } from '../support/descent-policies.ts';
import { followHints } from '../support/puzzle.ts';
import { RECORDINGS, TEN_MINUTES } from '../support/recordings.ts';
import { begin, typist } from '../support/runs.ts';
import { expect, openFile, test } from './arcade.ts';
import { ENGINES } from './engines.ts';

const VERDICT = '[data-check], main [role=alert]';

/** The check covers the dice and the facts at the end, and the hash the whole state. */
function readVerdict(selector) {
  const found = document.querySelector(selector);
  return found?.dataset.check ? `${found.dataset.check} ${found.dataset.hash}` : found?.textContent;
}

const tabs = {};

test.beforeAll(async () => {
  for (const [name, launch] of Object.entries(ENGINES)) tabs[name] = await launch();
});

test.afterAll(() => Promise.all(Object.values(tabs).map((tab) => tab.close())));

function verdictOfNode(path) {
  return new Promise((resolve) => {
    const words = ['dist/cli/catacade.cjs', 'replay', path, '--json'];
    execFile(process.execPath, words, (failure, stdout, stderr) => {
      const ending = !failure && JSON.parse(stdout);
      resolve(ending ? `${ending.check} ${ending.hash}` : stderr);
    });
  });
}

/** What Node, Chromium, Firefox and WebKit make of a replay. */
async function verdicts({ page, arcade }, path, text) {
  writeFileSync(path, text);
  const found = [await verdictOfNode(path)];
  await openFile(page, text);
  await page.locator(VERDICT).waitFor({ timeout: 120_000 });
  found.push(await page.evaluate(readVerdict, VERDICT));
  await page.goto('/#/data');
  for (const tab of Object.values(tabs)) {
    await tab.importFile(arcade, path);
    found.push(await tab.until(readVerdict, VERDICT));
    // Or the replay would play on, and slow the others.
    await tab.open(`${arcade}#/data`);
  }
  return found;
}

for (const [id, record] of Object.entries(RECORDINGS)) {
  test(`a recording of ${id} ends alike in every engine, and an edited one is refused`, async ({
    page,
    arcade,
  }, info) => {
    const text = await record();
    const replay = JSON.parse(text);
    expect(replay.turn).toBeGreaterThanOrEqual(id === 'traphouse' ? TEN_MINUTES : 20);
    const path = info.outputPath('replay.json');
    const ends = await verdicts({ page, arcade }, path, text);
    expect(ends).toEqual(Array(4).fill(`${replay.lastCheck} ${ends[0].split(' ')[1]}`));

    const at = replay.inputs.findIndex(
      (input, index) =>
        index >= 8 && input.split('*')[0] !== replay.inputs[index + 1].split('*')[0],
    );
    const stepsBefore = replay.inputs
      .slice(0, at)
      .reduce((sum, input) => sum + Number(input.split('*')[1] ?? 1), 0);
    replay.inputs[at] = replay.inputs[at + 1];
    const refusals = await verdicts({ page, arcade }, path, JSON.stringify(replay));
    const steps = refusals.map((refusal) =>
      Number(/does not match at step (\d+)/.exec(refusal)?.[1]),
    );
    // The shooter is checked once a second, and a turn game at every step.
    expect(steps[0]).toBeGreaterThan(stepsBefore);
    expect(steps[0]).toBeLessThanOrEqual(stepsBefore + (id === 'traphouse' ? 60 : 1));
    expect(steps).toEqual(Array(4).fill(steps[0]));
  });
}

const RUNS = {
  "a win of Traphouse's campaign": () => {
    const run = descend('skilled', 1, { character: 'ladle', assist: true });
    expect(run.result().status).toBe('won');
    return run;
  },
  'a run of four hunters, with ghosts,': () => {
    const run = descend('naive', 1, { players: 4 });
    expect(run.result().status).toBe('lost');
    expect(run.view().players.some(({ tally }) => tally.rescues > 0)).toBe(true);
    return run;
  },
  'a run of the Deep': () => playedBy('skilled', 2).run,
  "a march of Villain's campaign": () => letBotPlay(begin(march, 1), marchers, 'skilled'),
  'a hard puzzle': () => {
    const run = begin(puzzle, 1, { grade: 'hard' });
    followHints(typist(run));
    expect(run.result().status).toBe('won');
    return run;
  },
};

for (const [name, play] of Object.entries(RUNS)) {
  test(`${name} ends alike in every engine`, async ({ page, arcade }, info) => {
    test.slow();
    const run = play();
    const ends = await verdicts({ page, arcade }, info.outputPath('replay.json'), writeReplay(run));
    expect(ends).toEqual(Array(4).fill(`${run.check()} ${run.hash()}`));
  });
}

test('a released replay of each other mode ends alike in every engine', async ({
  page,
  arcade,
}, info) => {
  const names = [
    'wizert-won',
    'labyrinth-fair',
    'villain-career',
    'traphouse-dead',
    'traphouse-range',
  ];
  for (const name of names) {
    const text = readFileSync(`tests/released/format-1/replays/${name}.json`, 'utf8');
    const ends = await verdicts({ page, arcade }, info.outputPath('replay.json'), text);
    expect(ends, name).toEqual(
      Array(4).fill(`${JSON.parse(text).lastCheck} ${ends[0].split(' ')[1]}`),
    );
  }
});

const pressing = (name) => (tab) => tab.press(name);

const typing = (line) => async (tab) => {
  await tab.press(/^What do you do/);
  for (const key of line) {
    await tab.keyDown(key);
    await tab.keyUp(key);
  }
  await tab.press(/^Go$/);
};

async function walking(tab) {
  await tab.until(() => /Pause/.test(document.body.textContent));
  await tab.keyDown('d');
  await tab.evaluate(async () => {
    for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
  });
  await tab.keyUp('d');
  await tab.press(/^Pause/);
}

async function resuming(tab) {
  await tab.press(/^Resume/);
  await walking(tab);
}

/** An address, a move, and the move that follows a reload. */
const GAMES = [
  ['wizert?mode=deep', pressing(/South/), pressing(/North/)],
  ['labyrinth?mode=puzzle&grade=easy', pressing(/Explore/), pressing(/Hint/)],
  ['quest?world=moon-hiccups', typing('east'), pressing(/^West/)],
  ['villain?mode=daily', pressing(/^Battle/), pressing(/^Strike/)],
  ['traphouse?mode=campaign', walking, resuming],
];

for (const engine of Object.keys(ENGINES)) {
  for (const [address, first, second] of GAMES) {
    const [id] = address.split('?');
    test(`${id} plays, saves and reloads in ${engine}`, async ({ arcade }) => {
      const tab = tabs[engine];
      const saves = async () =>
        (await tab.saves()).filter(({ game, seed }) => game === id && seed === '1');
      const turn = async () => (await saves())[0]?.turn ?? 0;
      await tab.open(`${arcade}#/${address}&seed=1`);
      await first(tab);
      await tab.until(() => location.hash.includes('run='));
      expect(await turn()).toBeGreaterThan(0);
      expect(await tab.trouble()).toEqual([]);
      await tab.reload();
      const [before] = await saves();
      await second(tab);
      await expect.poll(turn).toBeGreaterThan(before.turn);
      expect((await saves()).map((save) => save.id)).toEqual([before.id]);
      expect(await tab.trouble()).toEqual([]);
      await tab.open(`${arcade}#/data`);
    });
  }
}

test('in WebKit, a page that was left in the middle of saving holds up no other, and saves on its return', async ({
  arcade,
}) => {
  const tab = tabs.WebKit;
  const turn = async () => (await tab.saves()).find(({ seed }) => seed === 'left')?.turn;
  await tab.open(`${arcade}#/wizert?mode=deep&seed=left`);
  await tab.press(/^\d (North|South|East|West)/);
  await tab.until(() => location.hash.includes('run='));
  // The page leaves as soon as its next write has begun, and keeps that write open until then.
  await tab.evaluate((elsewhere) => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (tables, mode) {
      const made = transaction.call(this, tables, mode);
      if (mode !== 'readwrite') return made;
      IDBDatabase.prototype.transaction = transaction;
      const hold = () => made.objectStore('documents').count().addEventListener('success', hold);
      hold();
      location.assign(elsewhere);
      return made;
    };
  }, `${arcade}index.html#/data`);
  await tab.press(/^8 Pack/);
  await tab.until(() => /Export/.test(document.body.textContent));
  expect(await turn()).toBe(1);
  await tab.back();
  await tab.until(() => /Menu/.test(document.body.textContent));
  await expect.poll(turn).toBe(2);
  await tab.open(`${arcade}#/data`);
});

test('a browser that lacks what the styles need is told so, and may try anyway', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByText('too old')).toBeHidden();
  // No browser here is old, so the test asks for a unit that none has.
  await page.route('**/index-*.css', async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/css', body: styles.replace('1lh', '1furlong') });
  });
  await page.reload();
  await expect(page.getByRole('alert').last()).toContainText(/too old.*Safari 16\.4.*Firefox 121/s);
  await page.getByText('Try it anyway').click();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page).toHaveURL(/history/);
});
