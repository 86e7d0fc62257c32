// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { launch, type Page } from 'puppeteer-core';
import { expect, test as base, ZUMA } from './app';
import { findFirefox } from './firefox.js';

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ site }, use) => {
    const executablePath = findFirefox();
    if (executablePath === undefined) {
      throw new Error('no Firefox found: install it, or set FIREFOX_PATH to its full path');
    }
    const browser = await launch({ browser: 'firefox', executablePath, timeout: 0 });
    const faults: unknown[] = [];
    try {
      const [page] = await browser.pages();
      page.setDefaultTimeout(0);
      page.on('pageerror', (error) => faults.push(error));
      await page.setViewport({ width: 1280, height: 900 });
      await page.goto(site + ZUMA);
      await use(page);
    } finally {
      await browser.close();
    }
    expect(faults).toEqual([]);
  },
});

test('in Firefox: solve a puzzle, grow a tree, and test a solution', async ({ firefox }) => {
  const press = (name: string) =>
    firefox
      .locator(`::-p-xpath(//*[self::a or self::button][normalize-space()="${name}"])`)
      .click();
  const textOf = (selector: string) =>
    expect.poll(() =>
      firefox.$$eval(selector, (all) => all.map(({ textContent }) => textContent).join()),
    );

  await press('Solve');
  await textOf('[role=status]').toContain('2 moves');

  await press('Search lab');
  await press('Grow the tree');
  await textOf('.caption').toContain('leads to');

  await press('Test your code');
  await firefox.locator('.cm-line:nth-child(7)').click();
  await firefox.keyboard.type('return missing;');
  await press('Test');
  await textOf('[role=status]').toMatch(/^Crash/);
  await textOf('.thrown').toContain('missing is not defined (line 7)');
});
