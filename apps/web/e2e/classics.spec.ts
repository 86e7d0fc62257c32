// The puzzles that have no view of their own.
import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  expectLink,
  expectStatus,
  pressKeys,
  test,
  ZUMA,
} from './app';
import { editor, report, SLOW } from './code';

const SLIDING = '#/773?board=[[4,1,2],[5,0,3]]';

const board = (page: Page, cells: string) => page.getByRole('img', { name: `Board: ${cells}` });

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a classic is played by button, key, cell and hint', async ({ page }) => {
  await page.goto(SLIDING);
  await expectStatus(page, 'Can be won in 5 moves');
  await expectLink(page, SLIDING);
  await button(page, 'left').click();
  await expect(board(page, '4 1 2; blank 5 3').locator('.changed')).toHaveText(['', '5']);
  await expect(button(page, 'left').first()).toBeDisabled();
  await pressKeys(page, 'ArrowUp');
  await page.locator('.tile', { hasText: '1' }).click();
  await expectStatus(page, '2 more moves');

  await page.reload();
  for (const status of ['1 more move', 'Won in 5 moves. Perfect']) {
    await button(page, 'Hint').click();
    await expect(page.locator('.keypad .primary-button')).toBeFocused();
    await pressKeys(page, 'Enter');
    await expectStatus(page, status);
  }
});

test('on a phone, the menu leads to a classic, which is solved, made and searched', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(ZUMA);
  await button(page, 'More puzzles').click();
  await expect(page.getByRole('navigation', { name: 'Puzzles' }).getByRole('link')).toHaveCount(12);
  await page.getByRole('link', { name: 'Move a Box' }).click();
  await expect(page.getByRole('heading', { name: 'Move a Box' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Move a Box' })).toBeHidden();
  await button(page, 'Solve').click();
  await expect(page.locator('.reason')).toContainText('An exact search');
  await expectAccessible(page);

  const before = page.url();
  await button(page, 'Easy').click();
  await expect(page).not.toHaveURL(before);
  await page.getByRole('link', { name: 'Search lab', exact: true }).click();
  await button(page, 'Start the race').click();
  await expect(page.getByText('4 of 4 finished')).toBeVisible();
});

test('A* shows each sum, why a node is next, and what a memo hit repeats', async ({ page }) => {
  await page.goto(SLIDING.replace('?', '/lab?'));
  await page.getByRole('combobox', { name: 'Search to watch' }).selectOption('A* · exact');
  await button(page, 'Grow the tree').click();
  const step = page.getByRole('slider', { name: 'Go to search event' });
  await step.fill('5');
  await expect(page.locator('.caption')).toHaveText(
    /1 move so far \+ at least 4 more = 5.*none has a smaller sum; the next best has 7/,
  );
  await expect(page.getByRole('group', { name: 'Waiting' })).toContainText('1+6 = 7');
  await expect(page.locator('.tree .sum')).toContainText(['1+6']);
  await step.fill('7');
  await expect(page.locator('.caption')).toContainText('right leads back to the start');
  await expect(page.locator('.tree .repeat')).toBeAttached();
});

test('code under the wrong puzzle is offered the right one, and its failure is replayed', async ({
  page,
}) => {
  await page.goto('#/zuma/test');
  await editor(page).fill('var racecar = (target) => Math.ceil(Math.log2(target + 1));');
  await button(page, 'Switch to Race Car').click();
  await expect(page).toHaveURL(/#\/818\/test/);
  await expect(editor(page)).toContainText('var racecar = (target) =>');
  await editor(page).press('Control+Enter');
  await expect(page.getByRole('status')).toHaveText(/^Wrong answer/, SLOW);
  await expect(report(page).getByRole('cell').first()).toHaveText('target = 2');
  await expect(board(page, 'at 2')).toBeAttached();
});
