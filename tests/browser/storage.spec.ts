import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAME_IDS } from '../../src/catalog.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { game } from '../../src/games/traphouse/index.ts';
import { STAMP } from '../support/runs.ts';
import { losingLines } from '../support/wizert.ts';
import {
  answered,
  button,
  documents,
  downloaded,
  expect,
  expectAccessible,
  firstMove,
  link,
  openFile,
  plantSave,
  status,
  test,
} from './arcade.ts';
import { expectState } from './shooter.ts';

const released = (name) => readFileSync(`tests/released/format-1/${name}`, 'utf8');

test('keys that are moved in two tabs are all kept', async ({ page, context }) => {
  const older = await context.newPage();
  for (const tab of [older, page]) {
    await tab.goto('/');
    await button(tab, 'Settings').click();
    await button(tab, 'Keys').click();
  }
  const keys = async () =>
    Object.keys(JSON.parse((await documents(page)).settings ?? '{}').content?.keys ?? {});
  const move = async (tab, action, key) => {
    await tab
      .getByRole('group', { name: 'Traphouse' })
      .getByRole('button', { name: new RegExp(`^${action}`) })
      .click();
    await tab.keyboard.press(key);
  };
  for (const [action, key] of Object.entries({ Up: 'i', Down: 'o', Left: 'h', Right: 'l' }))
    await move(page, action, key);
  await expect.poll(keys).toHaveLength(4);
  await move(older, 'Reload', 'u');
  await expect.poll(keys).toHaveLength(5);
  await expect(older.getByRole('button', { name: 'Up I' })).toBeVisible();
  await older
    .getByRole('group', { name: 'Wizert' })
    .getByRole('button', { name: 'Reset keys' })
    .click();
  await button(older, 'Put them back').click();
  expect(await keys()).toHaveLength(5);
});

test('a connection that closes with no event is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
  });
  await page.goto('/#/wizert?seed=3');
  await firstMove(page, 'wizert');
  await page.evaluate(() => window.connection.close());
  await answered(page, () => page.keyboard.press('a'));
  await expect(status(page)).not.toContainText('cannot be saved');
  await page.goto('/#/data');
  await page.evaluate(() => window.connection.close());
  const { runs } = JSON.parse(readFileSync(await downloaded(page, 'Export'), 'utf8'));
  expect(runs.map(({ save }) => save.turn)).toEqual([2]);
});

test('a game that is only opened, and the range, leave nothing, and a reload keeps the seed', async ({
  page,
}) => {
  for (const id of GAME_IDS) {
    await page.goto(`/#/${id}?new`);
    await expect(page).toHaveURL(/seed=/);
    const address = page.url();
    await page.reload();
    await expect(button(page, id === 'traphouse' ? 'Pause' : 'Menu')).toBeVisible();
    if (id === 'traphouse') await expect(page.locator('.standing')).toContainText('0:03');
    expect(page.url()).toBe(address);
  }
  await page.goto('/#/traphouse?mode=range');
  await firstMove(page, 'traphouse');
  await button(page, 'Pause').click();
  await button(page, 'Exit game').click();
  await page.goto('/#/history');
  await expect(page.getByText('No games yet')).toBeVisible();
  expect(await documents(page, 'runs/')).toEqual({});
});

test("the hall's Continue passes over a range that the first release stored", async ({ page }) => {
  await page.goto('/#/wizert?seed=3');
  await firstMove(page, 'wizert');
  await plantSave(page, 'traphouse', released('saves/traphouse-range.new.json'));
  await expectState(page, ({ tick }) => tick).toBeGreaterThan(60);
  await page.goto('/#/');
  await expect(link(page, 'Continue')).toHaveText('Continue Wizert');
});

test('a score on Easy opens the death that made it, and not what came after', async ({ page }) => {
  const replay = JSON.parse(released('replays/traphouse-easy.json'));
  const { inputs, checks } = replay;
  const save = JSON.parse(released('saves/traphouse-easy.retried.json'));
  const bundle = JSON.parse(released('export.json'));
  const turns = save.turn - 1;
  const score = {
    ...bundle.scores[0],
    run: save.id,
    game: 'traphouse',
    label: 'easy',
    seed: save.seed,
    turns,
  };
  const runs = [{ save, recording: JSON.stringify({ from: 0, inputs, checks }) }];
  await openFile(page, JSON.stringify({ ...bundle, runs, scores: [score] }));
  await expect(status(page)).toContainText('1 run: new');
  await page.goto('/#/scores');
  await page.locator('.ranking a').click();
  await expect(page.getByText(/^Verified/)).toContainText('Reached floor 1');
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(turns));
});

test('a retry on Easy keeps the ending, out of the history', async ({ page }) => {
  const playback = new Playback(game, readReplay(released('replays/traphouse-easy.json')));
  while (!playback.run.isFinished) playback.next();
  const { run } = playback;
  const runs = [{ save: JSON.parse(writeSave(run, STAMP)), recording: run.recording.chunkFrom(0) }];
  await openFile(
    page,
    JSON.stringify({ ...JSON.parse(released('export.json')), runs, scores: [] }),
  );
  await expect(status(page)).toContainText('1 run: new');
  await page.goto(`/#/traphouse?run=${STAMP.id}`);
  await button(page, 'Restart the floor').click();
  await expect.poll(async () => Object.keys(await documents(page, 'endings/'))).toHaveLength(1);
  await page.goto('/#/history');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('deletes many games at once, and their scores stay without a dead link', async ({ page }) => {
  for (const lines of [losingLines('3'), ['north']]) {
    await page.goto('/#/wizert?seed=3');
    await expect(status(page)).toContainText('You are the Wizert');
    for (const line of lines) await answered(page, () => page.keyboard.press(line[0]));
  }
  await page.goto('/#/history');
  await button(page, 'Delete many…').click();
  await expect(page.getByRole('dialog')).toContainText('No game fits that');
  await page.getByLabel('Last played').selectOption('At any time');
  await expectAccessible(page);
  await button(page, 'Delete 1 game').click();
  await expect(page.getByRole('listitem')).toHaveText([/Unfinished/]);
  await link(page, 'High scores').click();
  await expect(page.locator('.ranking li')).toHaveCount(1);
  await expect(page.locator('.ranking a')).toHaveCount(0);
});

test('imports an archive with its progress shown, and refuses one that is cut short', async ({
  page,
}) => {
  const { runs, scores, settings, drafts } = JSON.parse(released('export.json'));
  const { save, recording } = runs.find((run) => run.save.game === 'wizert');
  const lines = [
    { format: 1, kind: 'archive', exportedAt: 1, saves: 400 },
    ...Array.from({ length: 400 }, (_, id) => ({ save: { ...save, id: `r${id}` }, recording })),
    ...[{ scores }, { settings }, { drafts }, { lines: 404 }],
  ];
  const packed = gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  await openFile(page, packed.subarray(0, -9));
  await expect(status(page)).toContainText(/cut short.*Nothing was changed/);
  expect(await documents(page)).toEqual({});
  await Promise.all([
    page.getByRole('progressbar', { name: /of 400 runs/ }).waitFor(),
    openFile(page, packed),
  ]);
  await expect(status(page)).toContainText('400 runs: new');
});
