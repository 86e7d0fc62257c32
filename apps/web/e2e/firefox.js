import { findBrowser } from './find-browser.js';

/** The full path of a Firefox: the one that FIREFOX_PATH names, else the first on PATH. */
export function findFirefox() {
  return findBrowser(
    process.env.FIREFOX_PATH,
    ['firefox-esr', 'firefox'],
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  );
}
