import { button, CUBEROLL, expect, field, test, ZUMA } from './app';

test('the chosen searches race to the same answer', async ({ page }) => {
  await page.goto(ZUMA);
  await page.getByRole('checkbox', { name: 'IDDFS · path' }).check();
  await page.getByRole('radio', { name: '10 s each' }).check();
  await button(page, 'Start the race').click();
  const answers = page
    .getByRole('table', { name: 'Race results' })
    .getByRole('cell', { name: '2 moves', exact: true });
  await expect(answers).toHaveCount(6);
  await expect(page.getByRole('img', { name: 'Nodes expanded' }).locator('circle')).toHaveCount(6);
  await field(page, 'Hand').fill('R');
  await expect(answers).toHaveCount(0);
});

test('a race reports while it runs, and can be cancelled', async ({ page }) => {
  await page.goto(`#/zuma?board=${'RRGGBBYYWW'.repeat(4)}&hand=*`);
  await page.getByRole('checkbox', { name: 'tuned' }).uncheck();
  await page.getByRole('radio', { name: '10 s each' }).check();
  await button(page, 'Start the race').click();
  const rows = page.getByRole('table', { name: 'Race results' }).getByRole('row');
  await expect(rows.filter({ hasText: 'BFS' }).getByRole('cell').nth(1)).toHaveText(/\d/);
  await button(page, 'Cancel').click();
  await expect(page.getByText('4 of 4 finished')).toBeVisible();
  await expect(rows.filter({ hasText: 'cancelled' }).first()).toBeVisible();
});

test('the tree grows step by step, with its frontier and memo hits', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/cuberoll?start=2&goal=17&holes=1,18');
  await button(page, 'Grow the tree').click();
  const count = (name: string) => page.locator('.legend div', { hasText: name }).locator('dd');
  for (let step = 0; step < 4; step++) await button(page, 'Step one search event').click();
  await expect(count('Expanded')).toHaveText('1');
  await expect(count('Frontier')).toHaveText('3');
  await page.getByRole('radio', { name: '100×' }).check();
  await button(page, 'Play the search events').click();
  await expect(page.getByText('The search is over: 4 moves')).toBeVisible();
  await expect(count('Memo hits')).not.toHaveText('0');

  await page.goto(CUBEROLL);
  await expect(count('Expanded')).toHaveText('0');
});
