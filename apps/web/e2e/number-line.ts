import type { Locator, Page } from '@playwright/test';

export function lineOf(page: Page): Locator {
  return page.getByRole('application', { name: 'Number line' });
}

export function tick(page: Page, label: string): Locator {
  return lineOf(page).getByText(label, { exact: true });
}

/** What the readout under the line gives for `name`. */
export function fact(page: Page, name: string): Locator {
  return page.locator('.readout div', { hasText: name }).getByRole('definition');
}

export async function middleOf(mark: Locator): Promise<[number, number]> {
  const box = await mark.boundingBox();
  if (!box) throw new Error(`${String(mark)} is not on the screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}
