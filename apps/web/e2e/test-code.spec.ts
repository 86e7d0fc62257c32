import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, expectStatus, field, test, ZUMA } from './app';
import { editor, language, report, SLOW, submit, timeLimit } from './code';

const markedLine = (page: Page) => page.locator('.cm-line:has(.cm-lintRange-error)');

/** Four rolls are always enough. Where a side is open, most distances are a difference of squares. */
const RIGHT = `function getMinimumSteps(start: number, goal: number, holes: number[]): number {
  console.log('from', start);
  const [low, high] = _.sortBy([start, goal]);
  if (holes.some((hole) => low < hole && hole < high)) return -1;
  const left = Math.max(...holes.filter((hole) => hole < low));
  const right = Math.min(...holes.filter((hole) => hole > high));
  const isOpen = right - left === Infinity;
  const longest = isOpen ? high - low : right - left;
  const reaches = (cell: number, rolls: number): boolean => {
    if (cell <= left || cell >= right) return false;
    if (rolls === 1) return Number.isInteger(Math.sqrt(Math.abs(goal - cell)));
    for (let n = 1; n * n < longest; n++) {
      if (reaches(cell + n * n, rolls - 1) || reaches(cell - n * n, rolls - 1)) return true;
    }
    return false;
  };
  if (reaches(start, 1)) return 1;
  if (reaches(start, 2) || (isOpen && (high - low) % 4 !== 2)) return 2;
  return isOpen || reaches(start, 3) ? 3 : 4;
}`;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the wrong sample fails, is named, and is played on the board', async ({ page, context }) => {
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  await page.goto(ZUMA);
  await page.getByRole('link', { name: 'Test your code' }).click();
  await expect(editor(page)).toContainText('var findMinStep = function');
  await button(page, 'Try a wrong sample').click();
  expect(fetched.join()).not.toMatch(/assets\/(script|judge)-/);

  await button(page, 'Test').click();
  await expect(page.getByRole('status')).toHaveText(/^Wrong answer/, SLOW);
  await expect(page.locator('.cause')).toContainText(/beside-only\. The code probably/);
  await expect(report(page).getByRole('img', { name: 'Board: empty' })).toBeAttached();
  expect(fetched.join()).not.toContain('pyodide');
  await page.setViewportSize({ width: 320, height: 667 });
  await expectAccessible(page);

  const input = await page.locator('.calls td').first().innerText();
  const [, board] = /^board = (\w+)\nhand = \w+$/.exec(input) ?? [];
  await page.getByRole('link', { name: 'Play this case yourself' }).click();
  await expect(field(page, 'Board')).toHaveValue(board);
});

test('a right solution passes and shows its output, until it is changed', async ({ page }) => {
  await page.goto('#/cuberoll/test');
  await language(page).selectOption('TypeScript');
  await submit(page, RIGHT);
  await expect(page.getByRole('status')).toHaveText(/^Passed/, SLOW);
  await expect(page.locator('.printed')).toContainText(
    /start = (\d+), goal = \d+, holes = \[.*\]from \1$/,
  );
  await editor(page).press('x');
  await expect(report(page)).toContainText('The code has changed since this verdict.');
});

test('errors point at the line, and what the code prints stays text', async ({ page }) => {
  await page.goto('#/zuma/test');
  await submit(
    page,
    'function findMinStep(board) {',
    '  return "unclosed;',
    '}',
    'const other = "closed";',
  );
  await expectStatus(page, /^Crash on line 2/);
  await expect(markedLine(page)).toContainText('unclosed');

  await submit(
    page,
    'function findMinStep(board) {',
    '  console.log("<b>hello</b>", [0, Infinity, NaN, undefined]);',
    '  return board.first.colour;',
    '}',
  );
  await expectStatus(page, /^Crash on case/);
  await expect(report(page)).toContainText(/TypeError.*\(line 3\)/);
  await expect(markedLine(page)).toContainText('board.first.colour');
  await expect(report(page).locator('pre')).toHaveText(
    '<b>hello</b> [ 0, Infinity, NaN, undefined ]',
  );
});

test('an endless loop can be cancelled, and is otherwise too slow', async ({ page }) => {
  await page.goto('#/zuma/test');
  await timeLimit(page).selectOption('60000');
  await submit(page, 'function findMinStep() { console.log("begun"); for (;;); }');
  await expect(page.locator('.activity')).toContainText('Case 1 of 1,000');

  // A new window starts with a copy of the session, as does a page that is reloaded after it died.
  const [reloaded] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expectStatus(reloaded, /^Crash: the page was ended/);
  await reloaded.close();

  await editor(page).press('Escape');
  await button(page, 'Cancel').click();
  await expectStatus(page, 'Cancelled');
  await expect(page.locator('.printed pre')).toHaveText('begun');

  // Waiting for ever is as endless as a loop, and leaves the processor to the other tests.
  await timeLimit(page).selectOption('1 s');
  await submit(page, 'const findMinStep = () => new Promise(() => console.log("waiting"));');
  await expect(page.getByRole('status')).toHaveText(/^Too slow/, SLOW);
  await expect(page.locator('.printed pre')).toHaveText('waiting');
});

test.describe('Python', () => {
  test.use({ downloadsFail: true });

  test('loads at a retry, points at lines, and stops an endless loop', async ({
    page,
    context,
  }) => {
    test.slow();
    const head = ['class Solution:', '    def findMinStep(self, board: str, hand: str) -> int:'];
    await context.route(/\.wasm$/, (route) => route.abort());
    await page.goto('#/zuma/test');
    await language(page).selectOption('Python');
    await submit(
      page,
      ...head,
      '        return self.findMinStep(board, hand) + len(Counter(hand))',
    );
    await expect(page.getByRole('alert')).toContainText('Python could not be loaded');
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expect(page.getByRole('status')).toHaveText(/^Crash/, SLOW);
    await expect(report(page)).toContainText(/RecursionError.*\(line 3\)/);

    await timeLimit(page).selectOption('1 s');
    await submit(
      page,
      ...head,
      '        moves = 0; print(board)',
      '        while True: moves += 1',
    );
    await expect(page.getByRole('status')).toHaveText(/^Too slow/, SLOW);
    await expect(markedLine(page)).toContainText('while True');
    await expect(page.locator('.printed pre')).toHaveText(/^[RYBGW]+$/);
    await expect(page.getByRole('table', { name: 'Where the time goes' })).toContainText(
      'findMinStep (line 2)',
      SLOW,
    );

    await submit(
      page,
      'from sortedcontainers import SortedList',
      ...head,
      '        return len(SortedList())',
    );
    await expectStatus(page, /^Not run/);
    await expect(report(page)).toContainText('sortedcontainers');
  });
});
