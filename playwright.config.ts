import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browsers.ts';

const REAL_TIME = /(traphouse|descent|party|input|devices|settings|gamepad)\.spec\.ts/;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  workers: 2,
  projects: [
    // A real-time game wants a processor to itself, so only one plays at a time.
    { name: 'real-time', testMatch: REAL_TIME, workers: 1 },
    { name: 'turns', testIgnore: REAL_TIME },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    // Storing the whole arcade for each test would be slow. The offline tests allow it.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
  },
});
