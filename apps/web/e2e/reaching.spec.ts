// All of the game is within reach: of the keyboard, and on a small screen.
import type { Locator } from '@playwright/test';
import {
  button,
  CUBEROLL,
  expect,
  expectBoard,
  expectStatus,
  field,
  link,
  PHONE,
  pressKeys,
  test,
  ZUMA,
} from './app';
import { fact, lineOf, middleOf, tick } from './number-line';

const HUNDRED_BALLS = `#/zuma?board=${'RRYYBBGGWW'.repeat(10)}&hand=*`;

/** Short of 1, as a box may end on a fraction of a pixel. */
async function expectInView(...parts: Locator[]): Promise<void> {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.98 });
}

test('the keys printed on the table play on a fresh page, and after Hint', async ({ page }) => {
  await page.goto(ZUMA);
  await expectBoard(page, 'WWRRBBWW');
  await pressKeys(page, 'ArrowRight', 'ArrowRight', 'r');
  await expectBoard(page, 'WWBBWW');
  await button(page, 'Hint').click();
  await expect(page.locator('.gap.hinted')).toBeFocused();
  await pressKeys(page, 'Enter');
  await expectStatus(page, 'Won in 2 moves');
});

test('play goes on after the last ball or a win is undone', async ({ page }) => {
  await page.goto('#/zuma?board=RRW&hand=R');
  await button(page, 'Gap 3,').press('Enter');
  await expectBoard(page, 'RRWR');
  await pressKeys(page, 'Control+z');
  await expect(button(page, 'Gap 3,')).toBeFocused();

  await page.goto('#/zuma?board=RR&hand=RB');
  await expectBoard(page, 'RR');
  await button(page, 'Gap 1,').press('r');
  await expectStatus(page, 'Won');
  await pressKeys(page, 'Control+z');
  await expect(button(page, 'Gap 1,')).toBeFocused();
  await pressKeys(page, 'b');
  await expectBoard(page, 'RBR');
});

test("Enter in the roll's field rolls towards the goal, or as its sign says", async ({ page }) => {
  await page.goto(CUBEROLL);
  for (const [root, cell] of [
    ['2', '14'],
    ['-3', '5'],
  ]) {
    await field(page, 'n =').fill(root);
    await pressKeys(page, 'Enter');
    await expect(fact(page, 'Cube')).toHaveText(cell);
  }
});

test('the wheel scrolls the page after a click on the line, and zooms with Ctrl', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto(CUBEROLL);
  await page.mouse.click(...(await middleOf(page.locator('.cube'))));
  await expect(lineOf(page)).toBeFocused();
  const [before] = await middleOf(tick(page, '20'));
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await middleOf(tick(page, '20')))[0]).toBe(before);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await page.keyboard.up('Control');
  await expect(tick(page, '15')).toBeVisible();
});

for (const [screen, options] of Object.entries({
  'a small laptop': { viewport: { width: 1366, height: 650 } },
  'a phone': PHONE,
})) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("the tabs are in view, and so are Solve's controls and reason", async ({ page }) => {
      await page.goto(HUNDRED_BALLS);
      await expectInView(link(page, 'Test your code'), link(page, 'Search lab'));
      for (const [address, title, reason] of [
        [HUNDRED_BALLS, 'Zuma', 'no solution is shorter'],
        [CUBEROLL, 'CubeRoll', 'One roll cannot'],
      ]) {
        await page.goto(address);
        await expect(page.getByRole('heading', { name: title })).toBeVisible();
        await expectInView(button(page, 'Solve'));
        await button(page, 'Solve').click();
        await expect(page.locator('.reason')).toContainText(reason);
        await expectInView(page.locator('.reason'), page.getByRole('slider'));
        await expect(page.locator('.table').first()).toBeInViewport({ ratio: 0.8 });
      }
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the reason for a refused roll is in view', async ({ page }) => {
    await page.goto(CUBEROLL);
    await field(page, 'n =').fill('6');
    await button(page, 'Roll right').tap();
    await expect(page.getByRole('alert')).toContainText(/would reach 46.*hole at 38/);
    await expectInView(page.getByRole('alert'));
    await expect(button(page, 'Undo')).toBeDisabled();
  });
});

test('on a small phone, upright or not, Solve shows the board and Load the list', async ({
  page,
}) => {
  for (const [width, height] of [
    [360, 640],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [address, title] of [
      [ZUMA, 'Zuma'],
      [CUBEROLL, 'CubeRoll'],
    ]) {
      await page.goto(address);
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      await button(page, 'Solve').click();
      await expect(page.locator('.reason')).not.toContainText('Working out');
      await expectInView(page.locator('.stage > .table'));
    }
    await field(page, 'Paste from').fill('1 5 9\n2 6 9');
    await button(page, 'Load').click();
    await expect(page.getByRole('list', { name: 'Cases found' })).toContainText('ours 1');
    await expectInView(page.locator('.pasted'));
  }
});
