import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browsers.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  // A real-time game wants a processor to itself.
  workers: 1,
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
