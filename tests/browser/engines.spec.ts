import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/browsers.ts';
import { writeReplay } from '../../src/core/replay/replay.ts';
import { playedBy } from '../support/deep.ts';
import { descend } from '../support/descent-policies.ts';
import { RECORDINGS, TEN_MINUTES } from '../support/recordings.ts';
import { expect, openFile, test } from './arcade.ts';

const VERDICT = '[data-check], main [role=alert]';

/** The check covers the dice and the facts at the end, and the hash the whole state. */
const readVerdict = ({ dataset: { check, hash }, textContent }) =>
  check ? `${check} ${hash}` : textContent;

let firefox = null;

test.beforeAll(async () => {
  firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    // Storing the arcade for offline play would only slow this down.
    extraPrefsFirefox: { 'dom.serviceWorkers.enabled': false },
  });
});

test.afterAll(() => firefox?.close());

async function verdicts({ page, arcade }, path, text) {
  writeFileSync(path, text);
  const node = spawnSync(process.execPath, ['dist/cli/catacade.cjs', 'replay', path, '--json'], {
    encoding: 'utf8',
  });

  await openFile(page, text);
  const chromium = await page.locator(VERDICT).evaluate(readVerdict);
  await page.goto('/');

  const tab = await firefox.newPage();
  await tab.goto(`${arcade}#/data`);
  await (await tab.waitForSelector('input[type=file]')).uploadFile(path);
  const gecko = await (await tab.waitForSelector(VERDICT, { timeout: 120_000 })).evaluate(
    readVerdict,
  );
  await tab.close();
  const ending = node.status === 0 && JSON.parse(node.stdout);
  return [ending ? `${ending.check} ${ending.hash}` : node.stderr, chromium, gecko];
}

for (const [id, record] of Object.entries(RECORDINGS)) {
  test(`a recording of ${id} ends alike in Node, Chromium and Firefox, and an edited one is refused`, async ({
    page,
    arcade,
  }, info) => {
    const text = await record();
    const replay = JSON.parse(text);
    expect(replay.turn).toBeGreaterThanOrEqual(id === 'traphouse' ? TEN_MINUTES : 20);
    const path = info.outputPath('replay.json');
    const ends = await verdicts({ page, arcade }, path, text);
    expect(ends).toEqual(Array(3).fill(`${replay.lastCheck} ${ends[0].split(' ')[1]}`));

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
    expect(steps).toEqual(Array(3).fill(steps[0]));
  });
}

test("a win of Traphouse's campaign ends alike in Node, Chromium and Firefox", async ({
  page,
  arcade,
}, info) => {
  test.slow();
  const run = descend('skilled', 1, { character: 'ladle', assist: true });
  expect(run.result().status).toBe('won');
  const ends = await verdicts({ page, arcade }, info.outputPath('replay.json'), writeReplay(run));
  expect(ends).toEqual(Array(3).fill(`${run.check()} ${run.hash()}`));
});

test('a run of four hunters, with ghosts, ends alike in Node, Chromium and Firefox', async ({
  page,
  arcade,
}, info) => {
  const run = descend('naive', 1, { players: 4 });
  expect(run.result().status).toBe('lost');
  expect(run.view().players.some(({ tally }) => tally.rescues > 0)).toBe(true);
  const ends = await verdicts({ page, arcade }, info.outputPath('replay.json'), writeReplay(run));
  expect(ends).toEqual(Array(3).fill(`${run.check()} ${run.hash()}`));
});

test('a run of the Deep ends alike in Node, Chromium and Firefox', async ({
  page,
  arcade,
}, info) => {
  const { run } = playedBy('skilled', 2);
  const ends = await verdicts({ page, arcade }, info.outputPath('replay.json'), writeReplay(run));
  expect(ends).toEqual(Array(3).fill(`${run.check()} ${run.hash()}`));
});
