// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven from here.

import { spawn } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from '../../scripts/browsers.ts';
import { DECIDING_MS } from '../../src/ui/presses/press.ts';

const WINDOW = { width: 1280, height: 800 };

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    defaultViewport: WINDOW,
    // Storing the arcade for offline play would only slow this down.
    extraPrefsFirefox: { 'dom.serviceWorkers.enabled': false },
  });
  const tab = await browser.newPage();
  return {
    open: (url) => tab.goto(url),
    reload: () => tab.reload(),
    evaluate: (work, ...given) => tab.evaluate(work, ...given),
    clickAt: ([x, y]) => tab.mouse.click(x, y),
    keyDown: (key) => tab.keyboard.down(key),
    keyUp: (key) => tab.keyboard.up(key),
    upload: async (path) => (await tab.$('input[type=file]')).uploadFile(path),
    screenshot: (path) => tab.screenshot({ path }),
    close: () => browser.close(),
  };
}

async function webKit() {
  const port = await findFreePort('127.0.0.1');
  const libraries = readdirSync('/usr/lib').map((name) => `/usr/lib/${name}/webkit2gtk-4.1`);
  const binary = findProgram('MINIBROWSER', ['MiniBrowser'], libraries);
  const words = ['-a', findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']), `--port=${port}`];
  const server = spawn('xvfb-run', words, {
    stdio: 'ignore',
    // A group of its own, so that the display stops with the driver.
    detached: true,
    // With no graphics card, its GPU painter now and then crashes in Mesa's software driver.
    env: { ...process.env, NO_AT_BRIDGE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    })
    .build();
  await driver.manage().window().setRect(WINDOW);
  return {
    open: (url) => driver.get(url),
    // Its own refresh answers while the old page is still there.
    reload: async () => {
      const address = await driver.getCurrentUrl();
      await driver.get('about:blank');
      await driver.get(address);
    },
    back: () => driver.navigate().back(),
    evaluate: (work, ...given) => driver.executeScript(work, ...given),
    clickAt: ([x, y]) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    keyDown: (key) => driver.actions().keyDown(key).perform(),
    keyUp: (key) => driver.actions().keyUp(key).perform(),
    upload: (path) => driver.findElement(By.css('input[type=file]')).sendKeys(path),
    screenshot: async (path) => writeFileSync(path, await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(() => process.kill(-server.pid)),
  };
}

/** The page's own faults, which these drivers do not pass on. */
function troubleShown() {
  return [...document.querySelectorAll('.notices, #too-old')]
    .filter((each) => each.getClientRects().length > 0)
    .map(({ textContent }) => textContent)
    .filter((text) => /went wrong|too old|not be saved/.test(text));
}

/** Where the first control that can be pressed, and has such a name, is on the screen. */
function middleOfControl(pattern) {
  const found = [
    ...document.querySelectorAll(':is(button, input):enabled:not([aria-disabled=true])'),
  ].find((each) =>
    new RegExp(pattern).test(
      each.getAttribute('aria-label') ?? each.placeholder ?? each.textContent,
    ),
  );
  // A font that is still on its way would move it.
  if (!found || found.closest('[data-unready]') || document.fonts.status !== 'loaded') return null;
  const { x, y, width, height } = found.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

async function storedSaves() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('catacade'));
  const table = database.transaction('documents').objectStore('documents');
  const texts = await done(table.getAll(IDBKeyRange.bound('runs/', 'runs0')));
  database.close();
  return texts;
}

async function start(launch) {
  const tab = await launch();
  /** Waits until something is true in the page, and gives it. */
  const until = async (work, ...given) => {
    let found = null;
    const look = async () => {
      found = await tab.evaluate(work, ...given);
      return found;
    };
    try {
      await expect.poll(look, { timeout: 90_000, intervals: [100] }).toBeTruthy();
    } catch (cause) {
      throw new Error(`The page says: ${await tab.evaluate(() => document.body.textContent)}`, {
        cause,
      });
    }
    return found;
  };
  return {
    ...tab,
    until,
    trouble: () => tab.evaluate(troubleShown),
    saves: async () => (await tab.evaluate(storedSaves)).map((text) => JSON.parse(text)),
    async press(name) {
      await until(middleOfControl, name.source);
      // A press counts only on a control that was there to be seen.
      await setTimeout(DECIDING_MS + 30);
      await tab.clickAt(await until(middleOfControl, name.source));
    },
    async importFile(arcade, path) {
      await tab.open(`${arcade}#/data`);
      await until(() => document.querySelector('input[type=file]') !== null);
      await tab.upload(path);
    },
  };
}

/** Each starts a browser with one tab. */
export const ENGINES = { Firefox: () => start(firefox), WebKit: () => start(webKit) };
