import type { Page } from '@playwright/test';
import { button, CUBEROLL, expect, expectAccessible, field, test, ZUMA } from './app';

const inLab = (link: string) => link.replace('?', '/lab?');
const results = (page: Page) => page.getByRole('table', { name: 'Race results' });
const countOf = (page: Page, name: string) =>
  page.locator('.legend div', { hasText: name }).locator('dd');

async function growWholeTree(page: Page) {
  await button(page, 'Grow the tree').click();
  await page.getByRole('slider', { name: 'Go to search event' }).press('End');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the chosen searches race to the same answer, which outlasts a reload', async ({ page }) => {
  await page.goto(inLab(ZUMA));
  await page.getByRole('checkbox', { name: 'IDDFS · path' }).check();
  await page.getByRole('radio', { name: '10 s each' }).check();
  await button(page, 'Start the race').click();
  const answers = results(page).getByRole('cell', { name: '2 moves', exact: true });
  await expect(answers).toHaveCount(6);
  await expect(page.getByText('6 of 6 finished')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Nodes expanded' }).locator('circle')).toHaveCount(6);
  await page.reload();
  await expect(answers).toHaveCount(6);
  await field(page, 'Hand').fill('R');
  await expect(answers).toHaveCount(0);
});

test('a race reports while it runs, and says that it was cancelled', async ({ page }) => {
  await page.goto(`#/zuma/lab?board=${'RRGGBBYYWW'.repeat(4)}&hand=*`);
  await page.getByRole('checkbox', { name: 'tuned' }).uncheck();
  await page.getByRole('radio', { name: '10 s each' }).check();
  await button(page, 'Start the race').click();
  const rows = results(page).getByRole('row');
  await expect(rows.filter({ hasText: 'BFS' }).getByRole('cell').nth(1)).toHaveText(/\d/);
  await button(page, 'Cancel').click();
  await expect(page.getByText('The race was cancelled')).toBeVisible();
  await expect(page.getByText('4 of 4 finished')).toHaveCount(0);
  await expect(rows.filter({ hasText: 'cancelled' }).first()).toBeVisible();
});

test('the tree grows step by step, and the opening one holds the overshoot', async ({ page }) => {
  await page.goto('#/cuberoll/lab?start=2&goal=17&holes=1,18');
  await button(page, 'Grow the tree').click();
  for (let step = 0; step < 4; step++) await button(page, 'Step one search event').click();
  await expect(countOf(page, 'Expanded')).toHaveText('1');
  await expect(countOf(page, 'Frontier')).toHaveText('3');
  await page.getByRole('radio', { name: '100×' }).check();
  await button(page, 'Play the search events').click();
  await expect(page.getByText('The search is over: 4 moves')).toBeVisible();
  await expect(countOf(page, 'Memo hits')).not.toHaveText('0');

  await page.goto(inLab(CUBEROLL));
  await expect(page.getByText('The tree will grow here.')).toBeVisible();
  await growWholeTree(page);
  await expect(page.getByText('The search is over: 2 moves, -25 +36.')).toBeVisible();
  const labels = page.getByRole('img', { name: 'The search tree' }).locator('text');
  await expect(labels).toContainText(['-25', '+36']);
});

test('no formula gives the racers their answer', async ({ page }) => {
  await page.goto(inLab(CUBEROLL));
  await button(page, 'Start the race').click();
  await expect(page.getByText('5 of 5 finished')).toBeVisible();
  await expect(page.getByText('the lab adds a hole')).toBeVisible();
  const nodes = results(page).getByRole('row', { name: 'BFS' }).getByRole('cell').nth(1);
  expect(Number(await nodes.innerText())).toBeGreaterThan(1);
});

test.describe('320 px wide', () => {
  test.use({ viewport: { width: 320, height: 667 }, colorScheme: 'dark' });

  test('states are small boards, the method is explained, and all of it fits', async ({ page }) => {
    await page.goto(inLab(ZUMA));
    await page.getByRole('combobox', { name: 'Search to watch' }).selectOption('IDA* · path');
    await expect(page.locator('.method')).toContainText([/deepening with the/, /current path/]);
    await button(page, 'Start the race').click();
    await expect(page.getByText('5 of 5 finished')).toBeVisible();
    await button(page, 'Grow the tree').click();
    await expect(page.locator('.tree')).toBeInViewport({ ratio: 0.98 });
    await expect(page.locator('.notation')).toContainText(/(\w)@(\d) puts the ball \1 into gap \2/);
    await page.getByRole('slider', { name: 'Go to search event' }).press('End');
    const boards = page.getByRole('list', { name: 'The path to this state' }).locator('.small-row');
    await expect(boards).toHaveText(['WWRRBBWW', /^[WRB]+$/, 'cleared']);
    await expectAccessible(page);
    const overflowing = await page
      .locator('.card, .standings')
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
    expect(overflowing).toBe(0);
  });
});

test.describe('a download that fails', () => {
  test.use({ downloadsFail: true });

  test('is an error with a retry, in the race and in the tree', async ({ page, context }) => {
    await context.route(/assets\/worker-/, (route) => route.abort());
    await page.goto(inLab(ZUMA));
    await button(page, 'Start the race').click();
    await expect(page.getByRole('alert')).toContainText('The solver could not be loaded');
    await expect(page.getByText('5 could not run')).toBeVisible();
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expect(page.getByText('5 of 5 finished')).toBeVisible();

    await context.route(/assets\/recording-/, (route) => route.abort());
    await button(page, 'Grow the tree').click();
    await expect(page.getByRole('alert')).toContainText('The search lab could not be loaded');
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expect(page.getByRole('img', { name: 'The search tree' })).toBeVisible();
  });
});
