import { findBrowser } from './find-browser.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Where installers put it without adding it to PATH. */
const OFF_PATH = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * The full path of a Chromium: the one that CHROMIUM_PATH names, else the first on PATH.
 *
 * @returns {string | undefined}
 */
export function findChromium() {
  return findBrowser(process.env.CHROMIUM_PATH, NAMES, OFF_PATH);
}
