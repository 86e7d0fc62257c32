import type { Locator, Page } from '@playwright/test';
import { field } from './app';

/** A whole test makes a thousand calls, and Python takes seconds to start. */
export const SLOW = { timeout: 90_000 };

export const editor = (page: Page): Locator => field(page, 'Your solution');
export const language = (page: Page): Locator => page.getByRole('combobox', { name: 'Language' });
export const timeLimit = (page: Page): Locator =>
  page.getByRole('combobox', { name: 'Time for a case' });
export const report = (page: Page): Locator => page.locator('.test-report');

export async function submit(page: Page, ...lines: string[]): Promise<void> {
  await editor(page).fill(lines.join('\n'));
  await page.getByRole('button', { name: 'Test', exact: true }).click();
}
