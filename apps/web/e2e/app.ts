import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { preview } from 'vite';

export { expect };

export const ZUMA = '#/zuma?board=WWRRBBWW&hand=WRBRW';
export const CUBEROLL = '#/cuberoll?start=10&goal=21&holes=38,45';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** Two Mersenne primes, of 33 and 39 digits: no solver here can factor their product. */
const UNFACTORABLE = (2n ** 107n - 1n) * (2n ** 127n - 1n);
/** Its search never ends by itself, so a test can be sure to find it running. */
export const ENDLESS = `#/cuberoll?start=0&goal=${UNFACTORABLE}&holes=-1,${UNFACTORABLE + 1n}`;

/**
 * The production build, on loopback under a sub-path. Every test also fails on a console error, an
 * uncaught exception, or a request for anything outside that sub-path. With the option
 * `downloadsFail`, the errors that the browser logs for a failed request are let through.
 */
export const test = base.extend<{ downloadsFail: boolean }, { site: string }>({
  downloadsFail: [false, { option: true }],
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from it.
    async ({}, use) => {
      const server = await preview({
        root: fileURLToPath(new URL('..', import.meta.url)),
        configFile: false,
        base: '/some/sub-path/',
        appType: 'mpa',
        preview: { host: '127.0.0.1', port: 0 },
      });
      await use(server.resolvedUrls?.local[0] ?? '');
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page, site, downloadsFail }, use) => {
    const faults: string[] = [];
    page.on('console', (message) => {
      if (downloadsFail && message.text().startsWith('Failed to load')) return;
      if (message.type() === 'error') faults.push(message.text());
    });
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('request', (request) => {
      if (!request.url().startsWith(site)) faults.push(`a request for ${request.url()}`);
    });
    await use(page);
    // The next test gets the same page.
    page.removeAllListeners('console').removeAllListeners('pageerror');
    page.context().removeAllListeners('request');
    expect(faults).toEqual([]);
  },
});

/** Matches by substring and strictly, so it also checks that no other button has a like name. */
export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name });
}

export function link(page: Page, name: string): Locator {
  return page.getByRole('link', { name, exact: true });
}

export function field(page: Page, name: string): Locator {
  return page.getByRole('textbox', { name });
}

export async function expectStatus(page: Page, text: string | RegExp): Promise<void> {
  await expect(page.getByRole('status')).toContainText(text);
}

export async function expectBoard(page: Page, board: string): Promise<void> {
  const name = `Board: ${Array.from(board).join(' ') || 'empty'}`;
  await expect(page.getByRole('img', { name, exact: true })).toHaveText(board);
}

export async function expectLink(page: Page, hash: string): Promise<void> {
  await expect.poll(() => new URL(page.url()).hash).toBe(hash);
}

/** Presses Tab, and nothing else, until `target` has the focus. */
export async function tabTo(page: Page, target: Locator, key = 'Tab'): Promise<void> {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${String(target)}`);
}

export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** No axe violation, and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
