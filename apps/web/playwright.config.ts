import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/chromium.js';

const executablePath = findChromium();
if (executablePath === undefined) {
  throw new Error('no Chromium found: install it, or set CHROMIUM_PATH to its full path');
}

const UNWANTED_FEATURES = [
  // The address bar's own pages, which cost as much to load as the app does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's, so it repeats what steadies a test or stops a call home.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Guards against hangs, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: [['list'], ['json', { outputFile: '../../.reports/playwright.json' }]],
  use: {
    // A new context costs more than most tests. Storage, routes and emulation are still reset.
    reuseContext: true,
    viewport: { width: 1280, height: 900 },
    launchOptions: {
      executablePath,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        `--disable-features=${UNWANTED_FEATURES.join(',')}`,
      ],
    },
  },
});
