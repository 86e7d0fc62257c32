import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: 'firefox.journey.ts',
  forbidOnly: true,
  // A guard against hangs, not a measure of speed.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: [['list'], ['json', { outputFile: '../../.reports/firefox.json' }]],
});
