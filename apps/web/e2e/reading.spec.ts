// The puzzle that opens is the puzzle that was meant, or the page says why not.
import { button, CUBEROLL, expect, expectLink, expectStatus, field, test, ZUMA } from './app';

test('a number with separators is never split into holes in silence', async ({ page }) => {
  await page.goto(CUBEROLL);
  await field(page, 'Holes').fill('1,000');
  await expect(page.getByRole('alert')).toContainText('"1,000"');
  await expectStatus(page, 'Waiting for a valid puzzle');
  await field(page, 'Holes').fill('1,500');
  await expect(field(page, 'Holes')).toHaveAccessibleDescription(/Read as 2 holes/);
});

test('every bad field is marked', async ({ page }) => {
  await page.goto('#/cuberoll?start=a&goal=b&holes=c');
  for (const [name, text] of Object.entries({ Start: '"a"', Goal: '"b"', Holes: '"c"' })) {
    await expect(field(page, name)).toHaveAttribute('aria-invalid', 'true');
    await expect(field(page, name)).toHaveAccessibleDescription(new RegExp(text));
  }
});

test('what a link holds in vain gets a notice', async ({ page }) => {
  await page.goto('#/cuberoll?start=10&goal=21&hole=15');
  await expect(page.getByRole('alert')).toContainText('Ignored "hole"');
  await page.goto('#/cuberoll?start=10&goal=21&holes=15&holes=38');
  await expect(page.getByRole('alert')).toContainText('more than once; only "38" was used');
  await expectStatus(page, '2 moves');

  for (const [link, cause] of [
    ['#/chess/test', 'names the puzzle "chess"'],
    ['#/cuberoll/labs', 'names the tab "labs"'],
    ['?start=1&goal=5#/cuberoll', /before the "#".*#\/cuberoll\?start=1&goal=5/],
    ['?start=1&goal=5', /before the "#".*#\/cuberoll\?start=1&goal=5/],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test("a paste gives the reader's warnings", async ({ page }) => {
  await page.goto(CUBEROLL);
  await field(page, 'Paste from').fill('start,goal,obstacles\n10,21,15');
  await button(page, 'Load').click();
  await expect(page.getByRole('alert')).toContainText(/no column.*holes/i);
  await expect(page.getByRole('alert')).toContainText('obstacles');
});

test('a pasted list marks the open case, reaches all, and compares answers, after a reload too', async ({
  page,
}) => {
  // Only the last two rows have an answer, and the last is wrong.
  const rows = Array.from({ length: 100 }, (_, index) => `0,${index + 1},-1,`);
  await page.goto(CUBEROLL);
  await field(page, 'Paste from').fill(
    ['start,goal,holes,expected', ...rows, '0,400,-1,1', '0,900,-1,2'].join('\n'),
  );
  await button(page, 'Load').click();
  const cases = page.getByRole('list', { name: 'Cases found' }).locator('button');
  await expect(cases.first()).toHaveAttribute('aria-current', 'true');
  await button(page, 'Next cases').click();
  await expect(cases).toContainText([/given 1, ours 1 ✓/, /given 2, ours 1 ✕/]);
  await expect(page.getByText('102 cases found')).toContainText(
    '1 of 2 given answers; 1 different',
  );
  await page.reload();
  await cases.last().click();
  await expectLink(page, '#/cuberoll?start=0&goal=900&holes=-1');
  await expect(cases.last()).toHaveAttribute('aria-current', 'true');
  await expect(cases.first()).toHaveAttribute('aria-current', 'false');
});

test('the link follows a held Backspace in Safari', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // Safari's rule: at most 100 writes to the history in 30 seconds.
  await page.addInitScript(() => {
    const times: number[] = [];
    for (const name of ['pushState', 'replaceState'] as const) {
      const write = history[name].bind(history);
      history[name] = (...args) => {
        if (times.filter((time) => time > Date.now() - 30_000).length >= 100) {
          console.error('the history was written too often');
          throw new DOMException('too many writes', 'SecurityError');
        }
        times.push(Date.now());
        write(...args);
      };
    }
  });
  // A board that is not valid is not drawn, which keeps the 110 key presses cheap.
  await page.goto(`#/zuma?board=WWRRBBWW${'!'.repeat(110)}&hand=WRBRW`);
  await field(page, 'Board').press('End');
  for (let repeat = 0; repeat < 110; repeat++) await page.keyboard.down('Backspace');
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site + ZUMA);
  await expectLink(page, ZUMA);
});
